/** What is drawn of all that goes on: effects, words and a game's signs. A first picture does without it. */
import type { Put } from '../art/drawing.ts';
import type { GroundFinder } from '../art/figure/layout.ts';
import { Bubbles } from '../art/speech/bubbles.ts';
import { Captions } from '../art/speech/caption.ts';
import { boxAround } from '../maths/box.ts';
import { ORIGIN } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import { putBursts, putHeadSigns, putPings } from './effects.ts';
import { putGameBoard } from './game-board.ts';
import { putGameSigns } from './game-signs.ts';
import { putHolds } from './holds.ts';
import { putEffects } from './magic.ts';
import { putMeasures } from './measures.ts';
import type { Shot } from './shot.ts';

export class Happenings {
  readonly #bubbles = new Bubbles();
  readonly #captions = new Captions();

  putInWorld(put: Put, shot: Shot, ground: GroundFinder, hasBursts: boolean): void {
    putMeasures(put, shot);
    if (hasBursts) putBursts(put, shot);
    putEffects(put, shot.frame, ground);
    putHeadSigns(put, shot);
    putGameSigns(put, shot);
  }

  /** Words stay steady when the `shaken` view does not. */
  putOnScreen(put: Put, shot: Shot, shaken: View): void {
    const { scene, frame, view } = shot;
    putHolds(put, { frame, view: shaken });
    putPings(put, shot);
    const free = this.#captions.put(put, frame, shot.clear ?? boxAround([ORIGIN, view.size]));
    this.#bubbles.put(put, scene, frame, view, free);
    putGameBoard(put, shot);
  }

  forgetText(): void {
    this.#bubbles.forget();
    this.#captions.forget();
  }
}
