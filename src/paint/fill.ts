/** The paint pot. It does not leak through a small gap in a line, and leaves no pale rim along it. */
import type { Pixels } from '../lift/pixels.ts';
import type { Box } from '../maths/box.ts';
import { clamp } from '../maths/number.ts';
import type { Point } from '../maths/point.ts';

/** px. Half the widest gap that holds paint. */
const GAP_REACH = 12;
/** In a narrow place only gaps this much narrower than the place itself hold paint. */
const NARROWING = 0.6;
/** Colours no further apart than this, in any channel, are one colour. */
const TOLERANCE = 28;
/** px. The soft edge of a line. */
const RIM = 2;
/** Distances are counted in thirds of a pixel, and a diagonal step is four. */
const STEP = 3;

const [FREE, WALL, OURS, THEIRS] = [0, 1, 2, 3];

const at = (values: ArrayLike<number>, index: number): number => values[index] ?? 0;

/** A channel weighed by its alpha, so that all clear pixels are alike. */
const channel = (data: Uint8ClampedArray, pixel: number, which: number): number =>
  which === 3
    ? at(data, pixel * 4 + 3)
    : (at(data, pixel * 4 + which) * at(data, pixel * 4 + 3)) / 255;

/** How far each pixel's colour is from the one that was tapped. */
function unlikenessTo({ data }: Pixels, tapped: readonly number[]): Uint8Array {
  const unlikeness = new Uint8Array(data.length / 4);
  const whole = new Uint32Array(data.buffer, data.byteOffset, unlikeness.length);
  let most = 0;
  for (let pixel = 0; pixel < unlikeness.length; pixel++) {
    // Most pixels of a painting are just as the one before.
    if (pixel === 0 || whole[pixel] !== whole[pixel - 1]) {
      most = 0;
      for (let which = 0; which < 4; which++)
        most = Math.max(most, Math.abs(channel(data, pixel, which) - at(tapped, which)));
    }
    unlikeness[pixel] = most;
  }
  return unlikeness;
}

/** How far each pixel is from another colour, or from the edge of the paper. */
function roomIn(unlikeness: Uint8Array, width: number): Uint8Array {
  const room = new Uint8Array(unlikeness.length);
  const nearest = (pixel: number, way: number) =>
    Math.min(
      at(room, pixel + way) + STEP,
      at(room, pixel + way * width) + STEP,
      at(room, pixel + way * width - 1) + STEP + 1,
      at(room, pixel + way * width + 1) + STEP + 1,
      255,
    );
  const last = room.length - width - 1;
  for (let row = width; row < last; row += width)
    for (let pixel = row + 1; pixel < row + width - 1; pixel++)
      if (at(unlikeness, pixel) <= TOLERANCE) room[pixel] = nearest(pixel, -1);
  for (let pixel = last - 1; pixel > width; pixel--)
    if (at(room, pixel) > STEP) room[pixel] = Math.min(at(room, pixel), nearest(pixel, 1));
  return room;
}

/** Away from the walls, to the middle of the place that was tapped. */
function middleFrom(tap: number, room: Uint8Array, width: number): number {
  const ways = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  for (let middle = tap; ;) {
    const from = middle;
    for (const way of ways) if (at(room, from + way) > at(room, middle)) middle = from + way;
    if (middle === from || at(room, middle) * NARROWING > GAP_REACH * STEP) return middle;
  }
}

/** Each pixel in the queue hands its owner to its neighbours of one kind, nearest first. */
function spread(owners: Uint8Array, width: number, queue: Int32Array, count: number, over: number) {
  const reach = (from: number, to: number) => {
    if (owners[to] !== over) return;
    owners[to] = at(owners, from);
    queue[count++] = to;
  };
  for (let next = 0; next < count; next++) {
    const pixel = at(queue, next);
    const x = pixel % width;
    if (x > 0) reach(pixel, pixel - 1);
    if (x < width - 1) reach(pixel, pixel + 1);
    if (pixel >= width) reach(pixel, pixel - width);
    if (pixel + width < owners.length) reach(pixel, pixel + width);
  }
}

/**
 * Roomy places are told apart first, since no gap joins them. Each then takes the narrow parts
 * that are nearest to it, so corners are filled to their tips, and paint stops halfway through a gap.
 */
function ownersOf(unlikeness: Uint8Array, width: number, tap: number): Uint8Array {
  const room = roomIn(unlikeness, width);
  const middle = middleFrom(tap, room, width);
  const narrow = Math.min(GAP_REACH * STEP, at(room, middle) * NARROWING);
  const owners = new Uint8Array(room.length);
  for (let pixel = 0; pixel < owners.length; pixel++) {
    if (at(unlikeness, pixel) > TOLERANCE) owners[pixel] = WALL;
    else if (at(room, pixel) >= narrow) owners[pixel] = THEIRS;
  }
  const queue = new Int32Array(owners.length);
  owners[(queue[0] = middle)] = OURS;
  spread(owners, width, queue, 1, THEIRS);
  let count = 0;
  for (let pixel = 0; pixel < owners.length; pixel++)
    if (at(owners, pixel) >= OURS && at(room, pixel) <= narrow + STEP + 1) queue[count++] = pixel;
  spread(owners, width, queue, count, FREE);
  return owners;
}

/** How much of a pixel in a line's soft edge is the old colour. None, unless the paint is beside it. */
function shareAtRim(pixel: number, owners: Uint8Array, unlikeness: Uint8Array, width: number) {
  const x = pixel % width;
  let [isBeside, line] = [false, 0];
  for (let row = pixel - RIM * width; row <= pixel + RIM * width; row += width) {
    for (let near = row - Math.min(RIM, x); near <= row + Math.min(RIM, width - 1 - x); near++) {
      isBeside ||= owners[near] === OURS;
      line = Math.max(line, at(unlikeness, near));
    }
  }
  return isBeside ? 1 - at(unlikeness, pixel) / line : 0;
}

function boxOfOurs(owners: Uint8Array, { width, height }: Pixels): Box {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    const row = owners.subarray(y * width, (y + 1) * width);
    const first = row.indexOf(OURS);
    if (first < 0) continue;
    [left, right] = [Math.min(left, first), Math.max(right, row.lastIndexOf(OURS) + 1)];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return {
    left: Math.max(0, left - RIM),
    top: Math.max(0, top - RIM),
    right: Math.min(width, right + RIM),
    bottom: Math.min(height, bottom + RIM),
  };
}

/** Changes the pixels, and gives the box that holds the change. `colour` is `#rrggbb`. */
export function pour(pixels: Pixels, { x, y }: Point, colour: string): Box | undefined {
  const { data, width, height } = pixels;
  if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
  const tap = clamp(Math.floor(y), 1, height - 2) * width + clamp(Math.floor(x), 1, width - 2);
  const paint = [...[1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16)), 255];
  const old = paint.map((_, which) => channel(data, tap, which));
  if (old.every((value, which) => value === paint[which])) return undefined;
  const unlikeness = unlikenessTo(pixels, old);
  const owners = ownersOf(unlikeness, width, tap);
  const box = boxOfOurs(owners, pixels);
  const whole = new Uint32Array(data.buffer, data.byteOffset, owners.length);
  const solid = at(new Uint32Array(Uint8Array.from(paint).buffer), 0);
  const mixed = (pixel: number, which: number, share: number) =>
    channel(data, pixel, which) + share * (at(paint, which) - at(old, which));
  for (let row = box.top * width; row < box.bottom * width; row += width) {
    for (let pixel = row + box.left; pixel < row + box.right; pixel++) {
      if (owners[pixel] === OURS) whole[pixel] = solid;
      const share = owners[pixel] === WALL ? shareAtRim(pixel, owners, unlikeness, width) : 0;
      if (share === 0) continue;
      const alpha = Math.min(255, mixed(pixel, 3, share));
      const rgb = [0, 1, 2].map((which) => (mixed(pixel, which, share) * 255) / alpha);
      data.set([...rgb, alpha], pixel * 4);
    }
  }
  return box;
}
