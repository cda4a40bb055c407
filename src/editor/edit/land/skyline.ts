/** Turns a stroke into the height of the land, at even steps, such that a figure can walk along it. */
import { boxAround } from '../../../maths/box.ts';
import { clamp } from '../../../maths/number.ts';
import { between, type Point } from '../../../maths/point.ts';
import { upTo } from '../../../maths/scatter.ts';
import { surfaceFor, terrainAcross } from '../../../scene/geometry/ground.ts';
import type { Terrain } from '../../../scene/types.ts';
import { stretchesOf } from './fill.ts';
import type { TopLine } from './top-line.ts';

export interface Post {
  readonly x: number;
  y: number;
  /** The surface that is there already. Infinity where there is none. */
  readonly ground: number;
  /** The finger ran along the surface here. */
  readonly isStroked: boolean;
  /** The line may go below the surface here, and what is above it is dug away. */
  isValley: boolean;
}

/** px. How far above and below the surface a finger may stray and still be following it. */
const STRAY = { above: 48, below: 96 };
/** px. So near to a hill or a valley, a line that is low is its foot or its brink. */
const FOOT_WIDTH = 128;
/** px. An end that is no higher than this is led down to the ground. A higher one is a cliff. */
const LEAD_DOWN = 192;
/** About 40°, which leaves room for rounding. */
const STEEPEST = 0.85;
/** px. A larger step in the ground than this, from one post to the next, is a wall or a drop. */
export const WALL = 48;

const follows = (y: number, ground: number) =>
  y >= ground - STRAY.above && y <= ground + STRAY.below;

export const isDug = ({ y, ground, isValley }: Post): boolean => isValley && y > ground + 0.5;

export const isRebuilt = (post: Post): boolean => post.y < post.ground - 0.5 || isDug(post);

/** The stroke's highest crossing of each of the upright lines at `first`, `first + step`, and so on. */
function heightsOf(stroke: readonly Point[], first: number, step: number, count: number): number[] {
  const { left, right } = boxAround(stroke);
  const heights = upTo(count).map(() => Infinity);
  for (const [from, to] of stretchesOf(stroke)) {
    const [least, most] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    const end = Math.min(count - 1, Math.ceil((most - first) / step));
    for (let index = Math.max(0, Math.floor((least - first) / step)); index <= end; index += 1) {
      const x = clamp(first + index * step, left, right);
      if (x < least || x > most) continue;
      const y = least === most ? to.y : between(from, to, (x - from.x) / (to.x - from.x)).y;
      heights[index] = Math.min(heights[index] ?? y, y);
    }
  }
  return heights;
}

/** The longest runs of neighbours that pass a test, each as its first index and its last. */
export function runsOf(posts: readonly Post[], test: (post: Post) => boolean): [number, number][] {
  const runs: [number, number][] = [];
  posts.forEach((post, index) => {
    if (!test(post)) return;
    const run = runs.at(-1);
    if (run?.[1] === index - 1) run[1] = index;
    else runs.push([index, index]);
  });
  return runs;
}

/** A line that only passes into a hillside, or overshoots into the ground, digs nothing. */
function markValleys(posts: Post[], [start, end]: readonly [Point, Point]): void {
  for (const [first, last] of runsOf(posts, ({ y, ground }) => y > ground)) {
    const run = posts.slice(first, last + 1);
    const brink = Math.max((posts[first - 1] ?? start).y, (posts[last + 1] ?? end).y);
    const isValley = run.some(({ y, ground }) => y > brink + WALL && y > ground + STRAY.below);
    for (const post of run) post.isValley = isValley;
  }
}

/** A finger wobbles. Away from hills and valleys, a line near the surface is the surface. */
function settleWobbles(posts: Post[], step: number): void {
  const span = Math.ceil(FOOT_WIDTH / step);
  const isLandmark = (post: Post) => !post.isStroked && isRebuilt(post);
  posts.forEach((post, index) => {
    const near = posts.slice(Math.max(0, index - span), index + span + 1);
    if (post.isStroked && !(isRebuilt(post) && near.some(isLandmark))) post.y = post.ground;
  });
}

/** Widens what is too steep: a valley keeps its bottom, and then a hill keeps its top. */
function makeWalkable(posts: Post[], step: number): void {
  const rise = STEEPEST * step;
  const bothWays = [...stretchesOf(posts), ...stretchesOf([...posts].reverse())];
  for (const [from, to] of bothWays) {
    if (!from.isValley || from.y - rise <= Math.max(to.y, to.ground)) continue;
    to.y = from.y - rise;
    to.isValley = true;
  }
  for (const [from, to] of bothWays) {
    if (isRebuilt(from) || isRebuilt(to)) to.y = Math.min(to.y, from.y + rise);
  }
}

/** Rounds the crests and the feet, which never makes a slope steeper. */
function round(posts: Post[]): void {
  const before = posts.map((post) => ({ ...post }));
  posts.forEach((post, index) => {
    const [left, right] = [before[index - 1], before[index + 1]];
    if (!left || !right || ![left, post, right].some(isRebuilt)) return;
    if (Math.max(Math.abs(left.y - post.y), Math.abs(right.y - post.y)) > WALL) return;
    post.y = (left.y + 2 * post.y + right.y) / 4;
    post.isValley ||= [left, right].some(isDug);
  });
}

/** The posts stand `step` apart from `first` on. Nothing for a level stroke away from the surface. */
export function skylineOf(
  allTerrain: readonly Terrain[],
  { points: stroke, ends }: TopLine,
  { first, step }: { first: number; step: number },
): Post[] | undefined {
  const box = boxAround(stroke);
  const [start = ends[0]] = stroke;
  const spread = (box.bottom - box.top + LEAD_DOWN) / STEEPEST + FOOT_WIDTH;
  const terrain = terrainAcross(allTerrain, box.left - spread, box.right + spread);
  const groundAt = (point: Point) => surfaceFor(terrain, point)?.y ?? Infinity;
  const postAt = (x: number, y: number): Post => {
    const ground = groundAt({ x, y });
    return { x, y, ground, isStroked: follows(y, ground), isValley: false };
  };
  const count = Math.round((box.right - first) / step) + 1;
  let posts = heightsOf(stroke, first, step, count).map((y, at) => postAt(first + at * step, y));

  const isLevel = box.bottom - box.top <= clamp((box.right - box.left) / 12, WALL, STRAY.below);
  if (isLevel) {
    const stroked = posts.filter(({ isStroked }) => isStroked);
    const level = stroked[0]?.ground;
    const keepsToIt = follows(start.y, groundAt(start)) || stroked.length > count / 2;
    if (level === undefined || !keepsToIt) return undefined;
    // It goes on over a gap, flush with the ground.
    posts = posts.map((post) => postAt(post.x, post.isStroked ? post.ground : level));
  } else markValleys(posts, ends);
  settleWobbles(posts, step);

  /** The ground beyond an end, as far as a foot might spread over it. */
  function beyond(last: Post | undefined, tip: Point, direction: number): Post[] {
    const more: Post[] = [];
    if (!last || isLevel || groundAt(tip) - tip.y > LEAD_DOWN) return more;
    for (let { x, ground } = last; Math.abs(x - last.x) < spread;) {
      x += direction * step;
      const next = groundAt({ x, y: ground - WALL });
      if (!(Math.abs(next - ground) <= WALL)) break;
      more.push({ x, y: (ground = next), ground, isStroked: false, isValley: false });
    }
    return more;
  }
  posts = [
    ...beyond(posts[0], ends[0], -1).reverse(),
    ...posts,
    ...beyond(posts.at(-1), ends[1], 1),
  ];
  makeWalkable(posts, step);
  if (!isLevel) for (let pass = 0; pass < (48 * 48) / (step * step); pass += 1) round(posts);
  return posts;
}
