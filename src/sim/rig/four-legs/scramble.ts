/** An animal has no hands to climb with. It springs at a ledge, hooks its front paws over, and scrabbles up. */
import { radians } from '../../../maths/angle.ts';
import { smooth } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import { TICK } from '../../tuning.ts';
import { beat } from '../acts/clip.ts';
import type { Wish } from '../locomotion/state.ts';
import { blendInto } from '../stance.ts';
import type { FigureState } from '../state.ts';
import type { Ledge, Task } from '../task.ts';
import { onAllFours, fronts, head, hinds } from './stance.ts';

/** Ticks: hanging at the edge, and getting over it. */
const [SCRABBLES, HEAVES] = [22, 20];

const springOf = ({ below, corner }: Ledge): number => Math.ceil(6 + Math.sqrt(below.y - corner.y));

export const scrambleTicks = (ledge: Ledge): number => springOf(ledge) + SCRABBLES + HEAVES;

export function scrambling(
  { tick }: Pick<Task, 'tick'>,
  ledge: Ledge,
  { locomotion }: FigureState,
): Wish {
  const { below, corner, above, way } = ledge;
  const { skeleton, scale } = locomotion;
  const sprung = Math.min(1, tick / springOf(ledge));
  const heaved = Math.max(0, (tick - springOf(ledge) - SCRABBLES) / HEAVES);
  const hanging = Math.min(below.y, corner.y - 0.9 * skeleton.rest.neck.y * scale);
  const near = corner.x - way * Math.min(skeleton.girth * scale, Math.abs(corner.x - below.x));
  // It is as high as the ledge before its middle is over it.
  const [up, over] = [smooth(heaved * 1.8), smooth(heaved * 1.6 - 0.6)];
  const hangsAt = {
    x: mix(mix(below.x, near, smooth(sprung)), above.x, over),
    y: mix(mix(below.y, hanging, sprung * (2 - sprung)), Math.min(corner.y, above.y), up),
  };
  const paddle = beat(tick * TICK, 5);
  const fours = blendInto(
    onAllFours(),
    {
      pitch: radians(-52),
      ...fronts(0.1, 0.2),
      ...hinds(-0.4, 0.3, 0.22 * paddle),
      ...head(30, 10),
    },
    1 - smooth(heaved * 1.2 - 0.2),
  );
  return { stance: {}, fours, hangsAt: heaved < 1 ? hangsAt : above };
}
