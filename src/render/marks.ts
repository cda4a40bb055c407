/** The lines and shapes of overlays, in CSS pixels. Each has a white edge, to show on any scenery. */
import { sheer, WHITE } from '../art/colour.ts';
import { bounds, square, type Drawing, type Put } from '../art/drawing.ts';
import { headingOf, nib, putLine, type Nib } from '../art/lines.ts';
import { fill, line, oval, slab } from '../art/shapes.ts';
import { grow, holds } from '../maths/box.ts';
import { between, distance, type Point } from '../maths/point.ts';
import { COLOURS, PAINTS } from '../theme/tokens.ts';
import type { Tone } from './shot.ts';

export const TONES: Readonly<Record<Tone, string>> = {
  edit: COLOURS.edit,
  direct: PAINTS.orange,
  rule: COLOURS.rule,
  good: COLOURS.play,
  bad: COLOURS.danger,
  faint: '#9391ad',
};

const DOT_SPACING = 15;

const nibsFor = (tone: Tone, width: number): Nib[] => [
  nib(WHITE, width + 4),
  nib(TONES[tone], width),
];

export function putStroke(put: Put, tone: Tone, points: readonly Point[]): void {
  for (const pen of nibsFor(tone, tone === 'faint' ? 2.5 : 4)) putLine(put, pen, points);
}

/** Evenly spaced dots along a line, however its corners fall. */
export function putDots(put: Put, tone: Tone, points: readonly Point[], screen: Point): void {
  const nibs = nibsFor(tone, tone === 'faint' ? 4.5 : 6.5);
  const seen = grow(bounds(0, 0, screen.x, screen.y), DOT_SPACING);
  let along = 0;
  points.slice(1).forEach((to, index) => {
    const from = points[index] ?? to;
    const length = distance(from, to);
    for (; along < length; along += DOT_SPACING) {
      const at = between(from, to, along / length);
      if (holds(seen, at)) for (const { dot } of nibs) put(dot, { at });
    }
    along -= length;
  });
}

export function putArrowhead(put: Put, tone: Tone, points: readonly Point[]): void {
  const to = points.at(-1);
  const from = to && points.findLast((point) => distance(point, to) > 4);
  if (!from) return;
  const head = 'M2 0-13-9-10 0-13 9Z';
  const paint: Drawing['paint'] = (pen) => {
    line(pen, head, WHITE, 8);
    line(pen, head, TONES[tone], 4);
    fill(pen, head, TONES[tone]);
  };
  put({ key: `arrow ${tone}`, box: square(19), paint }, { at: to, rotation: headingOf(from, to) });
}

/** Rings are painted at radii a tenth apart and stretched between, so their line keeps its width. */
export function putRing(put: Put, tone: Tone, at: Point, radius: number, flat: boolean): void {
  const painted = 1.1 ** Math.round(Math.log(Math.max(4, radius)) / Math.log(1.1));
  const down = flat ? painted * 0.26 : painted;
  const drawing: Drawing = {
    key: `ring ${tone} ${painted} ${flat}`,
    box: bounds(-painted - 6, -down - 6, painted + 6, down + 6),
    paint(pen) {
      const shape = oval(0, 0, painted, down);
      fill(pen, shape, sheer(TONES[tone], flat ? 0.3 : 0.1));
      line(pen, shape, WHITE, 8);
      line(pen, shape, TONES[tone], 4);
    },
  };
  put(drawing, { at, stretchX: radius / painted, stretchY: radius / painted });
}

export function putWash(put: Put, tone: Tone, from: Point, to: Point): void {
  const paint: Drawing['paint'] = (pen) => fill(pen, slab(0, 0, 1, 1), sheer(TONES[tone], 0.16));
  const wash = { key: `wash ${tone}`, box: bounds(0, 0, 1, 1), density: 4, paint };
  put(wash, { at: from, stretchX: to.x - from.x, stretchY: to.y - from.y });
}
