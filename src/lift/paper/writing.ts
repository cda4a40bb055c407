/** A child signs a drawing, often right under its feet. Sizes here are shares of the drawing's. */
import { grown, without } from '../mask/distance.ts';
import { maskOfPieces, piecesOf, type Piece } from '../mask/pieces.ts';
import type { Mask } from '../pixels.ts';

/** Half of the space between two letters. */
const SPACING = 0.014;
const TALLEST = 0.17;
/** A word is this many times as wide as it is tall, and a line through it meets this many strokes. */
const WORD = { wide: 1.3, strokes: 3 };

function isWord({ width, data }: Mask, { box }: Piece, span: number): boolean {
  const tall = box.bottom - box.top;
  if (tall > TALLEST * span || box.right - box.left < WORD.wide * tall) return false;
  const crowded = [0.35, 0.42, 0.5, 0.58, 0.65].filter((share) => {
    const start = Math.floor(box.top + share * tall) * width;
    const row = data.subarray(start + box.left, start + box.right);
    return row.filter((cell, x) => cell && !row[x - 1]).length >= WORD.strokes;
  });
  return crowded.length > 1;
}

export function withoutWriting(ink: Mask, span: number): Mask {
  const words = piecesOf(grown(ink, SPACING * span)).filter((piece) => isWord(ink, piece, span));
  return words.length > 0 ? without(ink, maskOfPieces(ink, words)) : ink;
}
