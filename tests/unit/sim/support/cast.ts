/** Scenes of several figures, played until all is still. */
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
  scene.stickmen.forEach((stickman, index) => {
    const figures = frames.map((frame) => frame.figures[index]);
    const alone = { ...scene, stickmen: [stickman] };
    expectWithinBounds({ scene: alone, figures }, `${label} figure ${stickman.id}`, except);
  });
}
