/** The paint pot. It does not leak through a small gap in a line, and leaves no pale rim along it. */
import type { Pixels } from '../lift/pixels.ts';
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

/** What each pixel is to the paint. */
const FREE = 0;
const WALL = 1;
const OURS = 2;
const THEIRS = 3;

/** A pixel's channels weighed by its alpha, so that all clear pixels are alike. */
function weighed(data: Uint8ClampedArray, pixel: number): number[] {
  const alpha = data[pixel * 4 + 3]!;
  return [...[0, 1, 2].map((which) => (data[pixel * 4 + which]! * alpha) / 255), alpha];
}

const wholePixels = (data: Uint8ClampedArray) =>
  new Int32Array(data.buffer, data.byteOffset, data.length / 4);

/** How far each pixel's colour is from the one that was tapped. */
function unlikenessTo({ data }: Pixels, [red = 0, green = 0, blue = 0, alpha = 0]: number[]) {
  const whole = wholePixels(data);
  const unlikeness = new Uint8Array(whole.length);
  let most = 0;
  for (let pixel = 0; pixel < whole.length; pixel++) {
    // Most pixels of a painting are just as the one before.
    if (pixel === 0 || whole[pixel] !== whole[pixel - 1]) {
      const weight = data[pixel * 4 + 3]! / 255;
      most =
        Math.max(
          Math.abs(data[pixel * 4]! * weight - red),
          Math.abs(data[pixel * 4 + 1]! * weight - green),
          Math.abs(data[pixel * 4 + 2]! * weight - blue),
          Math.abs(data[pixel * 4 + 3]! - alpha),
        ) | 0;
    }
    unlikeness[pixel] = most;
  }
  return unlikeness;
}

/** Gives each pixel of a row the least of its own room and one step more than its forerunners'. */
function sweep(room: Uint8Array, from: number, to: number, width: number): void {
  const way = from < to ? 1 : -1;
  const row = way * width;
  for (let pixel = from; pixel !== to; pixel += way) {
    if (room[pixel] === 0) continue;
    const straight = Math.min(room[pixel - way]!, room[pixel - row]!);
    const aslant = Math.min(room[pixel - row - 1]!, room[pixel - row + 1]!);
    room[pixel] = Math.min(room[pixel]!, straight + STEP, aslant + STEP + 1);
  }
}

/** How far each pixel is from another colour, or from the edge of the paper. */
function roomIn(unlikeness: Uint8Array, width: number): Uint8Array {
  const room = new Uint8Array(unlikeness.length);
  for (let row = width; row < room.length - width; row += width) {
    for (let pixel = row + 1; pixel < row + width - 1; pixel++)
      if (unlikeness[pixel]! <= TOLERANCE) room[pixel] = 255;
    sweep(room, row, row + width, width);
  }
  for (let row = room.length - 2 * width; row > 0; row -= width)
    sweep(room, row + width - 1, row, width);
  return room;
}

/** Away from the walls, to the middle of the place that was tapped. */
function middleFrom(tap: number, room: Uint8Array, width: number): number {
  const ways = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  for (let middle = tap; ;) {
    const from = middle;
    for (const way of ways) if (room[from + way]! > room[middle]!) middle = from + way;
    if (middle === from || room[middle]! * NARROWING > GAP_REACH * STEP) return middle;
  }
}

/** Takes the whole of one roomy place, a row at a time. None of it is at the edge of the paper. */
function claim(owners: Uint8Array, width: number, start: number): void {
  const seeds = [start];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (owners[seed] !== THEIRS) continue;
    let [left, right] = [seed, seed];
    while (owners[left - 1] === THEIRS) left--;
    while (owners[right] === THEIRS) right++;
    owners.fill(OURS, left, right);
    for (const row of [-width, width]) {
      for (let pixel = left + row; pixel < right + row; pixel++) {
        const begins = pixel === left + row || owners[pixel - 1] !== THEIRS;
        if (begins && owners[pixel] === THEIRS) seeds.push(pixel);
      }
    }
  }
}

/** Each pixel in the queue hands its owner to its free neighbours, nearest first. */
function spread(owners: Uint8Array, width: number, queue: number[]): void {
  const reach = (from: number, to: number) => {
    if (owners[to] !== FREE) return;
    owners[to] = owners[from]!;
    queue.push(to);
  };
  for (const pixel of queue) {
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
function ownersOf(unlikeness: Uint8Array, room: Uint8Array, width: number, tap: number) {
  const middle = middleFrom(tap, room, width);
  const narrow = Math.ceil(Math.min(GAP_REACH * STEP, room[middle]! * NARROWING));
  const owners = new Uint8Array(room.length);
  const fringe: number[] = [];
  for (let pixel = 0; pixel < owners.length; pixel++) {
    if (unlikeness[pixel]! > TOLERANCE) owners[pixel] = WALL;
    else if (room[pixel]! >= narrow) {
      owners[pixel] = THEIRS;
      if (room[pixel]! <= narrow + STEP) fringe.push(pixel);
    }
  }
  claim(owners, width, middle);
  spread(owners, width, fringe);
  return owners;
}

/** Calls `visit` with each pixel that is within a rim's width of this one. */
function around(pixel: number, { width, height }: Pixels, visit: (near: number) => void): void {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  for (let row = Math.max(0, y - RIM); row <= Math.min(height - 1, y + RIM); row++)
    for (let column = Math.max(0, x - RIM); column <= Math.min(width - 1, x + RIM); column++)
      visit(row * width + column);
}

/** Paints what is ours, and gives the pixels of the lines beside it. */
function paintOurs(pixels: Pixels, owners: Uint8Array, room: Uint8Array, paint: number[]) {
  const whole = wholePixels(pixels.data);
  const solid = wholePixels(Uint8ClampedArray.from(paint))[0]!;
  const rim = new Set<number>();
  const note = (near: number) => void (owners[near] === WALL && rim.add(near));
  for (let pixel = 0; pixel < owners.length; pixel++) {
    if (owners[pixel] !== OURS) continue;
    whole[pixel] = solid;
    if (room[pixel]! <= STEP) around(pixel, pixels, note);
  }
  return rim;
}

/** Changes the pixels, and says whether it did. `colour` is `#rrggbb`. */
export function pour(pixels: Pixels, { x, y }: Point, colour: string): boolean {
  const { data, width, height } = pixels;
  if (x < 0 || y < 0 || x >= width || y >= height || Math.min(width, height) < 3) return false;
  const tap = clamp(Math.floor(y), 1, height - 2) * width + clamp(Math.floor(x), 1, width - 2);
  const paint = [...[1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16)), 255];
  const old = weighed(data, tap);
  const change = paint.map((value, which) => value - old[which]!);
  if (change.every((value) => value === 0)) return false;
  const unlikeness = unlikenessTo(pixels, old);
  const room = roomIn(unlikeness, width);
  // A line's soft edge is partly the old colour, and that part is exchanged for the new.
  for (const pixel of paintOurs(pixels, ownersOf(unlikeness, room, width, tap), room, paint)) {
    let line = 0;
    around(pixel, pixels, (near) => (line = Math.max(line, unlikeness[near]!)));
    const share = 1 - unlikeness[pixel]! / line;
    if (share === 0) continue;
    const mixed = weighed(data, pixel).map((value, which) => value + share * change[which]!);
    const alpha = Math.min(255, mixed[3]!);
    data.set([...mixed.slice(0, 3).map((value) => (value * 255) / alpha), alpha], pixel * 4);
  }
  return true;
}
