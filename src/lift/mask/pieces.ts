import type { Box } from '../../maths/box.ts';
import { maskWhere, type Mask } from '../pixels.ts';

/** Places that hang together, corners included. */
export interface Piece {
  readonly places: Int32Array;
  readonly box: Box;
}

export function piecesOf({ width, height, data }: Mask): Piece[] {
  const unseen = data.slice();
  const queue = new Int32Array(data.length);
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
  const { width } = mask;
  const OUTSIDE = 2;
  const marks = mask.data.slice();
  const queue = new Int32Array(marks.length);
  let end = 0;
  const enter = (at: number) => {
    if (marks[at] !== 0) return;
    marks[at] = OUTSIDE;
    queue[end++] = at;
  };
  enter(0);
  for (let next = 0; next < end; next++) {
    const at = queue[next]!;
    if (at > 0) enter(at - 1);
    if (at >= width) enter(at - width);
    if (at + 1 < marks.length) enter(at + 1);
    if (at + width < marks.length) enter(at + width);
  }
  return maskWhere(mask, (at) => marks[at] !== OUTSIDE);
}
