import { distance, type Point } from '../../maths/point.ts';
import type { Performance } from '../../scene/performance.ts';
import type { Id } from '../../scene/types.ts';

/** A touch counts for as much as moving the finger this far, in world pixels. */
const TOUCH_WORTH = 60;
/** So many times livelier than the next is plainly the one who talks. */
const PLAINLY = 1.5;

/**
 * Who says what is heard between two ticks. A child waggles the puppet that talks, so it is the one
 * led most then; of two led alike, the one who did not speak last; and with none, the last one touched.
 */
export function likelierSpeaker(
  { inputs, lines }: Pick<Performance, 'inputs' | 'lines'>,
  from: number,
  until: number,
): Id | undefined {
  const fingers = new Map<Id, Point>();
  const liveliness = new Map<Id, number>();
  let lastTouched: Id | undefined;
  for (const input of inputs) {
    const { id, tick, type } = input;
    if (tick > until) break;
    const before = fingers.get(id);
    if (type === 'lead') fingers.set(id, input.at);
    if (type === 'let_go') fingers.delete(id);
    else lastTouched = id;
    const moved = type === 'lead' && before ? distance(before, input.at) : 0;
    if (tick >= from) liveliness.set(id, (liveliness.get(id) ?? TOUCH_WORTH) + moved);
  }
  for (const id of fingers.keys()) liveliness.set(id, liveliness.get(id) ?? TOUCH_WORTH);
  const [first, second] = [...liveliness].sort((a, b) => b[1] - a[1]);
  if (!first || !second || first[1] > PLAINLY * second[1]) return first?.[0] ?? lastTouched;
  return first[0] === lines.at(-1)?.id ? second[0] : first[0];
}
