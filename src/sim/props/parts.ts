/** Turns shapes in a prop's own drawing into bodies in the world. */
import { cornersOf } from '../../maths/box.ts';
import { ORIGIN, type Point } from '../../maths/point.ts';
import { propBox, propToWorld } from '../../scene/geometry/outlines.ts';
import { PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { addBody, toLocal, type Shape } from '../physics/bodies.ts';
import type { Body } from '../physics/matter.ts';
import type { Joint, Physics } from '../physics/state.ts';
import type { Stuff } from './kind.ts';

/** Walkers cannot push a thing of this mass, unless it rolls. */
const HEAVY = 50;

export const slab = (left: number, top: number, right: number, bottom: number): Shape => ({
  corners: cornersOf({ left, top, right, bottom }),
});

/** Convex and clockwise. */
export const polygon = (...corners: [number, number][]): Shape => ({
  corners: corners.map(([x, y]) => ({ x, y })),
});

export function wholeBox(prop: Prop): Shape[] {
  const box = propBox(prop);
  return [
    PROPS[prop.kind].round ? { centre: ORIGIN, radius: box.right } : { corners: cornersOf(box) },
  ];
}

function inWorld(prop: Prop, shape: Shape): Shape {
  if ('centre' in shape) {
    return { centre: propToWorld(prop, shape.centre), radius: shape.radius * (prop.scale ?? 1) };
  }
  const corners = shape.corners.map((corner) => propToWorld(prop, corner));
  return { corners: prop.flip ? corners.reverse() : corners };
}

export function addPart(
  physics: Physics,
  prop: Prop,
  shapes: readonly Shape[],
  stuff: Stuff,
): Body {
  const { id, scale = 1, pinned } = prop;
  const { body, round } = PROPS[prop.kind];
  const isHeld = pinned && body === 'loose';
  const mass = stuff.mass === undefined || isHeld ? undefined : stuff.mass * scale * scale;
  return addBody(physics, {
    heavy: !round && (mass ?? 0) >= HEAVY,
    ...stuff,
    kind: 'prop',
    id,
    mass,
    shapes: shapes.map((shape) => inWorld(prop, shape)),
  });
}

/** A fixed point for a joint to hold on to. Nothing can bump into it. */
export function anchorAt(physics: Physics, { id }: Prop, centre: Point): Body {
  const anchor = addBody(physics, { kind: 'prop', id, shapes: [{ centre, radius: 1 }] });
  physics.bodies.pop();
  return anchor;
}

export function hinge(physics: Physics, a: Body, b: Body, at: Point, more: Partial<Joint>): void {
  physics.joints.push({ a, b, onA: toLocal(a, at), onB: toLocal(b, at), ...more });
}
