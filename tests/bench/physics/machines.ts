/** Ten times the joints: in many machines, in one long one, and in one rigid lump. */
import type { Scene } from '../../../src/scene/types.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { at, car, chain, glue, machineScene } from '../../unit/physics/support/machines.ts';
import { piece, prop } from '../../unit/sim/support/scenes.ts';
import { median, ms, times, type Row } from '../row.ts';
import { heat } from './race.ts';

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const terrain = [piece('ground', -1000, 0, 200_000, 128)];

function cars(joints: number) {
  const each = upTo(joints / 2).map((index) =>
    car({ motor: 4, on: at(500 * index, 0), first: 100 + 3 * index }),
  );
  return {
    props: each.flatMap(({ props }) => props),
    joints: each.flatMap(({ joints }) => joints),
  };
}

/** It falls for as long as it is timed. */
const lump = (joints: number) => ({
  props: upTo(joints + 1).map((index) => prop('crate', 90 * index, -9000)),
  joints: upTo(joints).map((index) => glue(100 + index, 101 + index, at(90 * index + 45, -9000))),
});

const MACHINES = {
  'cars driving': cars,
  'one swinging chain': (joints: number) => chain(joints, { y: -40_000 }),
  'one glued row': lump,
};

const playing = (scene: Scene) => () => {
  const simulation = new Simulation(scene);
  return () => void simulation.step();
};

export const joints: Row = async () =>
  Object.entries(MACHINES).map(([name, build]) => {
    const entrants = [20, 200].map((count) => playing(machineScene({ ...build(count), terrain })));
    heat(entrants, 120);
    const heats = upTo(3).map(() => heat(entrants, 120));
    const [one, ten] = [0, 1].map((lane) => median(heats.map((each) => each[lane])));
    return {
      what: `200 joints against 20: ${name}`,
      target: '13× the time',
      figure: `${times(ten / one)}: ${ms(ten)} a tick, against ${ms(one)}`,
      met: ten / one <= 13,
    };
  });
