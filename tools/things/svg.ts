/** Reads the few kinds of SVG shape that the things' pictures are made of. */
import { DOMParser } from '@xmldom/xmldom';
import svgPath from 'svgpath';
import type { Stroke } from '../../src/art/props/artwork.ts';
import type { Point } from '../../src/maths/point.ts';

export interface Svg {
  readonly strokes: Stroke[];
  /** Convex pieces, from polygons of the class `body`. */
  readonly body: Point[][];
  /** The centre of the circle of the class `seat`. */
  seat?: Point;
}

type Attributes = Readonly<Partial<Record<string, string>>>;

const ellipse = (x: number, y: number, across: number, down: number) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

function pathOf(tag: string, attributes: Attributes): string {
  const number = (name: string) => Number(attributes[name] ?? 0);
  if (tag === 'path') return attributes.d ?? '';
  if (tag === 'circle') return ellipse(number('cx'), number('cy'), number('r'), number('r'));
  if (tag === 'ellipse') return ellipse(number('cx'), number('cy'), number('rx'), number('ry'));
  if (tag !== 'rect') throw new Error(`A thing's picture cannot have a <${tag}>`);
  const round = Math.min(number('rx'), number('width') / 2, number('height') / 2);
  const [wide, tall] = [number('width') - 2 * round, number('height') - 2 * round];
  const corner = (x: number, y: number) => `a${round} ${round} 0 0 1 ${x * round} ${y * round}`;
  return `M${number('x') + round} ${number('y')}h${wide}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-tall}${corner(1, -1)}z`;
}

function colourOf(written: string): string {
  const colour = { red: '#ff0000', gray: '#808080' }[written] ?? written;
  if (!/^#([\da-f]{3}){1,2}$/i.test(colour)) throw new Error(`"${colour}" is not a plain colour`);
  return colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
}

function strokesOf(tag: string, attributes: Attributes): Stroke[] {
  const {
    fill = '#000',
    stroke,
    transform = '',
    opacity = attributes['fill-opacity'],
  } = attributes;
  const path = svgPath(pathOf(tag, attributes)).transform(transform).round(3).toString();
  const alpha = opacity === undefined ? undefined : Number(opacity);
  const hasHoles = attributes['fill-rule'] === 'evenodd' || undefined;
  const width = Number(attributes['stroke-width'] ?? 1);
  return [
    ...(fill === 'none' ? [] : [{ path, colour: colourOf(fill), alpha, hasHoles }]),
    ...(stroke ? [{ path, colour: colourOf(stroke), alpha, width }] : []),
  ];
}

export function readSvg(text: string): Svg {
  const svg: Svg = { strokes: [], body: [] };
  const visit = (element: Element, inherited: Attributes) => {
    const own = Array.from(element.attributes, ({ name, value }) => [name, value] as const);
    const attributes: Attributes = { ...inherited, ...Object.fromEntries(own) };
    const { tagName } = element;
    if (tagName === 'svg' || tagName === 'g') {
      for (const child of Array.from(element.childNodes))
        if (child.nodeType === element.nodeType) visit(child as Element, attributes);
    } else if (attributes.class === 'seat')
      svg.seat = { x: Number(attributes.cx), y: Number(attributes.cy) };
    else if (attributes.class === 'body') svg.body.push(pointsOn(`M${attributes.points}`));
    else svg.strokes.push(...strokesOf(tagName, attributes));
  };
  visit(new DOMParser().parseFromString(text, 'image/svg+xml').documentElement, {});
  return svg;
}

const CURVE_STEPS = [1, 2, 3, 4, 5, 6].map((step) => step / 6);

function alongCurve(controls: readonly number[], share: number): number {
  const [first = 0, ...rest] = controls;
  if (rest.length === 0) return first;
  const between = rest.map((to, index) => to * share + (controls[index] ?? 0) * (1 - share));
  return alongCurve(between, share);
}

/** A path's corners, and places along its curves. */
export function pointsOn(path: string): Point[] {
  const points: Point[] = [];
  svgPath(path)
    .abs()
    .unarc()
    .unshort()
    .iterate(([command, ...numbers], _index, x, y) => {
      const values = numbers as number[];
      const [xs, ys] = [0, 1].map((axis) => values.filter((_, at) => at % 2 === axis));
      if (command === 'H' || command === 'V')
        points.push({ x, y, [command === 'H' ? 'x' : 'y']: values[0] });
      else if (xs?.length && ys)
        for (const share of xs.length > 1 ? CURVE_STEPS : [1])
          points.push({ x: alongCurve([x, ...xs], share), y: alongCurve([y, ...ys], share) });
    });
  return points;
}
