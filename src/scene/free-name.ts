import { LIMITS } from './limits.ts';

const ROOM_FOR_A_NUMBER = 8;

/** A last number only counts copies where the names before it are there too, unlike Apollo's 11. */
function stemOf(name: string, taken: ReadonlySet<string>): string {
  const bracketed = /^(.*\d) \(\d+\)$/su.exec(name)?.[1];
  if (bracketed !== undefined) return bracketed;
  const [, stem = '', number] = /^(.*) ([1-9]\d*)$/su.exec(name) ?? [];
  const follows = number === '2' || taken.has(`${stem} ${Number(number) - 1}`);
  return follows && taken.has(stem) ? stem : name;
}

/** The name itself if nobody has it, or else with the first free number: Pip 2, Apollo 11 (2). */
export function freeName(name: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map((other) => other.name));
  const stem = [...stemOf(name, taken)].slice(0, LIMITS.text - ROOM_FOR_A_NUMBER).join('');
  let free = name;
  for (let number = 2; taken.has(free); number++) {
    free = /\d$/.test(stem) ? `${stem} (${number})` : `${stem} ${number}`;
  }
  return free;
}
