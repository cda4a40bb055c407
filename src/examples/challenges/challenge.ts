import { msg } from '../../i18n/words.ts';
import type { Trigger } from '../../scene/triggers.ts';
import type { Id } from '../../scene/types.ts';
import { act, feel, hop, say, sound, think } from '../cards.ts';
import type { Response, Sketch } from '../sketch.ts';

/** The wish stands on a sign in pictures, for a child who cannot read, and the figure thinks it too. */
export function wish(
  stage: Sketch,
  who: Id,
  pictures: string,
  sign: { x: number; on?: number },
): void {
  stage.prop('sign', sign.x, { text: pictures, scale: 1.5, on: sign.on });
  stage.direct(who, think(pictures, 2));
}

/** Far above all that a child sees, so that a thing cannot be dropped into a goal from over it. */
const SKY = -1024;

/** An area that reaches up to the sky. */
export const goal = (stage: Sketch, left: number, right: number, bottom: number): Id =>
  stage.prop('area', (left + right) / 2, {
    on: bottom,
    size: { x: right - left, y: bottom - SKY },
  });

/** Every challenge notices success with one rule like this, which a child can open and copy. No finger can set it off. */
export function reward(
  stage: Sketch,
  trigger: Trigger,
  who: Id,
  { also = [], balloonsAt = 960 }: { also?: Response[]; balloonsAt?: number } = {},
): void {
  stage.scene = { ...stage.scene, hands_off: true };
  stage.when(trigger, sound('fanfare'), ...also, ...stage.balloons(balloonsAt, 300), [
    who,
    feel('happy'),
    say(msg('You did it! 🏆'), 3),
    act('cheer'),
    hop(),
    act('dance', 3),
  ]);
}
