import { LIMITS } from './limits.ts';

const ROOM_FOR_A_NUMBER = 8;

/** The name itself if nobody has it, or else with the first number that is free: Pip 2, Pip 3. */
export function freeName(name: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  const stem = name.replace(/ \d+$/, '').slice(0, LIMITS.text - ROOM_FOR_A_NUMBER);
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  return free;
}
