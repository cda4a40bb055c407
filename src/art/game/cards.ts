/** The cards that stop a game for a moment: a trade, and the result. Sizes are CSS pixels. */
import { numberText } from '../../i18n/format.ts';
import { TRADES } from '../../scene/game/parts.ts';
import type { OfferFrame, Outcome, Strengths } from '../../sim/frame.ts';
import { COLOURS, PAINTS } from '../../theme/tokens.ts';
import { darker, INK, lighter, sheer, WHITE } from '../colour.ts';
import { bounds, type Drawing, type Pen } from '../drawing.ts';
import {
  disc,
  discs,
  fill,
  gleam,
  line,
  moved,
  rod,
  slab,
  solid,
  star,
  within,
} from '../shapes.ts';
import { fitText, paintText } from '../text.ts';
import { paintHeart } from './tokens.ts';
import { linesOf, OUTCOME_WORDS, termsOf, type TradeLine } from './words.ts';

export const CARD = { x: 440, y: 280 } as const;

const [LEFT, TOP] = [-CARD.x / 2, -CARD.y / 2];
const BANNER = 76;

function write(
  pen: Pen,
  text: string,
  [x, y, width, size]: readonly [number, number, number, number],
  colour: string = INK,
) {
  const block = fitText(text, [size, size * 0.8, size * 0.62, size * 0.5], {
    width,
    height: size * 1.3,
  });
  moved(pen, x, y, 1, () => paintText(pen, block, colour));
}

const card = (key: string, colour: string, heading: string, paint: Drawing['paint']): Drawing => ({
  key: `card ${heading} ${key}`,
  box: bounds(LEFT - 8, TOP - 8, 8 - LEFT, 16 - TOP),
  paint(pen) {
    const shape = slab(LEFT, TOP, CARD.x, CARD.y, 30);
    fill(pen, slab(LEFT, TOP + 12, CARD.x, CARD.y, 30), sheer(INK, 0.25));
    fill(pen, shape, COLOURS.paper);
    within(pen, shape, () => fill(pen, slab(LEFT, TOP, CARD.x, BANNER), colour));
    line(pen, shape, WHITE, 7);
    write(pen, heading, [0, TOP + BANNER / 2 + 2, CARD.x - 40, 42], WHITE);
    paint(pen);
  },
});

const EMBLEMS: Readonly<Record<keyof Strengths, (pen: Pen) => void>> = {
  hearts: (pen) => paintHeart(pen, 1),
  bonk: (pen) => solid(pen, star(0, 0, 19, 9, 0.58), PAINTS.orange),
  luck: (pen) =>
    solid(
      pen,
      discs([
        [-8, -8, 8],
        [8, -8, 8],
        [-8, 8, 8],
        [8, 8, 8],
      ]),
      PAINTS.green,
    ),
  shield: (pen) =>
    solid(pen, disc(0, 0, 16), lighter(PAINTS.blue, 0.4), () => gleam(pen, 'M-9-3q2-5 6-6')),
};

function paintLine(pen: Pen, { strength, name, before, after }: TradeLine): void {
  const isPrice = strength === 'hearts';
  fill(
    pen,
    slab(LEFT + 20, -29, CARD.x - 40, 58, 18),
    isPrice ? COLOURS.dangerTint : COLOURS.playTint,
  );
  moved(pen, LEFT + 56, 0, 1.25, () => EMBLEMS[strength](pen));
  write(pen, name, [-68, 0, 128, 26]);
  write(pen, before, [38, 0, 76, 32], COLOURS.inkSoft);
  line(pen, 'M80 0h26m-10-10 10 10-10 10', COLOURS.inkSoft, 5);
  write(pen, after, [152, 0, 84, 40], isPrice ? COLOURS.danger : COLOURS.play);
}

export function tradeCard(offer: OfferFrame): Drawing {
  const { label, colour } = TRADES[offer.trade];
  const lines = linesOf(offer);
  return card(JSON.stringify(lines), darker(colour, 0.25), label(), (pen) => {
    write(pen, termsOf(offer), [0, TOP + BANNER + 32, CARD.x - 40, 26]);
    lines.forEach((each, at) => moved(pen, 0, 26 + at * 66, 1, () => paintLine(pen, each)));
    if (lines.length === 0) moved(pen, 0, 56, 3, () => paintHeart(pen, 0));
  });
}

const EMBLEM_OF: Readonly<Record<Outcome, (pen: Pen) => void>> = {
  won(pen) {
    rod(pen, 'M-42-46C-84-52-76 2-30 4M42-46C84-52 76 2 30 4M0 20V52', PAINTS.yellow, 10);
    solid(pen, 'M-48-66H48C48 0 30 28 0 28S-48 0-48-66Z', PAINTS.yellow, () =>
      gleam(pen, 'M-33-52q0 34 10 52', 6),
    );
    fill(pen, star(0, -24, 22), WHITE);
    solid(pen, slab(-38, 48, 76, 22, 8), PAINTS.brown);
  },
  lost(pen) {
    moved(pen, 0, 8, 3.6, () => paintHeart(pen, 1));
    pen.rotate(-0.5);
    solid(pen, slab(-56, -12, 112, 32, 15), '#f6d3a7', () =>
      fill(pen, slab(-16, -12, 32, 32), '#fdebd2'),
    );
  },
};

/** `score` is left out of a game that keeps none. */
export function resultCard(outcome: Outcome, score?: number): Drawing {
  const colour = outcome === 'won' ? COLOURS.play : COLOURS.rule;
  return card(`${score}`, colour, OUTCOME_WORDS[outcome](), (pen) => {
    moved(pen, score === undefined ? 0 : -96, 36, 1.1, () => EMBLEM_OF[outcome](pen));
    if (score === undefined) return;
    solid(pen, star(48, 38, 36, 5, 0.56), PAINTS.yellow);
    write(pen, numberText(score), [140, 38, 110, 64]);
  });
}
