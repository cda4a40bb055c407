/** The bodies that stand for an upright figure among the props. They follow it, and never move it. */
import { cornersOf } from '../../maths/box.ts';
import { length, ORIGIN, subtract, times, type Point } from '../../maths/point.ts';

import type { Id } from '../../scene/types.ts';
import { addBody, placeBody, positionOf, setVelocity } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Shape } from '../physics/shapes.ts';
import type { Physics } from '../physics/state.ts';
import { FIGURE, PHYSICS, TICK } from '../tuning.ts';
import type { LocomotionState } from './locomotion/state.ts';
import type { Colliders } from './state.ts';

/** px from the middle of the head to a little below the feet. */
const TRUNK = 260;

// Upright and straight above the feet: swinging legs would bat a crate away instead of pushing it.
const placesOf = ({ position, joints, scale }: LocomotionState) => ({
  trunk: { x: position.x, y: joints.head.y + (TRUNK * scale) / 2 },
  head: { x: position.x, y: joints.head.y },
});

export function addColliders(physics: Physics, id: Id, locomotion: LocomotionState): Colliders {
  const { scale } = locomotion;
  const { trunk, head } = placesOf(locomotion);
  const [across, down] = [FIGURE.halfWidth * scale, (TRUNK * scale) / 2];
  const add = (shape: Shape) =>
    addBody(physics, { kind: 'figure', id, shapes: [shape], friction: 0 });
  const box = {
    left: trunk.x - across,
    right: trunk.x + across,
    top: trunk.y - down,
    bottom: trunk.y + down,
  };
  return {
    trunk: add({ corners: cornersOf(box) }),
    // As wide as the trunk, so that there is no shoulder for a prop to catch on.
    head: add({ centre: head, radius: across }),
  };
}

function glideTo(physics: Physics, body: Body, place: Point, passes: Id[]): void {
  const way = subtract(place, positionOf(body));
  const leaps = length(way) > PHYSICS.topSpeed * TICK;
  if (leaps) placeBody(physics, body, place, 0);
  setVelocity(physics, body, leaps ? ORIGIN : times(way, 1 / TICK));
  body.tag.passes = passes;
}

/** `passes` are the props that it stands on or holds, and so must not shove. */
export function moveColliders(
  physics: Physics,
  colliders: Colliders,
  locomotion: LocomotionState,
  passes: Id[],
): void {
  const { trunk, head } = placesOf(locomotion);
  glideTo(physics, colliders.trunk, trunk, passes);
  glideTo(physics, colliders.head, head, passes);
}
