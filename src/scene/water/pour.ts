/** Water that is poured runs downhill, and stands in the hollow that it finds. */
import { cornersOf, grow, holds, type Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { blocksIn, type Block } from '../geometry/cut.ts';
import { solidSpans } from '../geometry/ground.ts';
import { terrainBounds } from '../geometry/outlines.ts';
import { poolsOf } from '../geometry/pools.ts';
import { landformSource } from '../landforms.ts';
import { idSource } from '../lookup.ts';
import { GRID, isWater, landOf } from '../terrain.ts';
import type { Scene, Terrain } from '../types.ts';
import { blocksOver, floodFrom, FREEBOARD, fullLevelOf } from './flood.ts';
import { boundsOf, neighboursOf, sectionOf, type Cell, type Section } from './section.ts';

/** px: a shallower dent is no hollow; the least that is poured; and so near the brim means full. */
const DEPTH = { dent: 8, least: 64, nearlyFull: 64 };
/** px that a sea reaches beyond the finger and the land, and its depth where there is no land. */
const SEA = { reach: 1920, depth: 1024 };

/** The new water takes the place and the ids of the `old`, and of any other that it covers. */
export function withWater(
  scene: Scene,
  blocks: readonly Block[],
  old: readonly Terrain[] = [],
): Scene {
  const boxes = blocks.map((block) => grow(terrainBounds(block), 1));
  const isCovered = (piece: Terrain) =>
    cornersOf(terrainBounds(piece)).every((corner) => boxes.some((box) => holds(box, corner)));
  const gone = new Set([
    ...old,
    ...scene.terrain.filter((piece) => isWater(piece) && isCovered(piece)),
  ]);
  const [spare, nextId] = [[...gone], idSource(scene)];
  const landform = blocks.length > 1 && { landform: landformSource(scene)() };
  const fresh = blocks.map((block, at) => {
    const { id = nextId(), rotation: _, flip: __, landform: ___, ...unknown } = spare[at] ?? {};
    return { id, ...unknown, ...block, ...landform };
  });
  return { ...scene, terrain: [...scene.terrain.filter((piece) => !gone.has(piece)), ...fresh] };
}

/** The cell that a point is in or, from inside the land, the one above. */
const cellAt = (section: Section, { x, y }: Point): Cell | undefined =>
  section
    .find(([cell]) => cell && cell.left <= x && x <= cell.right)
    ?.findLast(({ top }) => top <= y);

function hollowBelow(section: Section, start: Cell): Cell | undefined {
  for (let cell: Cell | undefined = start; cell;) {
    if (cell.bottom > fullLevelOf(cell) + DEPTH.dent) return cell;
    const { bottom, isSloping }: Cell = cell;
    cell = neighboursOf(section, cell).find((next) => isSloping && next.bottom > bottom);
  }
  return undefined;
}

const levelOfWaterIn = ({ terrain }: Scene, cells: readonly Cell[]): number =>
  poolsOf(terrain)
    .filter((pool) => cells.some((cell) => isDeepIn(pool, cell)))
    .reduce((highest, { top }) => Math.min(highest, top), Infinity);

/** Whether water shows in a cell, and does more than touch it. */
export const isDeepIn = (water: Box, cell: Box): boolean =>
  Math.min(water.right, cell.right) > Math.max(water.left, cell.left) + 0.01 &&
  Math.min(water.bottom, cell.bottom) > Math.max(water.top, cell.top) + 1;

/**
 * Fills the hollow under a point up to `wanted`, and higher than it was. Nothing if there is no
 * hollow, and the same scene if it is full.
 */
export function filled(scene: Scene, at: Point, wanted: number): Scene | undefined {
  const section = sectionOf(scene.terrain, at.x);
  const start = cellAt(section, at);
  const hollow = start && hollowBelow(section, start);
  if (!hollow) return undefined;
  const full = fullLevelOf(hollow);
  let bed = hollow;
  for (let next; (next = neighboursOf(section, bed).find(({ bottom }) => bottom > bed.bottom));)
    bed = next;
  const before = levelOfWaterIn(scene, [bed]);
  if (before <= full) return scene;
  const level = Math.round(Math.min(wanted, bed.bottom - DEPTH.least, before - GRID));
  const top = level < full + DEPTH.nearlyFull ? full : level;
  return withWater(scene, blocksOver(section, floodFrom(section, bed, top), top));
}

/** Beyond the land, water is a sea. It stays below the nearest shore. */
export function withSea(scene: Scene, at: Point): Scene {
  const land = landOf(scene.terrain);
  const bounds = boundsOf(land);
  const shore = solidSpans(land, at.x < bounds.left ? bounds.left + 1 : bounds.right - 1)[0];
  const top = Math.round(Math.max(at.y, (shore?.top ?? -Infinity) + FREEBOARD));
  const left = Math.round(Math.min(at.x, bounds.left) - SEA.reach);
  const right = Math.round(Math.max(at.x, bounds.right) + SEA.reach);
  const isShallow = bounds.bottom < top + DEPTH.least;
  const box = { left, right, top, bottom: isShallow ? top + SEA.depth : bounds.bottom };
  const all = blocksIn(box, { shape: 'ground', material: 'water' });
  const section = sectionOf([...land, ...all.map((block) => ({ ...block, id: 0 }))], at.x);
  const start = cellAt(section, { x: at.x, y: top });
  return withWater(scene, start ? blocksOver(section, floodFrom(section, start, top), top) : all);
}
