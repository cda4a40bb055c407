/** After an edit, water finds its level again: it spreads into what was dug, and drains through a breach. */
import { centreOf, grow, overlap } from '../../maths/box.ts';
import { sameData } from '../../state/same-data.ts';
import type { Block } from '../geometry/cut.ts';
import { terrainBounds } from '../geometry/outlines.ts';
import { poolsOf } from '../geometry/pools.ts';
import { landformsOf } from '../landforms.ts';
import { isWater, landOf } from '../terrain.ts';
import type { Scene, Terrain } from '../types.ts';
import { blocksOver, floodFrom, fullLevelOf } from './flood.ts';
import { isDeepIn, withWater } from './pour.ts';
import { boundsOf, sectionOf, STEP, type Cell } from './section.ts';

/** An edit that touches more, as moving a whole stage may, leaves the rest where they are. */
const MOST_BODIES = 32;

/** What one body of water comes to in some terrain: a flood for each hollow that it lies in. */
function floodsOf(terrain: readonly Terrain[], body: readonly Terrain[]) {
  const bounds = boundsOf(body);
  const section = sectionOf(terrain, centreOf(bounds).x);
  const boxes = body.map(terrainBounds);
  const seeds = section.flat().filter((cell) => boxes.some((box) => isDeepIn(box, cell)));
  const reached = new Set<Cell>();
  const floods = seeds.flatMap((seed) => {
    if (reached.has(seed)) return [];
    // A file's water may be level with its banks, which a section sees a little low.
    const level = seed.brim <= bounds.top + STEP ? bounds.top : fullLevelOf(seed);
    const wet = floodFrom(section, seed, Math.max(level, seed.brim));
    for (const cell of wet) reached.add(cell);
    return wet.size > 0 ? { level, wet, blocks: blocksOver(section, wet, level) } : [];
  });
  const spills = seeds.some((seed) => seed.brim > bounds.top + STEP);
  return { floods, spills };
}

/** A block that a file stands in the open, or that fills half a hollow's width, is meant to be so. */
function isAtRest(terrain: readonly Terrain[], body: readonly Terrain[]): boolean {
  const { floods, spills } = floodsOf(terrain, body);
  const isWet = (cell: Cell) =>
    [cell.left + 1, cell.right - 1].every((x) =>
      poolsOf(terrain).some(({ left, right }) => left - STEP <= x && x <= right + STEP),
    );
  return (
    !spills &&
    floods.every(({ wet, level }) =>
      [...wet].every((cell) => cell.bottom < level + 2 * STEP || isWet(cell)),
    )
  );
}

const shapesOf = (blocks: readonly Block[]) => blocks.map(terrainBounds);

export function withWaterSettled(before: Scene, after: Scene): Scene {
  if (before.terrain === after.terrain) return after;
  const [old, now] = [new Set(before.terrain), new Set(after.terrain)];
  const changed = [
    ...landOf(before.terrain).filter((piece) => !now.has(piece)),
    ...landOf(after.terrain).filter((piece) => !old.has(piece)),
  ].map((piece) => grow(terrainBounds(piece), 2));
  // The lowest first, so that where two have been joined the higher has the last word.
  const bodies = landformsOf(after.terrain.filter(isWater))
    .map((body) => ({ body, box: boundsOf(body), isMoved: body.some((piece) => !old.has(piece)) }))
    .filter(({ box, isMoved }) => isMoved || changed.some((each) => overlap(box, each)))
    .sort((a, b) => b.box.top - a.box.top);
  return bodies.slice(0, MOST_BODIES).reduce((scene, { body, isMoved }) => {
    if (!body.every((piece) => scene.terrain.includes(piece))) return scene;
    if (!isMoved && !isAtRest(before.terrain, body)) return scene;
    const pools = floodsOf(scene.terrain, body).floods.map(({ blocks }) => blocks);
    if ((isMoved && pools.length === 0) || sameData(shapesOf(pools.flat()), shapesOf(body)))
      return scene;
    const [first = [], ...rest] = pools;
    return rest.reduce((each, blocks) => withWater(each, blocks), withWater(scene, first, body));
  }, after);
}
