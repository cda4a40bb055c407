/** Where a bubble's tail runs. Places are in points from the panel's corner. */
import { centreOf, grow, holds, overlap, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { between, distance, type Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { heightOf, widthOf } from './casting.ts';
import { EDGE, type Bubble } from './lettering.ts';

export const TAIL_ROOM = 17;
/** Between the places that a bubble is tried in. */
const STEP = 8;

/** `tip` is where its tail ends: at the speaker, or at the side for one who is not seen. */
export type Tailed = Bubble & { readonly tip: Point };

export function tailed(bubble: Bubble, head: Box | undefined, panel: Point): Tailed {
  const { x } = centreOf(bubble.box);
  if (!head)
    return {
      ...bubble,
      tip: { x: x < panel.x / 2 ? 1 : panel.x - 1, y: bubble.box.bottom + TAIL_ROOM },
    };
  const inset = widthOf(head) * 0.3;
  return {
    ...bubble,
    tip: { x: clamp(x, head.left + inset, head.right - inset), y: head.top - 2 },
  };
}

/** The radius of the bubble's corners, and the middle and half the width of its tail's root. */
export function rootOf({ box, size, tip }: Tailed) {
  const [round, half] = [Math.min(size * 1.3, heightOf(box) / 2), size * 0.42];
  const inset = Math.min(round + half, widthOf(box) / 2);
  const x = clamp((tip.x + centreOf(box).x) / 2, tip.x - 14, tip.x + 14);
  return { round, half, root: { x: clamp(x, box.left + inset, box.right - inset), y: box.bottom } };
}

/** Its last stretch is at the speaker, whoever else is there. */
export function crosses(bubble: Tailed, boxes: readonly Box[]): boolean {
  const { root, half } = rootOf(bubble);
  const steps = Math.ceil(distance(root, bubble.tip) / 4);
  return upTo(steps).some((step) => {
    const at = between(root, bubble.tip, step / steps);
    if (distance(at, bubble.tip) < TAIL_ROOM) return false;
    return boxes.some((box) => holds(grow(box, half * (1 - step / steps)), at));
  });
}

interface Surroundings {
  readonly panel: Point;
  readonly head: Box;
  /** All but the speaker. */
  readonly figures: readonly Box[];
  readonly words: readonly Box[];
  /** One of several keeps its height, which tells when it is read. */
  readonly mayDrop: boolean;
}

/** A bubble whose tail would cross somebody moves to where it has the shortest that does not. */
export function clearOf(bubble: Tailed, { panel, head, figures, words, mayDrop }: Surroundings) {
  if (!crosses(bubble, figures)) return bubble;
  const { box } = bubble;
  const steps = (room: number) =>
    upTo(Math.floor(Math.max(0, room) / STEP) + 1).map((at) => at * STEP);
  const drops = steps(mayDrop ? head.top - TAIL_ROOM - box.bottom : 0);
  const places = steps(panel.x - 2 * EDGE - widthOf(box)).flatMap((along) =>
    drops.map((drop) => {
      const [left, top] = [EDGE + along, box.top + drop];
      return { left, top, right: left + widthOf(box), bottom: box.bottom + drop };
    }),
  );
  const taken = [...figures, ...words];
  const lengthOf = (each: Tailed) => distance(rootOf(each).root, each.tip);
  const clear = places
    .filter((place) => !taken.some((other) => overlap(grow(place, 2), other)))
    .map((place) => tailed({ ...bubble, box: place }, head, panel))
    .filter((each) => !crosses(each, taken));
  return clear.sort((a, b) => lengthOf(a) - lengthOf(b))[0] ?? bubble;
}
