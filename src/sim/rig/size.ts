/** A figure's size during a run. All else reads it from the locomotion, so only the bodies are remade. */
import { approach, arch, smooth } from '../../maths/easing.ts';
import { mix } from '../../maths/number.ts';
import { between } from '../../maths/point.ts';
import type { ActionValues } from '../../scene/actions/registry.ts';
import { removeBodies } from '../physics/bodies.ts';
import { isClearBetween } from '../terrain/solid.ts';
import { FIGURE } from '../tuning.ts';
import type { World } from '../world.ts';
import { addColliders, bodiesOfColliders } from './colliders.ts';
import { looseBody } from './load.ts';
import { roomAbove } from './locomotion/way.ts';
import { groundBetween } from './senses.ts';
import type { FigureState } from './state.ts';

type Way = ActionValues<'resize'>['size'];

export const RESIZE_TICKS = 46;
/** The share of the change by which it goes too far, and springs back. */
const OVERSHOOT = 0.14;
const [TINIEST, HUGEST] = [1 / 3, 3];
/** Sizes nearer to each other than this ratio would look the same. */
const DISTINCT = 1.2;

/** The sizes are steps about its own, so that as many shrinks undo any number of grows. */
function nextSize({ ownScale, locomotion, resizing }: FigureState, way: Way): number {
  const scale = resizing?.to ?? locomotion.scale;
  const [half, double] = [ownScale / 2, ownScale * 2];
  const sizes = [
    ...(half > TINIEST * DISTINCT ? [TINIEST] : []),
    ...[half, ownScale, double],
    ...(double < HUGEST / DISTINCT ? [HUGEST] : []),
  ];
  const next =
    way === 'grow'
      ? sizes.find((size) => size > scale * 1.02)
      : sizes.findLast((size) => size < scale / 1.02);
  return next ?? scale;
}

/** As much of a size as fits under the ceiling and between the walls. Loose things are pushed aside. */
function roomToGrow({ locomotion }: FigureState, world: World, wanted: number): number {
  const { position, scale, skeleton } = locomotion;
  if (wanted <= scale) return wanted;
  const { x, y } = position;
  const half = skeleton.halfWidth * wanted;
  const walls = groundBetween(world, x - 2 * half, x + 2 * half).filter(
    ({ propId }) => propId === undefined || !looseBody(world.physics, propId),
  );
  const rooms = [-half, 0, half].map((aside) => roomAbove(walls, { x: x + aside, y }));
  const size = Math.min(wanted, (Math.min(...rooms) - 1) / skeleton.headroom);
  const chest = y - 0.7 * skeleton.headroom * size;
  const hasWidth = [-half, 0, half].some((aside) =>
    isClearBetween(walls, { x: x + aside - half, y: chest }, { x: x + aside + half, y: chest }),
  );
  return hasWidth ? Math.max(scale, size) : scale;
}

/** About the point between its feet. */
function setSize(figure: FigureState, { physics }: World, scale: number): void {
  const { id, locomotion, colliders } = figure;
  if (scale === locomotion.scale || !colliders) return;
  locomotion.hip = between(locomotion.position, locomotion.hip, scale / locomotion.scale);
  locomotion.scale = scale;
  removeBodies(physics, bodiesOfColliders(colliders));
  figure.colliders = addColliders(physics, id, locomotion);
}

/** The size that it would come to. */
export const sizeAfter = (figure: FigureState, world: World, way: Way): number =>
  roomToGrow(figure, world, nextSize(figure, way));

/** Says whether there is a size to go to. Once begun, the change goes on whatever the figure does. */
export function beginResizing(figure: FigureState, world: World, way: Way): boolean {
  const { id, locomotion, resizing } = figure;
  const [from, to] = [locomotion.scale, sizeAfter(figure, world, way)];
  if (Math.abs(to / (resizing?.to ?? from) - 1) < 0.02) return false;
  figure.resizing = { from, to, age: 0 };
  world.cue({ type: way, id, at: locomotion.joints.hip });
  return true;
}

/** A tick of an upright figure, before it moves. */
export function goOnResizing(figure: FigureState, world: World): void {
  const { resizing } = figure;
  if (!resizing) return;
  const share = ++resizing.age / RESIZE_TICKS;
  const sprung = smooth(share / 0.7) + OVERSHOOT * smooth(arch((share - 0.4) / 0.6));
  const wanted = share < 1 ? mix(resizing.from, resizing.to, sprung) : resizing.to;
  const { scale, skeleton, fours } = figure.locomotion;
  const size = roomToGrow(figure, world, wanted);
  // An animal is long, so its nose would jump if it made up at once for room that it lacked.
  const most = fours ? (0.8 * FIGURE.jointStep) / (skeleton.front + skeleton.back) : Infinity;
  const next = approach(scale, size, most);
  setSize(figure, world, next);
  if (share >= 1 && next === size) figure.resizing = undefined;
}
