import { EMPTY_SCENE } from '../../../../src/scene/new-scene.ts';
import { PROPS } from '../../../../src/scene/props.ts';
import { Simulation } from '../../../../src/sim/simulation.ts';

export const PIP = 1;

/** `MEASURE=full` runs the counts that docs/simulation.md reports. */
export const howMany = (quick, full) => (process.env.MEASURE === 'full' ? full : quick);

export const piece = (shape, x, y, width, height, more = {}) => ({
  shape,
  position: { x, y },
  size: { x: width, y: height },
  ...more,
});

/** Its top is at y = 0. */
export const LEVEL = piece('ground', -4000, 0, 12_000, 128);

export const go = (x, style = 'walk', y = 0) => ({ type: 'move_to', target: { x, y }, style });
export const wait = (duration) => ({ type: 'wait', duration });

/** On the level unless it is given a y. */
export const prop = (kind, x, y = -PROPS[kind].size.y / 2, more = {}) => ({
  kind,
  position: { x, y },
  ...more,
});

/** These in place of Pip, with ids from 1. */
export const withFigures = (scene, figures) => ({
  ...scene,
  stickmen: figures.map(({ queue = [], ...figure }, index) => ({
    ...scene.stickmen[0],
    ...figure,
    id: PIP + index,
    queue: queue.map((each, place) => ({ id: 1000 * (index + 1) + place, ...each })),
  })),
});

/** Props get ids from 100. Pip stands at the origin, facing right, unless told otherwise. */
export function sceneOf({ terrain = [LEVEL], props = [], queue = [], figure = {}, ...more } = {}) {
  return {
    ...EMPTY_SCENE,
    terrain: terrain.map((each, index) => ({ id: 10_000 + index, ...each })),
    props: props.map((each, index) => ({ id: 100 + index, ...each })),
    stickmen: [
      {
        id: PIP,
        name: 'Pip',
        position: { x: 0, y: 0 },
        facing: 'right',
        queue: queue.map((each, index) => ({ id: 1000 + index, ...each })),
        ...figure,
      },
    ],
    ...more,
  };
}

export const hasEnded = ({ type, id }) =>
  id === PIP && (type === 'queue_finished' || type === 'fell_off');

/** Plays until `after` ticks past the end of the queue, or for `ticks`. `frames[n]` is tick n. */
export function play(scene, { ticks = 6000, after = 0, inputs = () => [], acts = true } = {}) {
  const simulation = acts ? new Simulation(scene) : Simulation.withoutActing(scene);
  const run = { scene, simulation, frames: [simulation.frame()], events: [], cues: [] };
  for (let last = ticks; simulation.tick < last;) {
    const { events, cues } = simulation.step(inputs(simulation.tick + 1));
    run.events.push(...events);
    run.cues.push(...cues);
    run.frames.push(simulation.frame());
    if (events.some(hasEnded)) last = Math.min(last, simulation.tick + after);
  }
  const figures = run.frames.map((frame) => frame.figures[0]);
  return {
    ...run,
    figures,
    last: figures.at(-1),
    of: (type) => run.events.filter((event) => event.type === type && event.id === PIP),
  };
}

/** Seeded dice: `roll(a, b)` is a number between the two, and `pick` one of a list. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const next = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
  return {
    roll: (least, most) => least + (most - least) * next(),
    pick: (list) => list[Math.floor(next() * list.length)],
  };
}
