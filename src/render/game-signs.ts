/** What a game shows in the world: warnings, hearts over heads, and what each hit cost. */
import type { Put } from '../art/drawing.ts';
import { presenterFor } from '../art/figure/presenter.ts';
import { BANG, BUBBLE, DANGER, DANGER_WIDTH, heart, shout, WARNING } from '../art/game/tokens.ts';
import { around, FULL_TURN } from '../art/shapes.ts';
import { STAR } from '../art/sparks.ts';
import { numberText } from '../i18n/format.ts';
import { msg } from '../i18n/words.ts';
import { clamp } from '../maths/number.ts';
import { add, type Point } from '../maths/point.ts';
import { upTo } from '../maths/scatter.ts';
import { heartsOf, isGame, partOf } from '../scene/game/parts.ts';
import type { Stickman } from '../scene/types.ts';
import type { FighterFrame, FigureFrame } from '../sim/frame.ts';
import { COLOURS, PAINTS } from '../theme/tokens.ts';
import type { Shot } from './shot.ts';

/** More hearts than this are shown as one, and a number. */
const MOST_IN_A_ROW = 8;
export const HEART_STEP = 38;
const TICKS = { pop: 6, bang: 10, number: 45 };

export const heartsWidth = (most: number): number => (most > MOST_IN_A_ROW ? 3 : most) * HEART_STEP;

/** `at` is the middle of the row. */
export function putHearts(put: Put, hearts: number, most: number, at: Point, scale = 1): void {
  const place = (slot: number) =>
    add(at, { x: ((slot + 0.5) * HEART_STEP - heartsWidth(most) / 2) * scale, y: 0 });
  if (most > MOST_IN_A_ROW) {
    put(heart(hearts > 0 ? 1 : 0), { at: place(0), scale });
    put(shout(numberText(hearts), COLOURS.ink, 30), { at: place(1.5), scale });
  } else
    for (const slot of upTo(most))
      put(heart(clamp(hearts - slot, 0, 1)), { at: place(slot), scale });
}

const overHead = (stickman: Stickman, { joints, scale }: FigureFrame, gap: number): Point =>
  add(joints.head, { x: 0, y: -presenterFor(stickman).headroom * scale - gap });

function putWarning(
  put: Put,
  stickman: Stickman,
  figure: FigureFrame,
  fighter: FighterFrame,
  tick: number,
) {
  const age = tick - fighter.since;
  const size = Math.min(1, 0.4 + age / TICKS.pop) * (1 + 0.08 * Math.sin(age * 0.9));
  const way = figure.facing === 'left' ? -1 : 1;
  const ahead = add(figure.position, { x: (way * fighter.reach) / 2, y: 6 });
  put(DANGER, { at: ahead, stretchX: (size * fighter.reach) / DANGER_WIDTH });
  const at = add(overHead(stickman, figure, 46), { x: way * 60, y: 0 });
  put(WARNING, { at, scale: 1.25, stretchX: size, stretchY: size });
}

function putSigns(
  put: Put,
  stickman: Stickman,
  figure: FigureFrame,
  fighter: FighterFrame,
  tick: number,
) {
  const { part, state, hearts, mostHearts, shield, safeUntil } = fighter;
  const { scale } = figure;
  if (state === 'out') return;
  if (shield > 0) put(BUBBLE, { at: add(figure.joints.hip, { x: 0, y: -16 * scale }), scale });
  if (state === 'wind_up') putWarning(put, stickman, figure, fighter, tick);
  else if (part === 'rival')
    putHearts(put, hearts, mostHearts, overHead(stickman, figure, 30), 1.2);
  // Stars, and no blinking, show that it cannot be hit again yet.
  if (tick >= safeUntil && state !== 'hurt') return;
  for (const piece of upTo(3)) {
    const phase = tick / 40 + piece / 3;
    const { x, y } = around(0, 0, scale, phase);
    const at = add(figure.joints.head, { x: x * 56, y: y * 12 - 44 * scale });
    put(STAR, { at, scale: 0.9 * scale, rotation: phase * FULL_TURN });
  }
}

function putNumbers(put: Put, { recent, frame }: Shot): void {
  for (const cue of recent?.cues ?? []) {
    const age = (frame.tick - cue.tick) / TICKS.bang;
    if (cue.type !== 'bonk' || age < 0 || age >= 1) continue;
    const size = 0.7 + 0.5 * age;
    put(BANG, {
      at: cue.at,
      rotation: cue.tick,
      stretchX: size,
      stretchY: size,
      alpha: Math.min(1, 3 - 3 * age),
    });
  }
  for (const event of recent?.events ?? []) {
    const age = (frame.tick - event.tick) / TICKS.number;
    const figure = frame.figures.find(({ id }) => id === event.id);
    if (!figure || age < 0 || age >= 1) continue;
    const at = add(figure.joints.head, { x: 0, y: -165 - 70 * (1 - (1 - age) ** 3) });
    const alpha = Math.min(1, 4 - 4 * age);
    if (event.type === 'healed') put(heart(1), { at, alpha, scale: 2 });
    if (event.type !== 'hit' || event.damage === 0) continue;
    put(shout(numberText(-event.damage), COLOURS.white, 54), { at, alpha });
    if (event.lucky)
      put(shout(msg('Lucky!'), PAINTS.yellow, 54), { at: add(at, { x: 0, y: -60 }), alpha });
  }
}

export function putGameSigns(put: Put, shot: Shot): void {
  const { scene, frame, audience } = shot;
  if (!isGame(scene)) return;
  scene.stickmen.forEach((stickman, index) => {
    const figure = frame.figures[index];
    if (!figure || figure.out || partOf(stickman) === 'actor') return;
    const fighter = frame.game?.fighters.find(({ id }) => id === stickman.id);
    const hearts = heartsOf(stickman);
    if (fighter) putSigns(put, stickman, figure, fighter, frame.tick);
    else if (!audience) putHearts(put, hearts, hearts, overHead(stickman, figure, 30), 1.2);
  });
  putNumbers(put, shot);
}
