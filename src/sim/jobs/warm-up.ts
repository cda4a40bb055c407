/** A scene is played once, unseen, so that its code has been compiled by the time that Play is pressed. */
import type { Scene } from '../../scene/types.ts';

/** In props, which a figure is as much work as four of. */
const weightOf = ({ stickmen, props }: Scene): number => 4 * stickmen.length + props.length;

/** A lighter scene is quick enough as it is. A very heavy one has done its compiling in a few ticks. */
const WARM_UP = { leastWeight: 80, mostTicks: 480, weightTimesTicks: 100_000 };

export function warmUpTicksOf(scene: Scene): number {
  const weight = weightOf(scene);
  if (weight < WARM_UP.leastWeight) return 0;
  return Math.min(WARM_UP.mostTicks, Math.ceil(WARM_UP.weightTimesTicks / weight));
}
