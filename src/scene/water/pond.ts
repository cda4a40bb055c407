/** Digs a hollow for water that was poured where there is none. */
import { boxAround, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import type { Earthworks } from '../commands/landscape.ts';
import { blocksIn } from '../geometry/cut.ts';
import { solidSpans, terrainAcross, type Span } from '../geometry/ground.ts';
import { landAt } from '../geometry/hit.ts';
import { figureBox, propCorners } from '../geometry/outlines.ts';
import { poolsOf } from '../geometry/pools.ts';
import { terrainIn } from '../lookup.ts';
import { GRID, materialOf } from '../terrain.ts';
import type { Scene } from '../types.ts';

/** px. Deep enough to swim in, and wide enough for a boat. */
const POND = { width: 896, depth: 272 };
const LEAST = { width: 4 * GRID, depth: 1.5 * GRID };
/** Its banks can be walked up. */
const STEEPEST = 0.85;
/** px. A greater step in the ground is a wall or a cliff, where a pond ends. */
const WALL = 48;

type Sounding = Span & { readonly x: number };

/** The ground from x to each side, as far as it runs on unbroken and dry, or else to the `ends`. */
function soundingsAround(
  { terrain }: Scene,
  at: Point,
  ends: readonly [number, number],
): Sounding[] {
  const near = terrainAcross(terrain, ends[0] - 2 * GRID, ends[1] + 2 * GRID);
  const sound = (x: number, y: number) => {
    const span = solidSpans(near, x).find(({ bottom }) => bottom >= y);
    const isWet = ({ left, right, top, bottom }: Box) =>
      span && left < x && x < right && top < span.top && bottom > span.top - 1;
    return span && !poolsOf(terrain).some(isWet) ? { ...span, x } : undefined;
  };
  const middle = sound(at.x, at.y);
  if (!middle) return [];
  const [left = [], right = []] = ends.map((end, side) => {
    const found: Sounding[] = [];
    // One further than it needs, which is left as a lip.
    for (let last = middle; Math.abs(last.x - at.x) <= Math.abs(end - at.x);) {
      const next = sound(last.x + (side ? GRID : -GRID), last.top - WALL);
      if (!next || Math.abs(next.top - last.top) > WALL || next.bottom - next.top < 2 * GRID) break;
      found.push((last = next));
    }
    return found.slice(0, -1);
  });
  return [...left.reverse(), middle, ...right];
}

/** It moves over a little, if that keeps the ground under everybody's feet. */
function roomyMiddle({ stickmen, props }: Scene, { x }: Point): number {
  const boxes = [...stickmen.map(figureBox), ...props.map((prop) => boxAround(propCorners(prop)))];
  const places = upTo(21).map((step) => x + Math.ceil(step / 2) * (step % 2 ? GRID : -GRID));
  const isFree = (middle: number) =>
    boxes.every(
      ({ left, right }) => left >= middle + POND.width / 2 || right <= middle - POND.width / 2,
    );
  return places.find(isFree) ?? x;
}

/** As wide and deep as the stroke, or the usual size for a tap. Nothing where the land has no room. */
export function pondFor(scene: Scene, stroke: Box): { works: Earthworks; bed: Point } | undefined {
  const onGrid = (x: number) => Math.round(x / GRID) * GRID + 0;
  const at = { x: onGrid((stroke.left + stroke.right) / 2), y: stroke.top };
  const isTap = stroke.right - stroke.left < LEAST.width;
  const middle = roomyMiddle(scene, at);
  const ends = isTap
    ? ([middle - POND.width / 2, middle + POND.width / 2] as const)
    : ([onGrid(stroke.left), onGrid(stroke.right)] as const);
  const ground = soundingsAround(scene, at, ends);
  const [first, last] = [ground[0], ground.at(-1)];
  if (!first || !last || last.x - first.x < LEAST.width) return undefined;
  const [width, rim] = [last.x - first.x, Math.max(first.top, last.top)];
  const most = Math.min(
    (width / 2 - GRID / 2) * STEEPEST,
    ground.reduce((least, { bottom }) => Math.min(least, bottom), Infinity) - GRID - rim,
  );
  if (most < LEAST.depth / 2) return undefined;
  const wanted = Math.max(stroke.bottom - rim, clamp(width / 3, LEAST.depth, POND.depth));
  const bottom = Math.round(rim + Math.min(wanted, most));
  const run = Math.ceil((bottom - rim) / STEEPEST);
  const piece = terrainIn(scene, landAt(scene, { x: first.x, y: first.top + 1 }));
  const material = materialOf(piece ?? {});
  const bank = { shape: 'ramp' as const, ...(material !== 'grass' && { material }) };
  const top = ground.reduce((highest, each) => Math.min(highest, each.top), rim) - GRID;
  const works = {
    material,
    holes: [{ left: first.x, right: last.x, top, bottom }],
    blocks: [
      ...blocksIn(
        { left: first.x, right: first.x + run, top: rim, bottom },
        { ...bank, flip: true },
      ),
      ...blocksIn({ left: last.x - run, right: last.x, top: rim, bottom }, bank),
    ],
  };
  return { works, bed: { x: first.x + width / 2, y: bottom - 1 } };
}
