/** What the camera's Shake and Fade do to a picture. */
import { bounds, type Drawing, type Put } from '../art/drawing.ts';
import { fill, slab } from '../art/shapes.ts';
import { arch, smooth } from '../maths/easing.ts';
import { ORIGIN } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import { opensInTheDark } from '../scene/script/covered.ts';
import { levelOf } from '../sim/crew-frame.ts';
import { TICKS_PER_SECOND, type Frame } from '../sim/frame.ts';
import type { Shot } from './shot.ts';

/** Shares of the screen's height, and swings a second. Any faster, and a stripe would flash. */
const SHAKE = { x: { reach: 0.012, rate: 2.3 }, y: { reach: 0.026, rate: 3 } };

const DARK: Drawing = {
  key: 'dark',
  box: bounds(0, 0, 1, 1),
  density: 4,
  paint: (pen) => fill(pen, slab(0, 0, 1, 1), '#14122b'),
};

const BANG_TICKS = TICKS_PER_SECOND / 2;

/** From 0 to 1. A bang jolts the camera with no card. */
function shakeIn({ crew, effects = [], tick }: Frame): number {
  const bangs = effects.filter(({ effect }) => effect === 'bang');
  const jolts = bangs.map(({ since }) => arch((tick - since) / BANG_TICKS));
  return Math.max(levelOf(crew?.camera.shake, tick), ...jolts);
}

export function shakenView({ view, frame, isSteady }: Shot): View {
  const level = isSteady ? 0 : shakeIn(frame);
  if (level === 0) return view;
  const jolted = (axis: 'x' | 'y') => {
    const { reach, rate } = SHAKE[axis];
    // Squared off, so that it jolts and does not sway.
    const swing = Math.tanh(3 * Math.sin((2 * Math.PI * rate * frame.tick) / TICKS_PER_SECOND));
    return view.centre[axis] + (swing * level * reach * view.size.y) / view.zoom;
  };
  return { ...view, centre: { x: jolted('x'), y: jolted('y') } };
}

/** From 0 to 1. An even dissolve, in which nothing moves. */
export function darknessOf({ scene, frame, recent }: Shot): number {
  const isBeforeFirstTick = recent !== undefined && frame.tick < 1;
  if (isBeforeFirstTick && opensInTheDark(scene)) return 1;
  return smooth(levelOf(frame.crew?.camera.dark, frame.tick));
}

/** `put` takes places on the screen. */
export function putDark(put: Put, shot: Shot): void {
  const { x, y } = shot.view.size;
  put(DARK, { at: ORIGIN, stretchX: x, stretchY: y, alpha: darknessOf(shot) });
}
