import { at, by, FLOOR, after, play, stage } from '../directing/stage.ts';

export { prop, standing } from './support.ts';

export const above = (x, height) => at(x, FLOOR - height);

export const slide = (prop_id, target, speed = 'medium') => ({
  type: 'slide',
  prop_id,
  target,
  speed,
});
export const swivel = (prop_id, target, speed = 'medium') => ({
  type: 'swivel',
  prop_id,
  target,
  speed,
});

/** A rule that does these in order, after so many seconds. */
export const later = (seconds, ...actions) => ({
  ...after(seconds, ...actions.map((action) => by(undefined, action))),
  in_order: true,
});

export const run = (seconds, scene, taps = {}) => play(stage(scene), seconds, taps);

export const heightOf = ({ position }) => FLOOR - position.y;
