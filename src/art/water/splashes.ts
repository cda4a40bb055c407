/** Drops and bubbles. Each depends only on how long ago its cause was, so scrubbing is exact. */
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import { sheer, WHITE } from '../colour.ts';
import { bounds, square, type Drawing, type Put } from '../drawing.ts';
import { disc, fill, line } from '../shapes.ts';
import { WATER_COLOURS } from './body.ts';

export interface Splash {
  readonly tick: number;
  readonly id: number;
  /** On the surface. */
  readonly at: Point;
  readonly speed: number;
  readonly width: number;
}

export const SPLASH_SECONDS = 1;
/** px/s: slower only ripples, and faster splashes no higher. */
const SPEEDS = { least: 150, most: 1100 };
/** px/s², gentler than the world's, so that the drops can be seen. */
const FALL = 1700;

/** From 0 to 1. */
export const strengthOf = ({ speed, width }: Splash): number =>
  clamp(speed / SPEEDS.most, 0, 1) * clamp(width / 110, 0.5, 1);

const DROP: Drawing = {
  key: 'water drop',
  box: bounds(-12, -12, 12, 24),
  paint(pen) {
    const shape = 'M0 21C-3 12-9 7-9 0A9 9 0 0 1 9 0C9 7 3 12 0 21Z';
    fill(pen, shape, WATER_COLOURS.foam);
    line(pen, shape, WATER_COLOURS.near, 2.5);
  },
};

/** The sheet of water that stands up at one side of what went in. */
const PLUME: Drawing = {
  key: 'water plume',
  box: bounds(-34, -104, 84, 6),
  paint(pen) {
    const shape =
      'M-30 2Q-12-20-12-62Q-10-80 2-70Q8-62 10-52Q16-86 30-96Q46-102 42-84Q36-66 36-46Q50-62 68-60Q82-54 68-42Q46-24 56 2Z';
    fill(pen, shape, WATER_COLOURS.foam);
    line(pen, shape.slice(0, -1), WATER_COLOURS.near, 2.5);
    fill(
      pen,
      'M-10 2Q2-14 2-36Q10-18 16-24Q20-36 24-54Q24-22 32-20Q36-24 42-30Q34-12 38 2Z',
      '#a5e4fb',
    );
  },
};

const BUBBLE: Drawing = {
  key: 'water bubble',
  box: square(11),
  paint(pen) {
    fill(pen, disc(0, 0, 8), sheer(WHITE, 0.25));
    line(pen, disc(0, 0, 8), WHITE, 2);
  },
};

export function putSplash(put: Put, splash: Splash, tick: number): void {
  if (splash.speed < SPEEDS.least) return;
  const [seconds, strength] = [(tick - splash.tick) / TICKS_PER_SECOND, strengthOf(splash)];
  const { x, y } = splash.at;
  const rise = Math.sin(Math.PI * Math.min(1, Math.sqrt(seconds / (0.3 + 0.3 * strength))));
  for (const side of rise > 0.01 ? [-1, 1] : [])
    put(PLUME, {
      at: { x: x + side * (splash.width / 2 + 60 * seconds), y },
      stretchX: side * (0.5 + 0.6 * strength),
      stretchY: rise * (0.3 + 1.2 * strength),
    });
  for (const piece of upTo(Math.round(3 + 11 * strength))) {
    const luck = (salt: number) => scatter(splash.tick + splash.id + 31 * piece, salt);
    const across = (piece % 2 ? 1 : -1) * luck(1);
    const [vx, up] = [
      across * (90 + 200 * strength),
      (260 + 560 * strength) * (0.55 + 0.45 * luck(2)),
    ];
    const height = (up - (FALL * seconds) / 2) * seconds;
    const from = x + (across * splash.width) / 2;
    const size = (0.45 + 0.4 * strength) * (0.6 + 0.6 * luck(3));
    const shape = { stretchX: size, stretchY: size };
    const rotation = Math.atan2(vx, up - FALL * seconds);
    if (height > 0)
      put(DROP, { ...shape, rotation, at: { x: from + vx * seconds, y: y - height } });
    const depth = Math.sin((Math.PI * seconds) / SPLASH_SECONDS) * (20 + 70 * strength) * luck(4);
    if (depth > 10) put(BUBBLE, { ...shape, at: { x: from, y: y + depth } });
  }
}
