/** How wood, stone, rubber and ice look, on any plain shape. */
import { cornersOf, type Box } from '../../maths/box.ts';
import { scatter } from '../../maths/scatter.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import type { Substance } from '../../scene/made-of.ts';
import { PROPS } from '../../scene/props.ts';
import { darker, edgeOf, lighter, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, fill, line, moved, oval, polygon, slab, solid, within } from '../shapes.ts';
import { RUBBER, STEEL, WOOD, type PropLook } from './art.ts';

interface Pattern {
  readonly colour: string;
  /** px across and down from one mark to the next. */
  readonly pitch: readonly [number, number];
  /** About the origin. `chance` is from 0 to 1. */
  readonly mark: (pen: Pen, colour: string, chance: number) => void;
}

const PATTERNS: Readonly<Record<Substance, Pattern>> = {
  wood: {
    colour: WOOD,
    pitch: [64, 13],
    mark(pen, colour, chance) {
      const grain = darker(colour, 0.24);
      if (chance > 0.88) line(pen, oval(0, 0, 9, 3.5), grain, 2);
      else line(pen, `M-24 0q12 ${chance * 8 - 4} 24 0t${12 + chance * 18} 0`, grain, 2);
    },
  },
  stone: {
    colour: '#a4a6b0',
    pitch: [26, 22],
    mark(pen, colour, chance) {
      if (chance > 0.82) return line(pen, 'M-10-7l7 5-2 6 9 5', darker(colour, 0.4), 2);
      const shade = chance > 0.5 ? lighter(colour, 0.35) : darker(colour, 0.2);
      fill(pen, oval(chance * 12 - 6, 0, 3 + chance * 5, 2.5 + chance * 3, chance * 9), shade);
    },
  },
  rubber: {
    colour: lighter(RUBBER, 0.06),
    pitch: [16, 14],
    mark(pen, colour) {
      fill(pen, disc(0.8, 1, 3.6), darker(colour, 0.5));
      fill(pen, disc(0, 0, 3.2), lighter(colour, 0.24));
    },
  },
  ice: {
    colour: '#b5ecfb',
    pitch: [44, 34],
    mark(pen, _colour, chance) {
      if (chance > 0.7) line(pen, disc(0, 0, 3), WHITE, 1.8);
      else line(pen, 'M-13 9 5-9M1 8l8-8', sheer(WHITE, 0.9), 2.5 + chance * 3);
    },
  },
};

/** Marks along a side. A vast drawing gets bigger ones. */
const MOST_MARKS = 48;

function paintPattern(pen: Pen, { left, top, right, bottom }: Box, pattern: Pattern): void {
  const { colour, pitch, mark } = pattern;
  const [width, height] = [right - left, bottom - top];
  const size = Math.max(1, width / pitch[0] / MOST_MARKS, height / pitch[1] / MOST_MARKS);
  const [across, down] = [pitch[0] * size, pitch[1] * size];
  for (let row = Math.floor(top / down); row * down <= bottom + down; row++) {
    for (let column = Math.floor(left / across) - 1; column * across <= right; column++) {
      const x = (column + (row % 2 ? 0.75 : 0.25)) * across;
      moved(pen, x, row * down, size, () => mark(pen, colour, scatter(row + 999, column + 999)));
    }
  }
}

function shapeOf(prop: PropLook, box: Box): Path2D {
  const { left, top, right, bottom } = box;
  if (PROPS[prop.kind].round) return disc(0, 0, right - 1);
  if (prop.kind === 'drawn' || prop.kind === 'picture')
    return polygon(prop.outline ?? cornersOf(box));
  return slab(left + 1, top + 1, right - left - 2, bottom - top - 2, 6);
}

const WOODEN_ALREADY: readonly PropLook['kind'][] = ['crate', 'plank', 'barrel'];

export function paintMadeOf(pen: Pen, prop: PropLook, substance: Substance, paintOwn: () => void) {
  if (substance === 'wood' && WOODEN_ALREADY.includes(prop.kind)) return paintOwn();
  const [box, pattern] = [propBox(prop), PATTERNS[substance]];
  const [shape, { colour }] = [shapeOf(prop, box), pattern];
  // A child's painting stays whole, on a slab of the stuff that shows all round it.
  if (prop.kind === 'picture') {
    line(pen, shape, edgeOf(colour), 14);
    line(pen, shape, colour, 9);
    fill(pen, shape, colour);
    within(pen, shape, () => paintPattern(pen, box, pattern));
    return paintOwn();
  }
  solid(pen, shape, colour, () => {
    paintPattern(pen, box, pattern);
    moved(pen, -3, -4, 1, () => line(pen, shape, sheer(darker(colour, 0.6), 0.18), 8));
    moved(pen, 2, 3, 1, () => line(pen, shape, sheer(WHITE, 0.3), 4));
  });
  if (prop.kind !== 'wheel') return;
  line(pen, 'M-34 0h68M0-34v68', sheer(edgeOf(colour), 0.7), 5);
  solid(pen, disc(0, 0, 11), STEEL);
}
