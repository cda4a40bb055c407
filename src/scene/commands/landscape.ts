/** Commands that paint terrain and dig it away. */
import { centreOf, overlap, type Box } from '../../maths/box.ts';
import { samePoint } from '../../maths/point.ts';
import { terrainHolds } from '../geometry/hit.ts';
import { terrainBox } from '../geometry/outlines.ts';
import { idSource } from '../lookup.ts';
import type { Id, Terrain } from '../types.ts';
import { sceneCommand } from './command.ts';
import { stageCommand } from './things.ts';

export type Block = Omit<Terrain, 'id'>;

/** A block painted exactly over another replaces it, so that painting twice piles nothing up. */
export const paintTerrain = (blocks: readonly Block[]) =>
  stageCommand('paint terrain', (scene) => {
    const nextId = idSource(scene);
    const paintedOver = (piece: Terrain) =>
      !piece.rotation &&
      blocks.some(
        ({ position, size }) => samePoint(position, piece.position) && samePoint(size, piece.size),
      );
    return {
      ...scene,
      terrain: [
        ...scene.terrain.filter((piece) => !paintedOver(piece)),
        ...blocks.map((block) => ({ ...block, id: nextId() })),
      ],
    };
  });

/** Slivers thinner than this are dug away too: they could be neither seen nor tapped. */
const THINNEST = 8;

function aroundHole(piece: Terrain, hole: Box, nextId: () => Id): Terrain[] {
  const box = terrainBox(piece);
  const middle = { left: Math.max(box.left, hole.left), right: Math.min(box.right, hole.right) };
  return [
    { ...box, right: hole.left },
    { ...box, left: hole.right },
    { ...middle, top: box.top, bottom: hole.top },
    { ...middle, top: hole.bottom, bottom: box.bottom },
  ]
    .map(({ left, top, right, bottom }) => ({
      position: { x: left, y: top },
      size: { x: right - left, y: bottom - top },
    }))
    .filter(({ size }) => size.x >= THINNEST && size.y >= THINNEST)
    .map((part) => ({ ...piece, ...part, id: nextId() }));
}

/** Cuts holes in level ground. A ramp, stairs or a turned piece goes whole, if the hole's middle is on it. */
export const digTerrain = (holes: readonly Box[]) =>
  sceneCommand('dig terrain', (scene) => {
    const nextId = idSource(scene);
    const dig = (terrain: readonly Terrain[], hole: Box) =>
      terrain.flatMap((piece) => {
        if (piece.shape !== 'ground' || piece.rotation) {
          return terrainHolds(piece, centreOf(hole)) ? [] : [piece];
        }
        return overlap(terrainBox(piece), hole) ? aroundHole(piece, hole, nextId) : [piece];
      });
    const terrain = holes.reduce(dig, scene.terrain);
    const untouched =
      terrain.length === scene.terrain.length &&
      terrain.every((piece, index) => piece === scene.terrain[index]);
    return untouched ? scene : { ...scene, terrain };
  });
