/** Rows that measure what happens, and not how long it takes. They do not depend on the hardware. */
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { stage } from '../../unit/directing/stage.ts';
import { ALL_SEEDS, playHeaps } from '../../unit/physics/support/heaps.ts';
import { chain, STACKS, widestGap } from '../../unit/physics/support/stacks.ts';
import type { Finding, Row } from '../row.ts';
import { ENGINES, loadRapier, type EngineOf } from './peers.ts';
import { bodiesOf } from './rows.ts';

const px = (value: number) => `${value.toFixed(1)} px`;

function beside(what: string, bound: number, measure: (engineOf: EngineOf) => number): Finding {
  const [own, planck, rapier] = ENGINES.map(measure);
  const figure = `${px(own)}; planck ${px(planck)}, Rapier ${px(rapier)}`;
  return { what, target: `${bound} px`, figure, met: own <= bound };
}

const driftOf = (props) => (engineOf: EngineOf) => {
  const scene = stage({ props });
  const physics = bodiesOf(scene);
  const starts = physics.bodies.map(({ position }) => position.x);
  const engine = engineOf(physics, landscapeOf(scene));
  for (let tick = 0; tick < 30 * 60; tick++) engine.step();
  const ends = physics.bodies.map((body) => engine.placeOf(body).position.x);
  return Math.max(...ends.map((x, index) => Math.abs(x - starts[index])));
};

function gapOfChain(engineOf: EngineOf): number {
  const physics = chain();
  const engine = engineOf(physics, landscapeOf(stage({ terrain: [] })));
  const gaps = Array.from({ length: 600 }, () => {
    engine.step();
    return widestGap(physics, engine.placeOf);
  });
  return Math.max(...gaps);
}

export const stacks: Row = async () => {
  await loadRapier();
  return [
    ...Object.entries(STACKS).map(([name, props]) =>
      beside(`sideways drift in 30 s: ${name}`, 6, driftOf(props)),
    ),
    beside('the widest gap in a chain of 8 light links that swings an anvil', 4, gapOfChain),
  ];
};

export const heaps: Row = async () => {
  const found = playHeaps(ALL_SEEDS);
  const [through, jump, asleep] = [found.through.length, found.jump, 100 - found.awake.length / 10];
  const of = (what: string) => `1,000 seeded heaps: ${what}`;
  return [
    { what: of('through the ground'), target: 'none', figure: `${through}`, met: through === 0 },
    { what: of('the longest jump in a tick'), target: '60 px', figure: px(jump), met: jump <= 60 },
    { what: of('asleep within 20 s'), target: '99%', figure: `${asleep}%`, met: asleep >= 99 },
  ];
};
