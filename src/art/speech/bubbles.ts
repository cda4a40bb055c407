import { centreOf, grow, holds, overlap, type Box } from '../../maths/box.ts';
import { remembered } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import { between, distance } from '../../maths/point.ts';
import { toScreen, type View } from '../../maths/view.ts';
import type { Scene } from '../../scene/types.ts';
import { skeletonIn, steadyHeadOf, type Frame } from '../../sim/frame.ts';
import { bounds, type Put } from '../drawing.ts';
import { HEAD_SIZE } from '../figure/builds.ts';
import { presenterFor } from '../figure/presenter.ts';
import { headingOf } from '../lines.ts';
import { BUBBLE_CORNER, makeBubble, tailDrawing, THOUGHT_DOT, type Bubble } from './bubble.ts';
import { BUBBLE_GAP, layOutBubbles, tailOf } from './layout.ts';
import { placePortrait, putPortrait } from './portrait.ts';

const POP_SECONDS = 0.22;
/** A crowd out of sight must not cover what is in it. */
const MOST_PORTRAITS = 4;
const MOST_REMEMBERED = 256;
/** Tails are painted in steps of this length, and stretched between them. */
const TAIL_STEP = 8;
const SHORTEST_TAIL = BUBBLE_CORNER + 20;
const LONGEST_TAIL = 320;

/** From small, past full size, and back. */
function pop(age: number): number {
  const left = 1 - clamp(age / POP_SECONDS, 0, 1);
  return 1 - 0.6 * left * left * (3.4 * left - 2.4);
}

/** The faces of those who have no bubble. A short speaker's would be level with a tall listener's. */
const listenersIn = ({ figures, bubbles }: Frame, view: View): Box[] =>
  figures
    .filter(({ id, speech, out }) => !out && !(bubbles?.get(id) ?? speech))
    .map((figure) => {
      const { x, y } = toScreen(view, steadyHeadOf(figure));
      const radius = skeletonIn(figure).headRadius * HEAD_SIZE * figure.scale * view.zoom;
      return bounds(x - radius, y - radius, x + radius, y + radius);
    });

/** Speech and thought, at one size on screen whatever the zoom. */
export class Bubbles {
  readonly #known = new Map<string, Bubble>();

  /** For when a font arrives, and words change their width. */
  forget(): void {
    this.#known.clear();
  }

  /** `put` takes places on the screen. */
  put(put: Put, scene: Scene, frame: Frame, view: View, uncovered?: Box): void {
    if (this.#known.size > MOST_REMEMBERED) this.forget();
    const screen = bounds(0, 0, view.size.x, view.size.y);
    const clear = grow(uncovered ?? screen, -BUBBLE_GAP);
    const room = { x: clear.right - clear.left, y: clear.bottom - clear.top };

    const portraits: Box[] = [];
    const speakers = frame.figures.flatMap((figure, index) => {
      const { id, joints, turn, out } = figure;
      const speech = frame.bubbles?.get(id) ?? figure.speech;
      const stickman = scene.stickmen[index];
      if (!speech || (out && !figure.hidden) || !stickman) return [];
      const { x, y } = toScreen(view, steadyHeadOf(figure));
      const size = figure.scale * view.zoom;
      const presenter = presenterFor(stickman);
      const radius = skeletonIn(figure).headRadius * HEAD_SIZE * size;
      let head = bounds(x - radius, y - presenter.headroom * size, x + radius, y + radius);
      if (!overlap(head, screen) && !holds(screen, toScreen(view, joints.hip))) {
        if (portraits.length === MOST_PORTRAITS) return [];
        portraits.push((head = placePortrait({ x, y }, clear, portraits)));
        putPortrait(put, centreOf(head), { x, y }, presenter, figure, frame.tick);
      }
      const key = `${speech.kind} ${room.x} ${room.y} ${speech.text}`;
      const bubble = remembered(this.#known, key, () => makeBubble(speech, room));
      return { speech, bubble, head, size: bubble.size, lean: turn };
    });
    if (speakers.length === 0) return;
    // Those who spoke first keep their places.
    speakers.sort((a, b) => b.speech.age - a.speech.age);

    const boxes = layOutBubbles(speakers, clear, listenersIn(frame, view));
    const placed = speakers.map((speaker, index) => {
      const box = boxes[index] ?? clear;
      const { from, to } = tailOf(box, speaker.head, BUBBLE_CORNER);
      const grown = pop(speaker.speech.age);
      const { x, y } = between(to, centreOf(box), grown);
      const body = { at: { x: Math.round(x), y: Math.round(y) }, stretchX: grown, stretchY: grown };
      return { ...speaker, from: between(to, from, grown), to, body };
    });
    // A later bubble may reach its speaker past an earlier one, and then passes behind it.
    for (const { speech, bubble, from, to, body } of placed.reverse()) {
      put(bubble.rim, body);
      const length = clamp(distance(from, to), SHORTEST_TAIL * body.stretchX, LONGEST_TAIL);
      if (speech.kind === 'think') {
        const start = between(from, to, Math.min(1, BUBBLE_CORNER / length));
        put(THOUGHT_DOT, { at: between(start, to, 0.4), stretchX: 0.8, stretchY: 0.8 });
        put(THOUGHT_DOT, { at: between(start, to, 1), stretchX: 0.5, stretchY: 0.5 });
      } else {
        const painted = Math.max(1, Math.round(length / TAIL_STEP)) * TAIL_STEP;
        const shape = { stretchX: length / painted, stretchY: body.stretchY };
        put(tailDrawing(painted), { at: from, rotation: headingOf(from, to), ...shape });
      }
      put(bubble.face, body);
    }
  }
}
