import { PROPS } from '../../../src/scene/props.ts';
import { at, figure, FLOOR, play, stage } from '../directing/stage.ts';

/** A prop that stands `lift` px above the ground. */
export const prop = (id, kind, x, lift = 0, more = {}) => ({
  id,
  kind,
  position: at(x, FLOOR - lift - (PROPS[kind].size.y * (more.scale ?? 1)) / 2),
  ...more,
});

/** The greatest height above the ground in a thing's frames. */
export const peakOf = (frames) => Math.max(...frames.map(({ position }) => FLOOR - position.y));

export const perform = (seconds, props, more = {}) => play(stage({ props, ...more }), seconds);

export const standing = (id, x, height, queue = []) =>
  figure(id, x, queue, { position: at(x, FLOOR - height) });
