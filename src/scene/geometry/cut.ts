/** Cuts ground and ramps along the sides of a box. What is left is again ground and ramps. */
import { overlap, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import type { TerrainShape } from '../terrain.ts';
import type { Terrain } from '../types.ts';
import { terrainBox } from './outlines.ts';

export type Block = Omit<Terrain, 'id'>;

const tidy = (value: number) => Math.round(value * 1000) / 1000 + 0;

/** A block of this kind that fills a box; or none, if the box is empty. */
export function blocksIn(box: Box, kind: Omit<Block, 'position' | 'size'>): Block[] {
  const position = { x: tidy(box.left), y: tidy(box.top) };
  const size = { x: tidy(tidy(box.right) - position.x), y: tidy(tidy(box.bottom) - position.y) };
  return size.x > 0 && size.y > 0 ? [{ ...kind, position, size }] : [];
}

export const canBeCut = ({ shape, rotation }: Block): boolean => shape !== 'step' && !rotation;

/** The part of a piece that lies in a box. */
export function partWithin(piece: Block, within: Box): Block[] {
  const whole = terrainBox(piece);
  if (!overlap(whole, within)) return [];
  const box = {
    left: Math.max(whole.left, within.left),
    right: Math.min(whole.right, within.right),
    top: Math.max(whole.top, within.top),
    bottom: Math.min(whole.bottom, within.bottom),
  };
  const fill = (shape: TerrainShape, part: Partial<Box>) =>
    blocksIn({ ...box, ...part }, { ...piece, shape });
  if (piece.shape === 'ground') return fill('ground', {});
  const foot = piece.flip ? whole.right : whole.left;
  const slope = (piece.flip ? 1 : -1) * (piece.size.y / piece.size.x);
  const xAt = (y: number) => clamp(foot + (y - whole.bottom) / slope, box.left, box.right);
  const yAt = (x: number) => clamp(whole.bottom + (x - foot) * slope, box.top, box.bottom);
  const [low, high] = [xAt(box.bottom), xAt(box.top)];
  const sloping = { left: Math.min(low, high), right: Math.max(low, high) };
  return [
    ...fill('ramp', { ...sloping, top: yAt(high), bottom: yAt(low) }),
    ...fill('ground', { ...sloping, top: yAt(low) }),
    ...fill('ground', piece.flip ? { right: high } : { left: high }),
  ];
}

/** What is left of a piece around a hole. */
export function partsAround(piece: Block, hole: Box): Block[] {
  const box = terrainBox(piece);
  return [
    { ...box, right: hole.left },
    { ...box, left: hole.right },
    { ...hole, top: box.top, bottom: hole.top },
    { ...hole, top: hole.bottom, bottom: box.bottom },
  ].flatMap((side) => partWithin(piece, side));
}
