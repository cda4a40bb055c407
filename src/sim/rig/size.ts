/** A figure's size during a run. All else reads it from the locomotion, so only the bodies are remade. */
import { between } from '../../maths/point.ts';
import { removeBodies } from '../physics/bodies.ts';
import { isClearBetween } from '../terrain/solid.ts';
import { FIGURE } from '../tuning.ts';
import type { World } from '../world.ts';
import { addColliders, bodiesOfColliders } from './colliders.ts';
import { looseBody } from './load.ts';
import { roomAbove } from './locomotion/way.ts';
import { groundBetween } from './senses.ts';
import type { FigureState } from './state.ts';

const [TINIEST, HUGEST] = [1 / 3, 3];
/** Sizes nearer to each other than this ratio would look the same. */
const DISTINCT = 1.2;

/** The sizes are steps about its own, so that as many shrinks undo any number of grows. */
export function nextSize({ ownScale, locomotion }: FigureState, way: 'grow' | 'shrink'): number {
  const { scale } = locomotion;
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
export function roomToGrow({ locomotion }: FigureState, world: World, wanted: number): number {
  const { position, scale } = locomotion;
  const { x, y } = position;
  const half = FIGURE.halfWidth * wanted;
  const walls = groundBetween(world, x - 2 * half, x + 2 * half).filter(
    ({ propId }) => propId === undefined || !looseBody(world.physics, propId),
  );
  const rooms = [-half, 0, half].map((aside) => roomAbove(walls, { x: x + aside, y }));
  const size = Math.min(wanted, (Math.min(...rooms) - 1) / FIGURE.headroom);
  const chest = y - 0.7 * FIGURE.headroom * size;
  const hasWidth = [-half, 0, half].some((aside) =>
    isClearBetween(walls, { x: x + aside - half, y: chest }, { x: x + aside + half, y: chest }),
  );
  return Math.max(Math.min(scale, wanted), hasWidth ? size : 0);
}

/** About the point between its feet. */
export function setSize(figure: FigureState, { physics }: World, scale: number): void {
  const { id, locomotion, colliders } = figure;
  if (scale === locomotion.scale || !colliders) return;
  locomotion.hip = between(locomotion.position, locomotion.hip, scale / locomotion.scale);
  locomotion.scale = scale;
  removeBodies(physics, bodiesOfColliders(colliders));
  figure.colliders = addColliders(physics, id, locomotion);
}
