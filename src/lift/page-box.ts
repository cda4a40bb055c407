import type { Box } from '../maths/box.ts';
import { boxOf } from './mask/grid.ts';
import { areaOf, paintedOf, type Pixels } from './pixels.ts';

/** A page is solid but for what was rubbed out, and reaches across the picture one way or the other. */
const PAGE = { solid: 0.85, across: 0.9 };

/** Where a photo or a painted ground lies. A drawing on a clear ground has none. */
export function pageIn(pixels: Pixels): Box | undefined {
  const painted = paintedOf(pixels);
  const box = boxOf(painted);
  if (!box) return undefined;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const isSolid = areaOf(painted) >= PAGE.solid * width * height;
  const isAcross = Math.max(width / pixels.width, height / pixels.height) >= PAGE.across;
  return isSolid && isAcross ? box : undefined;
}
