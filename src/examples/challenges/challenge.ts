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

/** Every challenge notices success with one rule like this, which a child can open and copy. No finger can set it off. */
export function reward(stage: Sketch, trigger: Trigger, who: Id, ...more: Response[]): void {
  stage.scene = { ...stage.scene, hands_off: true };
  stage.when(trigger, sound('fanfare'), ...more, ...stage.balloons(960, 300), [
    who,
    feel('happy'),
    say(msg('You did it! 🏆'), 3),
    act('cheer'),
    hop(),
    act('dance', 3),
  ]);
}
