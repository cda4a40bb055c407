/** Scenes of several figures, played until all is still. */
import { endsOf as endsOfLand } from '../../../../src/scene/geometry/mainland.ts';
import { Simulation } from '../../../../src/sim/simulation.ts';
import { expectWithinBounds } from './measure.ts';
import { sceneOf, withFigures } from './scenes.ts';

/** Pip at the origin, and a partner 500 px to the right unless told otherwise. */
export const twosome = (own, other, { others = [], ...more } = {}) =>
  withFigures(sceneOf(more), [own, { position: { x: 500, y: 0 }, ...other }, ...others]);

export function perform(scene, most = 60 * 60) {
  const simulation = new Simulation(scene);
  const run = { scene, frames: [simulation.frame()], events: [], cues: [] };
  do {
    const { events, cues } = simulation.step();
    run.events.push(...events);
    run.cues.push(...cues);
    run.frames.push(simulation.frame());
  } while (!simulation.isStill() && simulation.tick < most);
  return run;
}

/** How each of a figure's actions ended. */
export const endsOf = ({ events }, figureId) =>
  events
    .filter(({ id, type }) => id === figureId && /^action_(finished|interrupted)/.test(type))
    .map(({ reason = 'finished' }) => reason);

export function withinBounds({ scene, frames }, label = '', except = []) {
  const { left, right } = endsOfLand(scene);
  // Past the end of the land, where nobody sees them, feet stand on ground of their own.
  const isInWings = ({ joints }) =>
    [joints.left_foot, joints.right_foot].some(({ x }) => x < left || x > right);
  scene.stickmen.forEach((stickman, index) => {
    const figures = frames
      .map((frame) => frame.figures[index])
      .map((each) => (isInWings(each) ? { ...each, out: true } : each));
    const alone = { ...scene, stickmen: [stickman] };
    expectWithinBounds({ scene: alone, figures }, `${label} figure ${stickman.id}`, except);
  });
}
