import { median } from '../row.ts';

/** Sets a world up, which is not timed, and gives the function that takes it through one tick. */
export type Entrant = () => (tick: number) => void;

/** Ticks in a turn. Short turns give all entrants the same share of whatever else the machine does. */
const TURN = 30;

/** CPU milliseconds a tick for each entrant. */
export function heat(entrants: readonly Entrant[], ticks: number): number[] {
  const steps = entrants.map((entrant) => entrant());
  const spent = steps.map(() => 0);
  for (let from = 0; from < ticks; from += TURN) {
    steps.forEach((step, lane) => {
      const before = process.cpuUsage();
      for (let tick = from; tick < from + TURN; tick++) step(tick);
      const { user, system } = process.cpuUsage(before);
      spent[lane] += (user + system) / 1000 / ticks;
    });
  }
  return spent;
}

/** The median of five heats, after two to warm up. */
export function race(...entrants: Entrant[]): number[] {
  const heats = Array.from({ length: 7 }, () => heat(entrants, 450)).slice(2);
  return entrants.map((_, lane) => median(heats.map((results) => results[lane])));
}
