import { median } from '../row.ts';

/** Sets a world up, which is not timed, and gives the function that takes it through one tick. */
export type Entrant = () => (tick: number) => void;

const TICKS = 450;
const HEATS = 3;

function heat(entrant: Entrant): number {
  const step = entrant();
  const before = process.cpuUsage();
  for (let tick = 0; tick < TICKS; tick++) step(tick);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / TICKS;
}

/** CPU milliseconds a tick for each entrant: the median heat. They take turns, after one to warm up. */
export function race(...entrants: Entrant[]): number[] {
  entrants.forEach(heat);
  const heats = Array.from({ length: HEATS }, () => entrants.map(heat));
  return entrants.map((_, lane) => median(heats.map((results) => results[lane])));
}
