/** The tape and the stopwatch. What they read is put over everything: see `render/measures.ts`. */
import { numberText } from '../../i18n/format.ts';
import { add, distance, rotate, times, type Point } from '../../maths/point.ts';
import { upTo } from '../../maths/scatter.ts';
import { PX_PER_METRE } from '../../scene/measuring/instruments.ts';
import { endsOf, headingOf, TAPE_METRES } from '../../scene/measuring/tape.ts';
import type { Prop } from '../../scene/types.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, edgeOf, INK, lighter, sheer, WHITE } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
import { STEEL } from '../props/art.ts';
import { around, disc, fill, gleam, line, roundShade, slab, solid } from '../shapes.ts';
import { wordDrawing } from './words.ts';

const BAND = { colour: '#ffdf5e', half: 21 };

/** Up to a metre of it, with a mark at every ten centimetres. */
const band = (length: number): Drawing => ({
  key: `tape ${length}`,
  box: bounds(-2, -BAND.half - 3, length + 2, BAND.half + 3),
  paint(pen) {
    const { colour, half } = BAND;
    fill(pen, slab(-1, -half, length + 2, 2 * half), colour);
    line(pen, `M0 ${-half}h${length}M0 ${half}h${length}`, edgeOf(colour), 2.5);
    for (const mark of upTo(11)) {
      const x = (mark * PX_PER_METRE) / 10;
      const long = mark % 10 === 0 ? 2 * half : mark === 5 ? 26 : 13;
      if (x <= length) line(pen, `M${x} ${-half}v${long}`, INK, mark % 5 ? 2 : 3);
    }
  },
});

const HOOK: Drawing = {
  key: 'tape hook',
  box: bounds(-12, -30, 4, 30),
  paint: (pen) => solid(pen, slab(-8, -26, 8, 52, 2), STEEL),
};

const CASE: Drawing = {
  key: 'tape case',
  box: bounds(-4, -40, 76, 40),
  paint(pen) {
    solid(pen, slab(1, -35, 70, 70, 22), PAINTS.red, () => gleam(pen, 'M12-14q2-10 12-12'));
    solid(pen, disc(37, 0, 17), BAND.colour);
    fill(pen, disc(37, 0, 5), INK);
  },
};

const NUMBER_DISC: Drawing = {
  key: 'tape disc',
  box: bounds(-20, -20, 20, 20),
  paint: (pen) => fill(pen, disc(0, 0, 18), WHITE),
};

function putTape(put: Put, tape: Omit<Prop, 'id'>): void {
  const [from, to] = endsOf(tape);
  const length = Math.min(distance(from, to), 4 * TAPE_METRES.most * PX_PER_METRE);
  const rotation = headingOf(from, to);
  const along = (px: number): Point => add(from, times(rotate({ x: 1, y: 0 }, rotation), px));
  const starts = upTo(Math.ceil(length / PX_PER_METRE)).map((metre) => metre * PX_PER_METRE);
  for (const start of starts)
    put(band(Math.round(Math.min(PX_PER_METRE, length - start))), { at: along(start), rotation });
  put(HOOK, { at: from, rotation });
  put(CASE, { at: to, rotation });
  starts.forEach((start, metre) => {
    if (metre === 0 || length - start < 18) return;
    put(NUMBER_DISC, { at: along(start) });
    put(wordDrawing(numberText(metre), 27), { at: along(start) });
  });
}

/** The middle of its face, from its centre. */
export const FACE = { x: 0, y: 12 };

const watchDrawing = (hasHand: boolean): Drawing => ({
  key: `stopwatch ${hasHand}`,
  box: bounds(-88, -100, 88, 100),
  paint(pen) {
    const [colour, { x, y }] = [PAINTS.blue, FACE];
    solid(pen, slab(-9, -82, 18, 16), darker(STEEL, 0.1));
    solid(pen, slab(-22, -95, 44, 16, 6), PAINTS.red);
    solid(pen, 'M48-52 60-65 74-52 62-39Z', lighter(STEEL, 0.2));
    solid(pen, disc(x, y, 82), colour, () => {
      roundShade(pen, [x, y, 82], colour);
      gleam(pen, 'M-68-16q10-26 34-38');
    });
    solid(pen, disc(x, y, 67), WHITE);
    for (const mark of upTo(12)) {
      const [inner, outer] = [around(x, y, 58, mark / 12), around(x, y, 63, mark / 12)];
      line(pen, `M${inner.x} ${inner.y}L${outer.x} ${outer.y}`, sheer(INK, 0.5), 2.5);
    }
    if (hasHand) line(pen, `M${x} ${y}l28-40`, PAINTS.red, 11);
  },
});

/** A stopwatch stays upright, to be read. One that is only a tile's picture has no id, and no reading. */
export function putInstrument(put: Put, prop: Omit<Prop, 'id'>): void {
  if (prop.kind === 'tape') putTape(put, prop);
  else put(watchDrawing(!('id' in prop)), { at: prop.position, scale: prop.scale });
}
