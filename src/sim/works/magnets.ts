/** A magnet and a thing of iron pull on each other equally, along the line between their centres. */
import { clamp } from '../../maths/number.ts';
import { length, subtract, times } from '../../maths/point.ts';
import type { PropKind } from '../../scene/props.ts';
import { applyForce, wake } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Physics } from '../physics/state.ts';
import type { PropState } from '../props/state.ts';
import { EARTH_GRAVITY } from '../tuning.ts';

const IRON: ReadonlySet<PropKind> = new Set([
  ...(['iron_ball', 'anvil', 'magnet', 'cart', 'sword', 'shield', 'key', 'padlock'] as const),
  ...(['anchor', 'bell', 'bucket', 'bin', 'scissors', 'hammer', 'axe', 'spanner'] as const),
  ...(['car', 'taxi', 'police_car', 'racing_car', 'bus', 'ambulance', 'fire_engine'] as const),
  ...(['lorry', 'tractor', 'train', 'carriage', 'bicycle', 'motorbike', 'trolley'] as const),
]);

export const isIron = ({ start }: PropState): boolean => IRON.has(start.kind);

/** Anything heavier is pulled no harder than this mass is, by a magnet of the usual size. */
const SATURATES = 60;
/** px between the centres within which the pull dies away, so that one inside the other is at peace. */
const CORE = 40;
/** A magnet pulls on only this many to each side of it, so a heap of them stays cheap. */
const MOST_PULLED = 32;

const isStirring = ({ state, tag }: Body): boolean => state.isAwake && tag.still === 0;

function pull({ kind, placed, bodies: [magnet] }: PropState, iron: Body, physics: Physics): void {
  if (!kind.attracts || !magnet || magnet === iron) return;
  const { scale = 1 } = placed;
  const toward = subtract(magnet.position, iron.position);
  const apart = length(toward);
  const share = (1 - apart / (kind.attracts.reach * scale)) * clamp(apart / CORE, 0, 1);
  if (share <= 0) return;
  if (isStirring(magnet)) wake(physics, iron);
  if (isStirring(iron)) wake(physics, magnet);
  // What is fixed has an endless mass, and would fling the magnet at itself.
  const mass = Math.min(iron.isStatic ? magnet.mass : iron.mass, SATURATES * scale * scale);
  const force = times(toward, (share * kind.attracts.pull * mass * EARTH_GRAVITY) / apart);
  if (iron.tag.heldBy === undefined) applyForce(iron, force);
  if (magnet.tag.heldBy === undefined) applyForce(magnet, times(force, -1));
}

/** Before the physics steps. Every magnet is among the irons. */
export function attract(irons: readonly PropState[], physics: Physics): void {
  const row = irons
    .flatMap((prop) => (prop.bodies[0] ? { prop, body: prop.bodies[0] } : []))
    .sort((one, other) => one.body.position.x - other.body.position.x);
  row.forEach(({ prop }, index) => {
    if (!prop.kind.attracts || prop.placed.stopped) return;
    for (const { body } of row.slice(Math.max(0, index - MOST_PULLED), index + MOST_PULLED + 1))
      pull(prop, body, physics);
  });
}
