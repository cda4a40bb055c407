/** From a picture's pixels and a child's dots to the shape and the wire inside it. */
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import type { LiveDrawing } from '../../scene/look.ts';
import { JOINT_NAMES, type PlanName } from '../../scene/skeleton/plans.ts';
import { armatureOf, type Armature, type Dots } from './armature.ts';
import { gridOf, type Grid } from './grid.ts';

/** Along the picture's longer side. */
const CELLS = 160;
/** Clear cells all round. */
export const BORDER = 3;
const FAINTEST = 40;

export interface Survey {
  readonly grid: Grid;
  readonly armature: Armature;
  /** The picture's pixels along the side of a cell. */
  readonly grain: number;
}

const otherSide = (name: string) =>
  name.replace(/^(left|right)/, (side) => (side === 'left' ? 'right' : 'left'));

/** One drawn looking left is mirrored, so that all that follows may take it to face right. */
export function surveyOf(
  { width, height, data }: Pick<ImageData, 'width' | 'height' | 'data'>,
  { joints, faces_left: isMirrored }: Omit<LiveDrawing, 'picture'>,
  plan: PlanName,
): Survey {
  const grain = Math.max(width, height) / CELLS;
  const [across, down] = [width, height].map((side) => Math.ceil(side / grain) + 2 * BORDER);
  const cells = { width: across ?? 0, height: down ?? 0 };
  const inCells = ({ x, y }: Point) => ({
    x: clamp(isMirrored ? width - x : x, 0, width) / grain + BORDER,
    y: clamp(y, 0, height) / grain + BORDER,
  });
  // Any pixel at all fills a cell, so the thinnest line stays whole.
  const inside = new Uint8Array(cells.width * cells.height);
  const step = Math.min(1, grain);
  for (let y = step / 2; y < height; y += step) {
    const row = Math.floor(y / grain + BORDER) * cells.width + BORDER;
    for (let x = step / 2; x < width; x += step) {
      const alpha = data[4 * (Math.floor(y) * width + Math.floor(x)) + 3] ?? 0;
      if (alpha > FAINTEST) inside[row + Math.floor((isMirrored ? width - x : x) / grain)] = 1;
    }
  }
  const dotAt = (name: string) => joints[isMirrored ? otherSide(name) : name];
  const middle = { x: width / 2, y: height / 2 };
  const dots = JOINT_NAMES.map((name) => [name, inCells(dotAt(name) ?? middle)]);
  const grid = gridOf(cells, inside);
  return { grid, grain, armature: armatureOf(grid, plan, Object.fromEntries(dots) as Dots) };
}
