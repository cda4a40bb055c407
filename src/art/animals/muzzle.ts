/** An animal's muzzle, nose and mouth, in head units. */
import { mix } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import type { Look } from '../../scene/look.ts';
import { blend, darker, edgeOf, INK, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { inkOn, isAgape, paintLip, paintMouth, type Mood } from '../figure/face.ts';
import { fill, gleam, joined, line, moved, oval, solid } from '../shapes.ts';
import type { Coat, Head } from './breed.ts';
import { bothSides, taper } from './outlines.ts';

/** One that juts more than this is seen from the side. */
const LONG = 12;

/** A muzzle as it is seen at one turn of the head. */
export interface Muzzle {
  readonly style: Head['muzzle'];
  readonly turn: number;
  readonly shape: Path2D;
  /** The middle of its end, and half the width of that. */
  readonly end: Point;
  readonly across: number;
  readonly nose: Point;
  /** The middle of the upper lip. */
  readonly lip: Point;
  /** How far it juts from the middle of the face. */
  readonly jut: number;
}

/** `mouth` is where the skeleton has it, from the head's centre. */
export function muzzleAt(
  style: Head['muzzle'],
  mouth: Point,
  turn: number,
  slide: number,
  mood: Mood,
): Muzzle {
  const { radius, breadth } = style;
  const end = { x: mouth.x * turn, y: mouth.y - radius * 0.3 + (1 - turn) * 2 };
  const across = radius * mix(breadth, (1 + breadth) / 2, turn);
  const jut = end.x - slide;
  const root = Math.max(radius, 14);
  const lip = {
    x: end.x + turn * across * 0.2,
    y: end.y + radius * (style.nose === 'snout' ? 0.85 : 0.25),
  };
  const parts = [
    taper([slide + turn * 4, root + 1, root], [end.x, end.y, radius]),
    oval(end.x, end.y, across, radius),
  ];
  // The chin drops with an open mouth, or a small muzzle could not hold it.
  if (isAgape(mood))
    parts.push(oval(lip.x - jut * 0.25, lip.y + 5, 13 + jut * 0.2, 8 + 2.2 * (mood.mouth ?? 3)));
  const nose = { x: end.x + turn * across * (jut > LONG ? 0.55 : 0.2), y: end.y - radius * 0.48 };
  return { style, turn, shape: joined(parts), end, across, nose, lip, jut };
}

const NOSES: Readonly<
  Record<Head['muzzle']['nose'], (pen: Pen, coat: Coat, muzzle: Muzzle) => void>
> = {
  button(pen) {
    fill(pen, 'M-8-2C-8-7 8-7 8-2C8 2 3 5.5 0 5.5S-8 2-8-2Z', INK);
    gleam(pen, 'M-3.5-3h3', 2);
  },
  dainty(pen) {
    const shape = 'M-4.5-1.5Q0-3.5 4.5-1.5Q3 3 0 3.5Q-3 3-4.5-1.5Z';
    fill(pen, shape, '#ff8fa3');
    line(pen, shape, edgeOf('#ff8fa3'), 1.5);
  },
  nostrils(pen, { fur, pale }, { style, across, turn }) {
    const colour = darker(edgeOf(style.pale ? pale : fur), 0.2);
    bothSides(pen, -turn * across * 0.25, () =>
      fill(pen, oval(across * mix(0.42, 0.36, turn), 1, 2.4, 3.4, 0.3), colour),
    );
  },
  snout(pen, { accent }, { turn }) {
    solid(pen, oval(-turn * 2, 4, 15 - turn * 3, 11), accent);
    bothSides(pen, -turn, () => fill(pen, oval(5.5 - turn, 4, 2.4, 4), edgeOf(accent)));
  },
};

/** It runs back along the muzzle as the head turns. */
function smileOf({ style, nose, lip, jut, across, turn }: Muzzle): string {
  const [back, ahead] = [across * 0.62 + jut * 0.5, across * 0.6 - turn * 3];
  if (style.nose === 'nostrils' || style.nose === 'snout')
    return `M${lip.x - back} ${lip.y}Q${lip.x - jut * 0.2} ${lip.y + 10} ${lip.x + ahead * 0.8} ${lip.y + 1 + turn}`;
  const from = mix(nose.x, lip.x, 0.35);
  const lobe = (reach: number, rise: number) =>
    `M${from} ${lip.y - 1}Q${from + reach * 0.4} ${lip.y + 7} ${from + reach} ${lip.y - rise}`;
  // The far half goes out of sight round a long one.
  const far = jut > LONG ? '' : lobe(ahead + turn * 2, 1);
  return `M${nose.x} ${nose.y}L${from} ${lip.y - 1}${lobe(lip.x - back - from, 1 + jut * 0.06)}${far}`;
}

export function paintBeard(
  pen: Pen,
  { accent }: Coat,
  { end, style, jut }: Muzzle,
  mood: Mood,
): void {
  const y = end.y + style.radius + (isAgape(mood) ? 4 : -3);
  moved(pen, end.x - jut * 0.2, y, 1, () =>
    solid(pen, 'M-9-4Q-11 10-5 16L-3 12Q-2 20 2 24Q10 12 9-4Z', accent),
  );
}

export function paintSnout(pen: Pen, look: Look, coat: Coat, muzzle: Muzzle, mood: Mood): void {
  const { style, nose, lip, jut, across, turn, end } = muzzle;
  const ink = inkOn(style.pale ? coat.pale : coat.fur);
  const isSmiling = !mood.mouth && (mood.mouth === 0 || mood.expression === 'plain');
  const middle = lip.x - jut * 0.22;
  const fangs = () =>
    bothSides(pen, middle, (side) => {
      if (side > 0 && jut > LONG && style.nose === 'button') return;
      const fang = `M${5 + jut * 0.12} ${lip.y + (style.nose === 'button' ? 2 : 4)}l3 6.5 2.6-7.5Z`;
      fill(pen, fang, WHITE);
      line(pen, fang, blend(ink, WHITE, 0.2), 1.2);
    });
  if (style.fangs && isSmiling) fangs();
  if (isSmiling) line(pen, smileOf(muzzle), ink, 2.2);
  pen.save();
  pen.translate(middle, lip.y - 10);
  pen.scale(0.82 + jut * 0.014, 0.8);
  if (!isSmiling) paintMouth(pen, mood, ink);
  paintLip(pen, look);
  pen.restore();
  if (style.whiskers)
    bothSides(pen, end.x, () =>
      line(
        pen,
        `M${across + 3} ${end.y - 2}l${19 - turn * 3}-4m${turn * 3 - 19} 8 ${18 - turn * 3} 3`,
        sheer(ink, 0.7),
        1.3,
      ),
    );
  moved(pen, nose.x, nose.y, 1, () => NOSES[style.nose](pen, coat, muzzle));
}
