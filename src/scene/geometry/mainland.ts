/** Land that stands for the whole world, so that neither its ends nor its underside should be seen. */
import { boxAround, cornersOf } from '../../maths/box.ts';
import { perObject, remembered } from '../../maths/memory.ts';
import { STAGE_SIZE } from '../new-scene.ts';
import { isWater, landOf } from '../terrain.ts';
import type { Scene, Terrain } from '../types.ts';
import { terrainBounds } from './outlines.ts';

/** A narrower foot is a pillar's or an island's. */
const LEAST_WIDTH = STAGE_SIZE.x / 3;

/** The pieces at the very foot of land that runs off the bottom and a side of the stage. */
const footOf = perObject((terrain: readonly Terrain[]): readonly Terrain[] => {
  const levels = new Map<number, Terrain[]>();
  for (const piece of landOf(terrain)) {
    const bottom = Math.round(piece.position.y + piece.size.y);
    if (!piece.rotation && bottom >= STAGE_SIZE.y) remembered(levels, bottom, () => []).push(piece);
  }
  const isMainland = (pieces: Terrain[]) =>
    pieces.reduce((width, { size }) => width + size.x, 0) >= LEAST_WIDTH &&
    pieces.some(({ position: { x }, size }) => x <= 0 || x + size.x >= STAGE_SIZE.x);
  const lowestFirst = [...levels].sort(([a], [b]) => b - a).map(([, pieces]) => pieces);
  return lowestFirst.find(isMainland) ?? [];
});

/** Further than any screen can see. */
const DEPTH = 60_000;

const depthsUnder = perObject(({ id, position, size, material }: Terrain): Terrain => ({
  id,
  shape: 'ground',
  position: { x: position.x, y: position.y + size.y },
  size: { x: size.x, y: DEPTH },
  material,
}));

/** The terrain as it is painted: the mainland goes on down for ever, and so does a sea beside it. */
export const withDepths = perObject((terrain: readonly Terrain[]): readonly Terrain[] => {
  const foot = footOf(terrain);
  const bottomOf = (piece: Terrain) => Math.round(terrainBounds(piece).bottom);
  const seas = terrain.filter(
    (piece) => isWater(piece) && foot[0] && bottomOf(piece) === bottomOf(foot[0]),
  );
  return [...terrain, ...[...foot, ...seas].map(depthsUnder)];
});

export interface Ends {
  readonly left: number;
  readonly right: number;
}

/** px of shading along a cut edge. */
const RIM = 12;

/** How far the audience may see. There is no end where the child has made a cliff, or built beyond it. */
export const endsOf = perObject(({ terrain, stickmen, props }: Scene): Ends => {
  const cornersIn = (pieces: readonly Terrain[]) =>
    pieces.flatMap((piece) => cornersOf(terrainBounds(piece)));
  const foot = boxAround(cornersIn(footOf(terrain)));
  const things = [...stickmen, ...props].map(({ position }) => position);
  const all = boxAround([...cornersIn(terrain), ...things]);
  return {
    left: foot.left <= Math.min(0, all.left) ? foot.left + RIM : -Infinity,
    right: foot.right >= Math.max(STAGE_SIZE.x, all.right) ? foot.right - RIM : Infinity,
  };
});
