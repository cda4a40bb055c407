/** Hearts, the score and the cards. They are part of the picture, and so of a video too. */
import type { Drawing, Put } from '../art/drawing.ts';
import { CARD, resultCard, tradeCard } from '../art/game/cards.ts';
import { BOSS_BAR_WIDTH, bossBar, plate, PLATE_HEIGHT } from '../art/game/meters.ts';
import { heart, shout } from '../art/game/tokens.ts';
import { STAR } from '../art/sparks.ts';
import { numberText } from '../i18n/format.ts';
import type { Box } from '../maths/box.ts';
import { smooth } from '../maths/easing.ts';
import { scatter, upTo } from '../maths/scatter.ts';
import { nameOf } from '../scene/summary.ts';
import type { Scene } from '../scene/types.ts';
import type { GameFrame } from '../sim/frame.ts';
import { COLOURS, PAINTS } from '../theme/tokens.ts';
import { HEART_STEP, heartsWidth, putHearts } from './game-signs.ts';
import type { Shot } from './shot.ts';

const MARGIN = 14;
const ROW = PLATE_HEIGHT + 10;
const MOST_ROWS = 3;
const SCORE_WIDTH = 124;
/** The last flop is seen before a card covers it. */
const TICKS = { beforeCard: 30, pop: 12, confetti: 170 };
/** Of the clear part of the screen: how far down a card's middle is, and the most that it fills. */
const CARD_PLACE = { down: 0.36, across: 0.94, height: 0.5 };

const keepsScore = ({ props, rules }: Scene): boolean =>
  props.some(({ kind }) => kind === 'star') ||
  rules.some(({ actions }) => actions.some(({ type }) => type === 'add_score'));

function putMeters(put: Put, { scene, frame }: Shot, game: GameFrame, clear: Box): void {
  const rowAt = (row: number) => clear.top + MARGIN + PLATE_HEIGHT / 2 + row * ROW;
  const left = clear.left + MARGIN;
  const heroes = game.fighters.filter(({ part }) => part === 'hero').slice(0, MOST_ROWS);
  let widest = SCORE_WIDTH;
  heroes.forEach(({ hearts, mostHearts, shield }, row) => {
    const [y, width] = [rowAt(row), heartsWidth(mostHearts)];
    const bubbles = Math.min(Math.ceil(shield), MOST_ROWS * 2);
    const whole = width + bubbles * HEART_STEP + 24;
    widest = Math.max(widest, whole);
    put(plate(whole), { at: { x: left, y } });
    putHearts(put, hearts, mostHearts, { x: left + 12 + width / 2, y });
    for (const slot of upTo(bubbles)) {
      const x = left + 12 + width + (slot + 0.5) * HEART_STEP;
      put(heart(Math.min(1, shield - slot), PAINTS.blue), { at: { x, y } });
    }
  });
  if (keepsScore(scene)) {
    const [x, y] = [clear.right - MARGIN - SCORE_WIDTH, rowAt(0)];
    put(plate(SCORE_WIDTH), { at: { x, y } });
    put(STAR, { at: { x: x + 30, y: y + 1 }, scale: 1.25 });
    put(shout(numberText(game.score), COLOURS.ink, 30), { at: { x: x + 82, y } });
  }
  const x = (clear.left + clear.right - BOSS_BAR_WIDTH) / 2;
  const firstRow = x < left + widest + MARGIN ? Math.max(1, heroes.length) : 0;
  game.fighters
    .filter(
      ({ id, part }) =>
        part === 'boss' && frame.figures.some((each) => each.id === id && !each.out),
    )
    .slice(0, MOST_ROWS)
    .forEach(({ id, hearts, mostHearts }, row) =>
      put(bossBar(nameOf(scene, id), hearts / mostHearts), { at: { x, y: rowAt(firstRow + row) } }),
    );
}

function putCard(put: Put, card: Drawing, ticks: number, { left, top, right, bottom }: Box): void {
  const [width, height] = [right - left, bottom - top];
  const scale = Math.min(
    1,
    (width * CARD_PLACE.across) / CARD.x,
    (height * CARD_PLACE.height) / CARD.y,
  );
  const alpha = smooth(ticks / TICKS.pop);
  const size = 0.8 + 0.2 * alpha;
  const at = { x: left + width / 2, y: top + height * CARD_PLACE.down };
  put(card, { at, scale, alpha, stretchX: size, stretchY: size });
}

function putConfetti(put: Put, ticks: number, { view: { size } }: Shot): void {
  for (const piece of upTo(36)) {
    const fallen = (ticks / TICKS.confetti) * (1.6 + scatter(piece, 1)) - scatter(piece, 2) * 0.5;
    const at = {
      x: size.x * scatter(piece, 3) + 24 * Math.sin(ticks / 12 + piece),
      y: size.y * fallen - 30,
    };
    put(piece % 4 ? STAR : heart(1), { at, rotation: Math.sin(ticks / 15 + piece) });
  }
}

export function putGameBoard(put: Put, shot: Shot): void {
  const { scene, frame, view } = shot;
  const { game, tick } = frame;
  if (!game) return;
  const clear = shot.clear ?? { left: 0, top: 0, right: view.size.x, bottom: view.size.y };
  const { offer, result, score } = game;
  putMeters(put, shot, game, clear);
  if (offer) putCard(put, tradeCard(offer), tick - offer.since - TICKS.beforeCard, clear);
  if (!result) return;
  if (result.outcome === 'won') putConfetti(put, tick - result.since, shot);
  const card = resultCard(result.outcome, keepsScore(scene) ? score : undefined);
  putCard(put, card, tick - result.since - TICKS.beforeCard, clear);
}
