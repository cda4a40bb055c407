import type { Point } from '../../maths/point.ts';
import { propBox, propCorners } from '../../scene/geometry/outlines.ts';
import { PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import type { PropFrame } from '../frame.ts';
import { addBody, toLocal, toWorld } from '../physics/bodies.ts';
import type { Body } from '../physics/matter.ts';
import type { Physics } from '../physics/state.ts';
import { restingProp } from '../resting.ts';

export interface PropState {
  readonly body?: Body;
  /** The prop's centre, from its body's. */
  readonly centre: Point;
}

/** Mass for each px². */
const DENSITY = 0.0006;

export function createProp(physics: Physics, prop: Prop): PropState {
  const { id, kind, position, pinned, hidden, scale = 1 } = prop;
  const entry = PROPS[kind];
  if (entry.body === 'scenery' || hidden) return { centre: position };
  const { left, right, top, bottom } = propBox(prop);
  const corners = prop.flip ? propCorners(prop).reverse() : propCorners(prop);
  const loose = entry.body === 'loose' && !pinned;
  const body = addBody(physics, {
    kind: 'prop',
    id,
    shapes: [entry.round ? { centre: position, radius: right * scale } : { corners }],
    mass: loose ? DENSITY * (right - left) * (bottom - top) * scale * scale : undefined,
    bounce: entry.round ? 0.5 : 0,
    drag: entry.round ? 0.006 : 0.002,
  });
  return { body, centre: toLocal(body, position) };
}

export function propFrame(prop: Prop, { body, centre }: PropState): PropFrame {
  const resting = restingProp(prop);
  if (!body) return resting;
  const { heldBy } = body.tag;
  const rotation = resting.rotation + body.angle;
  return { ...resting, position: toWorld(body, centre), rotation, ...(heldBy && { heldBy }) };
}
