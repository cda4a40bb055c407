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

/** For each scene: the median time of a tick in its first two seconds. And the most that the heap held. */
function measure(scenes: readonly Scene[], count: number) {
  let bytes = 0;
  const entrants = scenes.map((scene) => () => {
    const simulation = new Simulation(scene);
    return () => {
      simulation.step();
      bytes = Math.max(bytes, process.memoryUsage().heapUsed);
    };
  });
  heat(entrants, 30);
  const heats = some(count, () => heat(entrants, 120));
  const [packed, roomy] = scenes.map((_, lane) => median(heats.map((each) => each[lane])));
  const figure = `${times(packed / roomy)}: ${ms(packed)} a tick, against ${ms(roomy)}`;
  return { ratio: packed / roomy, figure, megabytes: Math.round(bytes / 1e6) };
}

export const crowding: Row = async () => {
  const spot = measure([balls(0), balls(64)], 1);
  const flops = measure([floppers(0), floppers(300)], 5);
  return [
    {
      what: '1,000 balls on one spot, against 1,000 in a heap',
      target: '5× the time, 300 MB',
      figure: `${spot.figure}; ${spot.megabytes} MB for both`,
      met: spot.ratio <= 5 && spot.megabytes <= 300,
    },
    {
      what: '30 figures flopping on one spot, against apart',
      target: '2× the time',
      figure: flops.figure,
      met: flops.ratio <= 2,
    },
  ];
};
