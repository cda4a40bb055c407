/** Composes one panel: its view of the world, and its words. Places are in points from its corner. */
import { pinned, zoomToFit } from '../../camera/framing.ts';
import { union } from '../../camera/subjects.ts';
import { msg, type Words } from '../../i18n/words.ts';
import { boxAround, centreOf, cornersOf, grow, holds, overlap, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import { distance, ORIGIN, type Point } from '../../maths/point.ts';
import { toScreen, type View } from '../../maths/view.ts';
import type { Id } from '../../scene/types.ts';
import type { Noise } from './beats.ts';
import { castOf, heightOf, widthOf, type Cast } from './casting.ts';
import type { Need } from './layout.ts';
import {
  EDGE,
  letter,
  overSpeakers,
  type Bubble,
  type Lettered,
  type Lettering,
  type Typesetter,
} from './lettering.ts';
import type { Line, Moment } from './moment.ts';

const NOISES: Readonly<Record<Noise, Words>> = {
  splash: () => msg('SPLASH!'),
  crash: () => msg('CRASH!'),
  pow: () => msg('POW!'),
  boing: () => msg('BOING!'),
  poof: () => msg('POOF!'),
  bang: () => msg('BANG!'),
  hooray: () => msg('HOORAY!'),
};

/** Points for each px of the world. */
const MOST_ZOOM = { whole: 0.85, closeUp: 1.15 };
/** Points: for a bubble's tail, beside the cast, and of ground under its feet. */
const ROOM = { tail: 17, side: 14, ground: 16 };
/** Characters. More than this is read best across the page. */
const LONG_TEXT = 150;

export interface Panel extends Need {
  readonly moment: Moment;
  readonly cast: Cast;
}

export interface Composition extends Pick<Lettering, 'captions'> {
  readonly view: View;
  /** `tip` is where its tail ends: at the speaker, or at the side for one who is not seen. */
  readonly bubbles: readonly (Bubble & { readonly tip: Point })[];
  readonly faces: readonly Box[];
  readonly noise?: Lettered;
  readonly ending?: Lettered;
}

const headingOf = ({ opens, scene }: Moment): string =>
  opens
    ? [opens === 'other way' ? msg('What if…') : '', scene.title ?? '']
        .join(' ')
        .replace(/\s+/g, ' ')
        .trim()
    : '';

/** A talk goes from both speakers to one and back, so that no page is the same picture six times. */
export function planPanels(moments: readonly Moment[]): Panel[] {
  let wasTalk = false;
  return moments.map((moment) => {
    const whole = castOf(moment);
    const closeUp = wasTalk ? whole.closeUp : undefined;
    wasTalk = moment.kind === 'line' && !closeUp;
    const cast = { ...whole, box: closeUp ?? whole.box, closeUp };
    const words = [headingOf(moment), moment.caption, ...moment.lines.map(({ text }) => text)];
    const { length } = words.join('');
    const shape = widthOf(cast.box) / heightOf(cast.box);
    const weight = clamp(0.75 + shape * 0.2 + length / 250, 0.9, 1.45);
    const isSpread = widthOf(cast.box) > (moment.opens ? 800 : 1100) && shape > 2;
    return { moment, cast, weight, isWide: length > LONG_TEXT || isSpread };
  });
}

const onScreen = (view: View, box: Box): Box =>
  boxAround(cornersOf(box).map((corner) => toScreen(view, corner)));

function viewOf(box: Box, isClose: boolean, size: Point, top: number): View {
  const bottom = size.y - (isClose ? 0 : ROOM.ground);
  const clear = { left: ROOM.side, top, right: size.x - ROOM.side, bottom };
  const zoom = Math.min(zoomToFit(box, clear), MOST_ZOOM[isClose ? 'closeUp' : 'whole']);
  // Spare height goes mostly to the sky.
  const spare = heightOf(clear) - heightOf(box) * zoom;
  const foot = { x: size.x / 2, y: bottom - spare * 0.2 };
  return pinned(size, zoom, { x: centreOf(box).x, y: box.bottom }, foot);
}

function tipOf({ box }: Bubble, head: Box | undefined, size: Point): Point {
  const { x } = centreOf(box);
  if (head)
    return {
      x: clamp(x, head.left + widthOf(head) * 0.3, head.right - widthOf(head) * 0.3),
      y: head.top - 2,
    };
  return { x: x < size.x / 2 ? 1 : size.x - 1, y: box.bottom + ROOM.tail };
}

/** The free place that is nearest to `near`, if there is one. */
function placeFor(
  extent: Point,
  near: Point,
  panel: Point,
  taken: readonly Box[],
): Box | undefined {
  const places: Box[] = [];
  for (let top = panel.y - EDGE - extent.y; top >= EDGE; top -= 6)
    for (let left = EDGE; left + extent.x <= panel.x - EDGE; left += 6) {
      const box = { left, top, right: left + extent.x, bottom: top + extent.y };
      if (!taken.some((other) => overlap(other, box))) places.push(box);
    }
  return places.sort((a, b) => distance(centreOf(a), near) - distance(centreOf(b), near))[0];
}

export function compose(
  { moment, cast }: Panel,
  size: Point,
  isRtl: boolean,
  set: Typesetter,
): Composition {
  const { heads } = cast;
  const { frame, scene, caption, closes } = moment;
  const xOf = ({ id }: Line) => frame.figures.find((each) => each.id === id)?.joints.head.x ?? 0;
  const across = [...moment.lines].sort((a, b) => xOf(a) - xOf(b));
  const isSeen = (id: Id) => {
    const head = heads.get(id);
    return head !== undefined && overlap(head, cast.box);
  };
  const lines = moment.lines.map((line) => {
    const name = isSeen(line.id) ? '' : scene.stickmen.find(({ id }) => id === line.id)?.name;
    return {
      ...line,
      text: name ? `${name}: ${line.text}` : line.text,
      column: across.indexOf(line),
    };
  });
  const lettering = letter({ heading: headingOf(moment), caption, lines }, size, isRtl, set);
  const { captions } = lettering;
  const top = lettering.bottom + (lines.length > 0 ? ROOM.tail : 10);

  // A bystander whose face would be behind the words is brought into the picture, below them.
  let { box } = cast;
  let [view, bubbles] = [viewOf(box, !!cast.closeUp, size, top), lettering.bubbles];
  for (const outside = new Set(heads.values()); ;) {
    const placeOf = (line: Line) => toScreen(view, { x: xOf(line), y: 0 }).x;
    bubbles = overSpeakers(lettering.bubbles, placeOf, size.x);
    const covered = [...outside].find((head) =>
      [...captions, ...bubbles].some((words) => overlap(words.box, onScreen(view, head))),
    );
    if (!covered) break;
    outside.delete(covered);
    view = viewOf((box = union(box, covered)), false, size, top);
  }

  const whole = boxAround([ORIGIN, size]);
  const faces = [...heads.values()]
    .map((head) => onScreen(view, head))
    .filter((face) => overlap(face, whole));
  const tailed = bubbles.map((bubble) => {
    const head = isSeen(bubble.line.id) ? heads.get(bubble.line.id) : undefined;
    return { ...bubble, tip: tipOf(bubble, head && onScreen(view, head), size) };
  });
  const taken = [
    ...faces,
    ...captions.map((each) => each.box),
    ...tailed.map((each) => union(each.box, boxAround([each.tip]))),
  ].map((each) => grow(each, 3));
  const placed = (
    text: string,
    sizes: number[],
    padding: Point,
    near: Point,
    avoid: Box[] = [],
  ) => {
    for (const others of [[...taken, ...avoid], taken])
      for (const letters of sizes) {
        const block = set(text, letters, Infinity);
        const extent = {
          x: block.width + letters * padding.x,
          y: block.height + letters * padding.y,
        };
        const place = placeFor(extent, near, size, others);
        if (!place) continue;
        taken.push(place);
        return { box: place, block };
      }
    return undefined;
  };
  const last = closes && (closes === 'end' ? msg('The End') : msg('To be continued…'));
  const corner = { x: isRtl ? 0 : size.x, y: size.y };
  const ending = last ? placed(last, [14, 10], { x: 1.2, y: 0.5 }, corner) : undefined;
  const actors = onScreen(view, cast.box);
  const at = moment.noise?.at && toScreen(view, moment.noise.at);
  const near = { x: (at && holds(whole, at) ? at : centreOf(actors)).x, y: actors.top };
  const noise =
    moment.noise &&
    placed(NOISES[moment.noise.name](), [22, 17, 13], { x: 1.7, y: 1.5 }, near, [actors]);
  return { view, captions, bubbles: tailed, faces, noise, ending };
}
