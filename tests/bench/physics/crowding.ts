/** Many things on one spot, against as many that have room. */
import type { Scene } from '../../../src/scene/types.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { figure, FLOP, stage } from '../../unit/directing/stage.ts';
import { prop } from '../../unit/props/support.ts';
import { median, ms, times, type Row } from '../row.ts';
import { heat } from './race.ts';

const some = <Each>(length: number, make: (index: number) => Each) =>
  Array.from({ length }, (_, index) => make(index));

/** Rows of 40, each in the hollows of the one below. With no pitch they are all on one spot. */
export const balls = (pitch: number): Scene =>
  stage({
    props: some(1000, (index) => {
      const row = Math.floor(index / 40);
      return prop(10 + index, 'ball', pitch * ((index % 40) + (row % 2) / 2), 0.87 * pitch * row);
    }),
  });

export const floppers = (pitch: number): Scene =>
  stage({ stickmen: some(30, (index) => figure(10 + index, pitch * index - 2900, [FLOP])) });

/** The median time of a tick in the first two seconds, and the most memory that the heap held. */
function measure(scene: Scene, heats: number) {
  let bytes = 0;
  const entrant = () => {
    const simulation = new Simulation(scene);
    return () => {
      simulation.step();
      bytes = Math.max(bytes, process.memoryUsage().heapUsed);
    };
  };
  heat(entrant, 30);
  const time = median(some(heats, () => heat(entrant, 120)));
  return { time, megabytes: Math.round(bytes / 1e6) };
}

export const crowding: Row = async () => {
  const [spot, heap] = [measure(balls(0), 1), measure(balls(64), 1)];
  const [together, apart] = [measure(floppers(0), 5), measure(floppers(300), 5)];
  const against = (one: typeof spot, other: typeof spot) =>
    `${times(one.time / other.time)}: ${ms(one.time)} a tick, against ${ms(other.time)}`;
  return [
    {
      what: '1,000 balls on one spot, against 1,000 in a heap',
      target: '5× the time, 300 MB',
      figure: `${against(spot, heap)}; ${spot.megabytes} MB`,
      met: spot.time <= 5 * heap.time && spot.megabytes <= 300,
    },
    {
      what: '30 figures flopping on one spot, against apart',
      target: '2× the time',
      figure: against(together, apart),
      met: together.time <= 2 * apart.time,
    },
  ];
};
