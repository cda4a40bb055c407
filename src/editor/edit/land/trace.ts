/** What a line traced with Ground does: it raises hills, digs valleys and coats the surface. */
import simplify from 'simplify-js';
import { boxAround, type Box } from '../../../maths/box.ts';
import type { Point } from '../../../maths/point.ts';
import type { Earthworks } from '../../../scene/commands/landscape.ts';
import type { Block } from '../../../scene/geometry/cut.ts';
import { GRID, type TerrainMaterial } from '../../../scene/terrain.ts';
import type { Terrain } from '../../../scene/types.ts';
import { bedrockOf, blocksBeneath, footingOf, stretchesOf } from './fill.ts';
import { isDug, isRebuilt, runsOf, skylineOf, WALL, type Post } from './skyline.ts';
import { topLineOf } from './top-line.ts';

/** px. How far the land may be from the line, for the sake of fewer pieces. */
const TOLERANCE = 5;
/** px. The depth of a coat of ice, and of the land that lines a valley. */
const COAT_DEPTH = 64;

/** The ends of new land meet the old exactly. */
function heightOf(post: Post): number {
  if (isRebuilt(post)) return Math.round(post.y);
  return post.y < post.ground + TOLERANCE ? post.ground : post.y;
}

function boxOver(posts: readonly Post[]): Box {
  const heights = posts.flatMap(({ x, y, ground }) => [
    { x, y },
    { x, y: Math.min(y, ground) },
  ]);
  const box = boxAround(heights);
  // A crest may lie between two posts.
  return { ...box, top: box.top - GRID, bottom: Math.round(box.bottom + COAT_DEPTH) };
}

function coatsOf(posts: readonly Post[]): Box[] {
  const runs: Post[][] = [];
  for (const [from, to] of stretchesOf(posts)) {
    const isBare = [from, to].every((post) => post.isStroked && !isRebuilt(post));
    if (!isBare || Math.abs(to.ground - from.ground) > WALL) continue;
    const run = runs.at(-1);
    if (run?.at(-1) === from) run.push(to);
    else runs.push([from, to]);
  }
  return runs.map((run) => boxOver(run.map((post) => ({ ...post, y: post.ground }))));
}

/** Nothing when the stroke is better painted as blocks: a platform, a wall or a scribble. */
export function earthworksOf(
  terrain: readonly Terrain[],
  stroke: readonly Point[],
  { material, snap }: { material: TerrainMaterial; snap: boolean },
): Earthworks | undefined {
  const top = topLineOf(terrain, stroke);
  if (!top) return undefined;
  const { left } = boxAround(top.points);
  const spacing = snap
    ? { first: Math.round(left / GRID) * GRID + 0, step: GRID }
    : { first: Math.round(left), step: GRID / 2 };
  const posts = skylineOf(terrain, top, spacing);
  if (!posts) return undefined;
  const holes: Box[] = [];
  const blocks: Block[] = [];
  for (const [first, last] of runsOf(posts, isRebuilt)) {
    const run = posts.slice(Math.max(0, first - 1), last + 2);
    const corners = run.map((post) => ({
      x: post.x,
      y: heightOf(post),
    }));
    const line = simplify(corners, TOLERANCE, true);
    const bedrock = bedrockOf(terrain, line);
    const dug = run.filter(isDug);
    const [dugFrom = Infinity, dugTo = -Infinity] = [dug[0]?.x, dug.at(-1)?.x];
    const left = line.findLast(({ x }) => x < dugFrom)?.x ?? dugFrom;
    const right = line.find(({ x }) => x > dugTo)?.x ?? dugTo;
    const hole =
      dug.length > 0 ? boxOver(run.filter(({ x }) => x >= left && x <= right)) : undefined;
    if (hole) holes.push(hole);
    for (const stretch of stretchesOf(line)) {
      const isInHole = hole && stretch[0].x >= left && stretch[1].x <= right;
      const footing = footingOf(terrain, stretch, bedrock);
      const floor = isInHole ? Math.max(hole.bottom, footing) : footing;
      blocks.push(...blocksBeneath(stretch, floor, { shape: 'ramp', material }));
    }
  }
  return { material, holes, coats: coatsOf(posts), blocks };
}
