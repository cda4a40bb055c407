import { median } from '../row.ts';

/** Sets a world up, which is not timed, and gives the function that takes it through one tick. */
export type Entrant = () => (tick: number) => void;

const TICKS = 450;
const HEATS = 3;

export function heat(entrant: Entrant, ticks = TICKS): number {
  const step = entrant();
  const before = process.cpuUsage();
  for (let tick = 0; tick < ticks; tick++) step(tick);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / ticks;
}

/** CPU milliseconds a tick for each entrant: the median heat. They take turns, after one to warm up. */
export function race(...entrants: Entrant[]): number[] {
  const round = () => entrants.map((entrant) => heat(entrant));
  round();
  const heats = Array.from({ length: HEATS }, round);
  return entrants.map((_, lane) => median(heats.map((results) => results[lane])));
}
