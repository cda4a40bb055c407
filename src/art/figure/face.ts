/** A face about the point between its eyes; the head slides it round. */
import type { Point } from '../../maths/point.ts';
import type { Look } from '../../scene/look.ts';
import type { Expression } from '../../sim/frame.ts';
import { blend, darker, edgeOf, INK, isDark, sheer, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { disc, discs, fill, line, oval, slab, solid, within, type Shape } from '../shapes.ts';

export interface Mood {
  readonly expression: Expression;
  readonly blinking: boolean;
  /** -1 for eyes that look up, and 1 for down. */
  readonly gaze?: number;
  /** How far speech holds the mouth open, from 0 to `WIDEST_MOUTH`; absent when silent. */
  readonly mouth?: number;
}

export const WIDEST_MOUTH = 3;
const EYE_SPACING = 12;
const FRAMES = '#19b3c9';

/** Each paints the eye on the right of the picture about its own centre, given where its pupil is; the other is its mirror. */
const EYES = {
  open(pen: Pen, _: string, { x, y }: Point) {
    fill(pen, oval(0, 0, 6.6, 7.8), WHITE);
    fill(pen, oval(x, 0.3 + y, 4.6, 5.8 - Math.abs(y) / 4), INK);
    fill(pen, disc(x + Math.sign(x) * 1.5, y - 2, 1.8), WHITE);
  },
  wide(pen: Pen, _: string, { x, y }: Point) {
    fill(pen, oval(0, -1, 8, 9.5), WHITE);
    line(pen, oval(0, -1, 8, 9.5), INK, 1.5);
    fill(pen, disc(x, y - 1, 3.4), INK);
  },
  shut: (pen: Pen, ink: string) => line(pen, 'M-5.5 1q5.5 5 11 0', ink),
  smiling: (pen: Pen, ink: string) => line(pen, 'M-5.5 2q5.5-9 11 0', ink, 3.4),
  screwed: (pen: Pen, ink: string) => line(pen, 'M5-5-4 0 5 4', ink, 3.2),
  spiral(pen: Pen) {
    fill(pen, disc(0, 0, 8.5), WHITE);
    line(pen, 'M0 0a1.5 1.5 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a5 5 0 0 1 10 0', INK, 2);
  },
};

function openMouth(pen: Pen, shape: Shape): void {
  fill(pen, shape, '#6b1f3a');
  within(pen, shape, () => {
    fill(pen, oval(0, 27, 7, 6), '#ff7d8f');
    fill(pen, slab(-12, 9, 24, 6.5), WHITE);
  });
  line(pen, shape, INK, 2);
}

const curve = (shape: string) => (pen: Pen, ink: string) => line(pen, shape, ink, 2.8);

interface Face {
  readonly eyes: keyof typeof EYES;
  readonly brow?: string;
  readonly mouth: (pen: Pen, ink: string) => void;
  readonly isAgape?: boolean;
  readonly extra?: (pen: Pen) => void;
}

const agape = (shape: string) => ({ isAgape: true, mouth: (pen: Pen) => openMouth(pen, shape) });

const drop = (x: number, y: number) => (pen: Pen) =>
  fill(pen, `M${x} ${y}c7 9 3 12 0 12s-7-3 0-12Z`, '#5cc4ff');

const FACES: Readonly<Record<Expression, Face>> = {
  plain: { eyes: 'open', mouth: curve('M-7 15q7 7 14 0') },
  happy: { eyes: 'smiling', ...agape('M-11 12H11C11 30-11 30-11 12Z') },
  sad: {
    eyes: 'open',
    brow: 'M-5-13q4 3 11 4',
    mouth: curve('M-7 21q7-8 14 0'),
    extra: drop(-17, 7),
  },
  cross: { eyes: 'open', brow: 'M-7-5 7-11', mouth: curve('M-7 20q7-5 14 0') },
  surprised: {
    eyes: 'wide',
    brow: 'M-5-15q5-3 10 0',
    ...agape('M-5.5 21a5.5 7 0 1 0 11 0a5.5 7 0 1 0-11 0Z'),
  },
  asleep: { eyes: 'shut', mouth: (pen) => fill(pen, oval(0, 19, 3.2, 3.8), '#6b1f3a') },
  ouch: { eyes: 'screwed', ...agape('M-10 25C-11 8 11 8 10 25Q0 22-10 25Z') },
  laughing: {
    eyes: 'screwed',
    ...agape('M-14 10Q0 13 14 10C14 35-14 35-14 10Z'),
  },
  crying: {
    eyes: 'shut',
    brow: 'M-6-12q5 4 12 5',
    ...agape('M-12 28C-13 7 13 7 12 28Q0 24-12 28Z'),
    extra: (pen) => eachEye(pen, () => line(pen, 'M3 6q4 7 3 17', '#5cc4ff', 4.5)),
  },
  yawning: { eyes: 'shut', ...agape('M-7.5 21a7.5 10 0 1 0 15 0a7.5 10 0 1 0-15 0Z') },
  dizzy: { eyes: 'spiral', mouth: curve('M-10 19q2.5-4 5 0t5 0t5 0t5 0') },
  effort: {
    eyes: 'open',
    brow: 'M-6-7 6-10',
    mouth(pen) {
      fill(pen, slab(-10, 14, 20, 9, 4), WHITE);
      line(pen, slab(-10, 14, 20, 9, 4), INK, 2);
      line(pen, 'M-3.5 14v9M3.5 14v9', INK, 1.2);
    },
    extra: drop(-27, -12),
  },
};

function eachEye(pen: Pen, paint: (side: number) => void): void {
  for (const side of [-1, 1]) {
    pen.save();
    pen.translate(side * EYE_SPACING, 0);
    pen.scale(side, 1);
    paint(side);
    pen.restore();
  }
}

type Layer = (pen: Pen, look: Look) => void;

const FEATURE_STYLES: Readonly<Record<Look['face'], { under?: Layer; over?: Layer; lip?: Layer }>> =
  {
    plain: {},
    freckles: {
      under: (pen, { skin }) =>
        eachEye(pen, () => {
          const dots = discs([
            [1, 11, 1.3],
            [6, 9.5, 1.3],
            [6, 14, 1.3],
            [10.5, 11, 1.2],
          ]);
          fill(pen, dots, darker(skin, 0.45));
        }),
    },
    glasses: {
      over: (pen) =>
        eachEye(pen, () => {
          line(pen, disc(0, 0, 10.5), FRAMES, 2.8);
          line(pen, 'M-12-2h1', FRAMES, 2.8);
        }),
    },
    lashes: { over: (pen) => eachEye(pen, () => line(pen, 'M5.5-3l4-2M3.5-6l3-3.5', INK, 2)) },
    moustache: {
      lip: (pen, { hair_colour: colour }) => {
        const shape = 'M0 9C8 4 12 14 20 10C18 20 6 19 0 13C-6 19-18 20-20 10C-12 14-8 4 0 9Z';
        fill(pen, shape, colour);
        line(pen, shape, edgeOf(colour), 1.8);
      },
    },
    mask: {
      under: (pen, { clothes_colour: cloth }) =>
        solid(pen, 'M-50-8Q-14-16 0-8Q14-16 40-8V5Q14 16 0 6Q-14 16-50 3Z', cloth),
    },
  };

/** The colour of lines that are drawn on this one. */
export const inkOn = (colour: string): string =>
  isDark(colour) ? WHITE : blend(edgeOf(colour), '#1a1230', 0.75);

export const isAgape = ({ mouth, expression }: Mood): boolean =>
  mouth === undefined ? FACES[expression].isAgape === true : mouth > 0;

export function paintCheeks(pen: Pen, look: Look, mood: Mood, head: Shape): void {
  within(pen, head, () => {
    const blush = sheer('#ff5f6d', mood.expression === 'cross' ? 0.55 : 0.28);
    eachEye(pen, () => fill(pen, oval(7, 12, 6.5, 4.5), blush));
    FEATURE_STYLES[look.face].under?.(pen, look);
  });
}

export function paintMouth(pen: Pen, mood: Mood, ink: string): void {
  if (mood.mouth)
    openMouth(pen, `M-8 14Q0 12 8 14c1 ${3 + mood.mouth * 5}-17 ${3 + mood.mouth * 5}-16 0Z`);
  else FACES[mood.mouth === 0 ? 'plain' : mood.expression].mouth(pen, ink);
}

export const paintLip = (pen: Pen, look: Look): void => FEATURE_STYLES[look.face].lip?.(pen, look);

/** With their brows, glasses and tears. */
export function paintEyes(pen: Pen, look: Look, mood: Mood, ink: string, turn: number): void {
  const face = FACES[mood.expression];
  const eyes = mood.blinking && face.eyes === 'open' ? 'shut' : face.eyes;
  eachEye(pen, (side) => {
    EYES[eyes](pen, ink, { x: side * (0.4 + 1.5 * turn), y: 2.6 * (mood.gaze ?? 0) });
    if (face.brow) line(pen, face.brow, ink);
  });
  FEATURE_STYLES[look.face].over?.(pen, look);
  face.extra?.(pen);
}

export function paintFace(pen: Pen, look: Look, mood: Mood, head: Shape, turn: number): void {
  const ink = inkOn(look.skin);
  paintCheeks(pen, look, mood, head);
  paintMouth(pen, mood, ink);
  paintLip(pen, look);
  paintEyes(pen, look, mood, ink, turn);
}
