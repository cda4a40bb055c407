import type { Box } from '../../maths/box.ts';
import { areaOf, type Mask } from '../pixels.ts';

/** Places that hang together, corners included. */
export interface Piece {
  readonly places: Int32Array;
  readonly box: Box;
}

export function piecesOf({ width, height, data }: Mask): Piece[] {
  const unseen = data.slice();
  const queue = new Int32Array(areaOf({ width, height, data }));
  const pieces: Piece[] = [];
  let end = 0;
  for (let seed = unseen.indexOf(1); seed >= 0; seed = unseen.indexOf(1, seed)) {
    const start = end;
    const box = { left: width, top: Math.floor(seed / width), right: 0, bottom: 0 };
    queue[end++] = seed;
    unseen[seed] = 0;
    for (let next = start; next < end; next++) {
      const x = queue[next]! % width;
      const y = (queue[next]! - x) / width;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, y + 1);
      for (let row = Math.max(0, y - 1); row < Math.min(height, y + 2); row++) {
        const last = row * width + Math.min(width - 1, x + 1);
        for (let at = row * width + Math.max(0, x - 1); at <= last; at++) {
          if (!unseen[at]) continue;
          unseen[at] = 0;
          queue[end++] = at;
        }
      }
    }
    pieces.push({ places: queue.subarray(start, end), box });
  }
  return pieces;
}

export function maskOfPieces({ width, height }: Mask, pieces: readonly Piece[]): Mask {
  const data = new Uint8Array(width * height);
  for (const { places } of pieces) for (const at of places) data[at] = 1;
  return { width, height, data };
}

/** With whatever it encloses. Its top left corner must be outside. */
export function filled(mask: Mask): Mask {
  const { width, data: walls } = mask;
  const data = new Uint8Array(walls.length).fill(1);
  const isOpen = (at: number) => data[at] === 1 && walls[at] === 0;
  const seeds = [0];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (!isOpen(seed)) continue;
    const row = seed - (seed % width);
    let [first, end] = [seed, seed];
    while (first > row && isOpen(first - 1)) first--;
    while (end < row + width && isOpen(end)) end++;
    data.fill(0, first, end);
    for (const step of [-width, width]) {
      if (first + step < 0 || first + step >= data.length) continue;
      for (let at = first + step; at < end + step; at++)
        if (isOpen(at) && (at === first + step || !isOpen(at - 1))) seeds.push(at);
    }
  }
  return { ...mask, data };
}
