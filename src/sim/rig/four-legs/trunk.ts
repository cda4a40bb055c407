/** Where an animal's back would like to be: along the ground, between the walls, and within its legs' reach. */
import { smooth } from '../../../maths/easing.ts';
import { acos, atan2, cos } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import { distance, rotate, subtract } from '../../../maths/point.ts';
import type { Skeleton } from '../../../scene/skeleton/skeleton.ts';
import { highestHip } from '../locomotion/standing.ts';
import { isAloft } from '../locomotion/state.ts';
import { mirrorOf } from '../stance.ts';
import type { Animal } from './animal.ts';
import { rootOf, spineOf } from './joints.ts';
import { legLengthOf, legsOf, restHeightOf } from './legs.ts';
import type { Profile } from './profile.ts';
import type { End, FourStance } from './stance.ts';
import type { Trunk } from './state.ts';

/** The share of its length to which a leg that bears weight is straightened. */
const STRAIGHT = 0.985;
/** As shares of a leg: the most that a foot draws its end down, and the ground that an end rests on. */
const [DRAWS_DOWN, FOOTPRINT] = [0.4, 0.55];
/** The sine of the steepest that the ground and a stance tip the back. */
const STEEPEST = 0.85;
/** Between close walls it stands at an angle, but no more end on than this. */
const NARROWEST = 0.3;

const asin = (sine: number): number => Math.PI / 2 - acos(clamp(sine, -1, 1));

/** px at scale 1 of one end of the spine above the ground, when it is let down by a share. */
function heightOf(skeleton: Skeleton, end: End, down: number): number {
  const rest = restHeightOf(skeleton, end);
  let belly = 0.45 * skeleton.girth;
  for (const leg of legsOf(skeleton))
    if (leg.end === end) belly = Math.max(belly, rest - leg.height + 0.32 * leg.length);
  return Math.max(rest * (1 - down), Math.min(belly, 0.85 * rest));
}

export function breadthFor({ skeleton, scale, facing }: Animal, { left, right }: Profile): number {
  const fits = (right - left) / ((skeleton.front + skeleton.back) * scale);
  return mirrorOf(facing) * clamp(Math.ceil(fits * 10) / 10, NARROWEST, 1);
}

/** The x of its middle, which gives way to a wall. */
function middleOf(
  { position, skeleton, scale, fours }: Animal,
  breadth: number,
  ground: Profile,
): number {
  const [ahead, behind] = [skeleton.front, skeleton.back].map(
    (px) => px * scale * Math.abs(breadth) * Math.max(0.5, cos(fours.pitch)),
  );
  const [toLeft = 0, toRight = 0] = breadth > 0 ? [behind, ahead] : [ahead, behind];
  // A nose or a rump may touch, so that a wall is not felt before it stops the walk.
  const [least, most] = [ground.left + 0.85 * toLeft, ground.right - 0.85 * toRight];
  return least > most ? (least + most) / 2 : clamp(position.x, least, most);
}

/** With its ends at these heights, about a middle. */
function laidAt(
  { skeleton, scale }: Animal,
  middle: number,
  ends: Record<End, number>,
  breadth: number,
) {
  const { rest, lengths } = skeleton;
  const spine = lengths.torso * scale;
  const resting = subtract(rest.neck, rest.hip);
  const steepest = Math.max(STEEPEST, Math.abs(resting.y) / lengths.torso) * spine;
  const drop = clamp(ends.front - ends.hind, -steepest, steepest);
  const span = Math.sqrt(spine * spine - drop * drop);
  const x = middle + breadth * (((rest.hip.x + rest.neck.x) / 2) * scale - span / 2);
  const pitch = asin(drop / spine) - atan2(resting.y, resting.x);
  return { hip: { x, y: (ends.hind + ends.front - drop) / 2 }, pitch, crane: 0, breadth, span };
}

/** px by which an end must come down to its feet, and in good time to those that are about to land. */
function drawnDown(state: Animal, trunk: Trunk, end: End, ground: Profile): number {
  let down = 0;
  for (const leg of legsOf(state.skeleton)) {
    const { at, planted, swing } = state.fours.paws[leg.name];
    if (leg.end !== end || !(planted || swing)) continue;
    const [root, reach] = [rootOf(state, trunk, leg), leg.length * state.scale];
    const [foot, aside] = swing ? [swing.to, 0.46 * reach] : [at, 0.6 * reach];
    // Where the root will be by then, which on a slope is higher or lower.
    const x = clamp(root.x, foot.x - aside, foot.x + aside);
    const levelAt = (across: number) => ground.levelAt(across, FOOTPRINT * reach);
    const y = x === root.x ? root.y : root.y + levelAt(x) - levelAt(root.x);
    const short = Math.min(highestHip(x, foot, STRAIGHT * reach) - y, DRAWS_DOWN * reach);
    const nearly = swing ? smooth(1 - (1 - swing.progress) * (2 + 2 * state.running)) : 1;
    down = Math.max(down, short * nearly);
  }
  return down;
}

/** The neck's swing, but no lower than leaves the chin on the ground. */
function craneOf(state: Animal, trunk: Trunk, wanted: number, ground: Profile): number {
  const { skeleton, scale } = state;
  const { neck, head } = spineOf(state, { ...trunk, crane: wanted });
  const lowest = ground.levelAt(head.x) - skeleton.headRadius * scale;
  if (head.y <= lowest || isAloft(state)) return wanted;
  const { x, y } = subtract(skeleton.rest.head, skeleton.rest.neck);
  const length = distance(skeleton.rest.head, skeleton.rest.neck) * scale;
  return asin((lowest - neck.y) / length) - atan2(y, x) - trunk.pitch;
}

export function trunkFor(
  state: Animal,
  stance: FourStance,
  breadth: number,
  ground: Profile,
): Trunk {
  const { skeleton, scale } = state;
  const leg = legLengthOf(skeleton) * scale;
  const middle = middleOf(state, breadth, ground) + stance.shift * leg * breadth;
  const hind = heightOf(skeleton, 'hind', stance.rump) * scale;
  const front = heightOf(skeleton, 'front', stance.chest) * scale;
  const ends = { hind: -hind, front: -front };
  let laid = laidAt(state, middle, ends, breadth);
  // The steeper it lies, the nearer together are the places that it stands on.
  for (let span = laid.span, round = 0; round < 3; round++) {
    const centre = laid.hip.x + (breadth * laid.span) / 2;
    ends.hind = ground.levelAt(centre - (breadth * span) / 2, FOOTPRINT * leg) - hind;
    ends.front = ground.levelAt(centre + (breadth * span) / 2, FOOTPRINT * leg) - front;
    laid = laidAt(state, middle, ends, breadth);
    span = mix(span, laid.span, 0.55);
  }
  ends.hind += drawnDown(state, laid, 'hind', ground);
  if (stance.rear < 0.05) ends.front += drawnDown(state, laid, 'front', ground);
  laid = laidAt(state, middle, ends, breadth);

  const half = rotate(subtract(skeleton.rest.neck, skeleton.rest.hip), laid.pitch);
  const moved = subtract(half, rotate(half, stance.pitch));
  const trunk = {
    hip: { x: laid.hip.x + (moved.x / 2) * scale * breadth, y: laid.hip.y + (moved.y / 2) * scale },
    pitch: laid.pitch + stance.pitch - stance.rear,
    crane: 0,
    breadth,
  };
  // It keeps its head up on a slope, and when it sits.
  const level = isAloft(state) ? 0 : -0.55 * laid.pitch;
  return { ...trunk, crane: craneOf(state, trunk, stance.neck + level, ground) };
}
