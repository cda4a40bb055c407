/** Commands that paint terrain, reshape it and dig it away. */
import { boxAround, centreOf, cornersOf, holds, overlap, type Box } from '../../maths/box.ts';
import { add, samePoint, subtract } from '../../maths/point.ts';
import { canBeCut, partsAround, partWithin, type Block } from '../geometry/cut.ts';
import { terrainHolds } from '../geometry/hit.ts';
import { terrainBounds } from '../geometry/outlines.ts';
import { landformSource } from '../landforms.ts';
import { idSource } from '../lookup.ts';
import { isWater, landOf, materialOf, TERRAIN_SHAPES, type TerrainMaterial } from '../terrain.ts';
import type { Scene, Terrain } from '../types.ts';
import { sceneCommand } from './command.ts';
import { patched, stageCommand } from './things.ts';

/** What a traced line does to the land. */
export interface Earthworks {
  readonly material: TerrainMaterial;
  /** Emptied, to make room for a valley. */
  readonly holes?: readonly Box[];
  /** The land in these keeps its shape, and turns to the material. */
  readonly coats?: readonly Box[];
  /** They become one landform. */
  readonly blocks: readonly Block[];
}

/** Gives ids to the blocks that are not pieces of the scene already. */
function withTerrain(scene: Scene, blocks: readonly Block[]): Scene {
  const old = new Set<Block>(scene.terrain);
  const isOld = (block: Block): block is Terrain => old.has(block);
  if (blocks.length === old.size && blocks.every(isOld)) return scene;
  const nextId = idSource(scene);
  return {
    ...scene,
    terrain: blocks.map((block) => (isOld(block) ? block : { ...block, id: nextId() })),
  };
}

/** Cuts each piece of land by each box that it meets. The pieces far from them all are looked at once. */
function cutBy(
  terrain: readonly Block[],
  boxes: readonly Box[],
  cut: (piece: Block, box: Box) => Block[],
): readonly Block[] {
  const reach = boxAround(boxes.flatMap(cornersOf));
  return terrain.flatMap((piece) => {
    const bounds = terrainBounds(piece);
    if (isWater(piece) || !overlap(bounds, reach)) return [piece];
    return boxes
      .filter((box) => overlap(bounds, box))
      .reduce(
        (parts, box) =>
          parts.flatMap((part) => (overlap(terrainBounds(part), box) ? cut(part, box) : [part])),
        [piece],
      );
  });
}

const meets = (piece: Block, box: Box) => canBeCut(piece) && partWithin(piece, box).length > 0;

const placeOf = ({ position, size }: Block) => [position.x, position.y, size.x, size.y].join();

/** A block painted exactly over another replaces it, so that painting twice piles nothing up. */
export const paintTerrain = (blocks: readonly Block[]) =>
  stageCommand('paint terrain', (scene) => {
    const places = new Set(blocks.map(placeOf));
    const kept = scene.terrain.filter((piece) => !!piece.rotation || !places.has(placeOf(piece)));
    return withTerrain(scene, [...kept, ...blocks]);
  });

export const shapeTerrain = ({ material, holes = [], coats = [], blocks }: Earthworks) =>
  stageCommand('shape terrain', (scene) => {
    const coated = (piece: Block) =>
      patched(piece, { material: material === 'grass' ? undefined : material });
    const hollowed = cutBy(scene.terrain, holes, (piece, hole) => {
      if (meets(piece, hole)) return partsAround(piece, hole);
      return !canBeCut(piece) && holds(hole, centreOf(terrainBounds(piece))) ? [] : [piece];
    });
    const terrain = cutBy(hollowed, coats, (piece, coat) => {
      if (materialOf(piece) === material) return [piece];
      if (meets(piece, coat))
        return [...partsAround(piece, coat), ...partWithin(coated(piece), coat)];
      const isCovered = !canBeCut(piece) && holds(coat, centreOf(terrainBounds(piece)));
      return [isCovered ? coated(piece) : piece];
    });
    const landform = blocks.length > 1 && { landform: landformSource(scene)() };
    return withTerrain(scene, [...terrain, ...blocks.map((block) => ({ ...block, ...landform }))]);
  });

/** Slivers thinner than this are dug away too: they could be neither seen nor tapped. */
const THINNEST = 8;

/** One that lies against other land is part of that, and would leave a crack. */
function isLoneSliver(part: Block, terrain: readonly Block[]): boolean {
  const { shape, size } = part;
  if (shape !== 'ground' || Math.min(size.x, size.y) >= THINNEST) return false;
  const middle = centreOf(terrainBounds(part));
  const out = size.x < size.y ? { x: size.x / 2 + 0.01, y: 0 } : { x: 0, y: size.y / 2 + 0.01 };
  const sides = [add(middle, out), subtract(middle, out)];
  return !landOf(terrain).some((piece) => sides.some((side) => terrainHolds(piece, side)));
}

/**
 * Cuts holes in the land. Stairs, a turned piece or a ramp placed with a tap goes whole, if the
 * hole's middle is on it.
 */
export const digTerrain = (holes: readonly Box[]) =>
  sceneCommand('dig terrain', (scene) => {
    const terrain = cutBy(scene.terrain, holes, (piece, hole) => {
      const isOneRamp = piece.shape === 'ramp' && samePoint(piece.size, TERRAIN_SHAPES.ramp.block);
      if (isOneRamp || !canBeCut(piece)) return terrainHolds(piece, centreOf(hole)) ? [] : [piece];
      return meets(piece, hole) ? partsAround(piece, hole) : [piece];
    });
    const old = new Set<Block>(scene.terrain);
    return withTerrain(
      scene,
      terrain.filter((part) => old.has(part) || !isLoneSliver(part, terrain)),
    );
  });
