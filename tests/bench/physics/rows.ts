import { skeletonOf } from '../../../src/scene/skeleton/skeleton.ts';
import type { Scene } from '../../../src/scene/types.ts';
import type { Body } from '../../../src/sim/physics/body.ts';
import { deepCopy } from '../../../src/sim/copy.ts';
import { createPhysics, type Physics } from '../../../src/sim/physics/state.ts';
import { Props } from '../../../src/sim/props/props.ts';
import { restingFigure } from '../../../src/sim/resting.ts';
import { createRagdoll } from '../../../src/sim/rig/ragdoll/ragdoll.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { landscapeOf } from '../../../src/sim/terrain/landscape.ts';
import { gravityOf } from '../../../src/sim/tuning.ts';
import { ms, times, type Row } from '../row.ts';
import { BUSY, GROUND_LEVEL, propsInARow, usualTimes } from '../scenes.ts';
import { ENGINES, loadRapier, type Engine, type EngineOf } from './peers.ts';
import { race, type Entrant } from './race.ts';

/** Long enough to land and roll, and too short to come to rest. */
const TOSS_TICKS = 75;

/** The scene's props, and every one of its figures gone limp. */
export function bodiesOf(scene: Scene): Physics {
  const physics = createPhysics(gravityOf(scene));
  Props.createState(scene, physics);
  for (const figure of scene.stickmen) {
    const { joints, facing } = restingFigure(scene, figure);
    const proportions = { skeleton: skeletonOf(figure), scale: 1, breadth: 1 };
    createRagdoll(physics, figure.id, { joints, before: joints, facing, ...proportions });
  }
  return physics;
}

/** Tosses the bodies to left and right by turns, and refuses a world that has lost any. */
const tossing = (engine: Engine, bodies: readonly Body[], spread: number) => (tick: number) => {
  if (tick % TOSS_TICKS === 0) {
    const way = (tick / TOSS_TICKS) % 2 ? -1 : 1;
    for (const body of bodies) {
      if (!(engine.placeOf(body).position.y < GROUND_LEVEL + 50))
        throw new Error('A body fell through.');
      engine.fling(body, { x: way * spread, y: -600 }, way * 4);
    }
  }
  engine.step();
};

const [inOurs, inPlanck] = ENGINES;

const tumbling =
  (scene: Scene, engineOf: EngineOf, kind = 'ragdoll', spread = 150): Entrant =>
  () => {
    const physics = bodiesOf(scene);
    const tossed = physics.bodies.filter(({ tag }) => tag.kind === kind);
    return tossing(engineOf(physics, landscapeOf(scene)), tossed, spread);
  };

const playing =
  (scene: Scene): Entrant =>
  () => {
    const simulation = new Simulation(scene);
    return () => {
      simulation.step();
      simulation.frame();
    };
  };

async function againstPeers(what: string, entrantOf: (engineOf: EngineOf) => Entrant) {
  await loadRapier();
  const [own, planck, rapier] = race(...ENGINES.map(entrantOf));
  return [
    {
      what: `${what}, against Rapier`,
      target: '1.5× its time',
      figure: `${times(own / rapier)}: ${ms(own)} a tick, Rapier ${ms(rapier)}, planck ${ms(planck)}`,
      met: own / rapier <= 1.5,
    },
  ];
}

export const ragdolls: Row = () =>
  againstPeers('30 tumbling ragdolls', (engineOf) => tumbling({ ...BUSY, props: [] }, engineOf));

export const props: Row = () =>
  againstPeers('500 moving props', (engineOf) => tumbling(propsInARow(500), engineOf, 'prop', 40));

export const tick: Row = async () => {
  const [own, planck] = race(playing(BUSY), tumbling(BUSY, inPlanck));
  return [
    {
      what: "a whole tick of the busy scene, against planck's bare step",
      target: 'no slower',
      figure: `${times(own / planck)} the time: ${ms(own)}, planck ${ms(planck)}`,
      met: own <= planck,
    },
  ];
};

export const settled: Row = async () => {
  const scene = propsInARow(500);
  const simulation = new Simulation(scene);
  while (simulation.tick < 300) simulation.step();
  const entrant = (isTossed: boolean) => () => {
    const state = deepCopy(simulation.snapshot().state);
    const copy = new Simulation(scene, state);
    const engine = { ...inOurs(state.physics, landscapeOf(scene)), step: () => void copy.step() };
    return tossing(engine, isTossed ? state.physics.bodies : [], 40);
  };
  const [still, moving] = race(entrant(false), entrant(true));
  return [
    {
      what: '500 settled props, against 500 moving',
      target: '0.1× the cost',
      figure: `${times(still / moving)}: ${ms(still)} a tick, against ${ms(moving)}`,
      met: still <= moving / 10,
    },
  ];
};

export const growth: Row = async () => {
  const [one, ten] = race(playing(usualTimes(1)), playing(usualTimes(10)));
  return [
    {
      what: 'ten times the figures and props',
      target: '13× the time',
      figure: `${times(ten / one)}: ${ms(ten)} a tick, against ${ms(one)}`,
      met: ten / one <= 13,
    },
  ];
};
