/** Lines as a finger draws them, each a list of `[x, y]` for `TestEditor.drag`. */
import { upTo } from '../../src/maths/scatter.ts';

/** Through the corners in small steps. */
export function through(...corners) {
  return corners.flatMap(([x, y], index) => {
    const [fromX, fromY] = corners[index - 1] ?? [x, y];
    const steps = Math.max(1, Math.ceil(Math.hypot(x - fromX, y - fromY) / 20));
    return upTo(steps).map((step) => {
      const share = (step + 1) / steps;
      return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
    });
  });
}

/** Half a wave from `left` to `right`, which starts and ends at `base`. It sags if `height` is below zero. */
export const arch = (left, right, base, height) =>
  upTo(41).map((step) => [
    left + ((right - left) * step) / 40,
    base - height * Math.sin((Math.PI * step) / 40),
  ]);

/** As a young hand would draw it, straying by up to `by`. */
export const wobbly = (stroke, by, phase = 0) =>
  stroke.map(([x, y], step) => [
    x + (by / 2) * Math.sin(step * 0.5 + 2 * phase),
    y + by * Math.sin(step * 0.37 + phase),
  ]);

/** Five points in one stroke that crosses itself. */
export const starTips = (x, y, radius) =>
  upTo(6).map((tip) => [
    x + radius * Math.sin((tip * 4 * Math.PI) / 5),
    y - radius * Math.cos((tip * 4 * Math.PI) / 5),
  ]);
