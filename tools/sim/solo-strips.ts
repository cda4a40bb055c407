/** The strips of magic, and of somersaults, climbs, feelings and sizes. */
import { act, BALL, go, hill, LEVEL, PICK_UP, piece, type Step, type Strip } from './strips.ts';

const GROW: Step = { type: 'resize', size: 'grow' };
const SHRINK: Step = { type: 'resize', size: 'shrink' };
const climbing = (height: number, from: number, every: number, wide: number): Strip => ({
  queue: [{ type: 'climb' }],
  terrain: [LEVEL, piece('ground', 64, -height, 400, height)],
  ...{ from, every, wide, still: true },
});

export const SOLO_STRIPS: Readonly<Record<string, Strip>> = {
  flip: { queue: [{ type: 'flip' }], from: 10, every: 8, still: true, wide: 1.4 },
  'flip-across': {
    queue: [{ type: 'flip', target: { x: 500, y: 0 } }],
    from: 28,
    every: 5,
    still: true,
    wide: 1.4,
  },
  sneak: { queue: [{ type: 'sneak', target: { x: 900, y: 0 } }], from: 60, every: 4 },
  climb: climbing(400, 30, 14, 1.8),
  'climb-low': climbing(192, 14, 8, 1.3),
  'climb-crate': {
    ...climbing(0, 14, 7, 1.1),
    terrain: [LEVEL],
    props: [{ kind: 'crate', position: { x: 110, y: -48 } }],
  },
  'climb-too-high': climbing(640, 14, 8, 1.3),
  sleep: { queue: [act('sleep', 0.3), go(200)], from: 16, every: 16, wide: 1.2 },
  laugh: { queue: [act('laugh', 3)], from: 10, every: 10 },
  cry: { queue: [act('cry', 3)], from: 10, every: 12 },
  'feelings-front': {
    queue: [{ type: 'turn', facing: 'forward' }, act('laugh', 2), act('cry', 2.5)],
    from: 40,
    every: 20,
  },
  grow: { queue: [GROW], from: 2, every: 9, wide: 2 },
  shrink: { queue: [SHRINK], from: 2, every: 9 },
  'tiny-stairs': {
    queue: [SHRINK, SHRINK, go(400)],
    terrain: hill('step', 256),
    from: 225,
    every: 4,
    wide: 0.8,
  },
  'giant-run': { queue: [GROW, GROW, go(2000, 'run')], from: 240, every: 9, wide: 3 },
  'sleep-slope': {
    queue: [go(250), act('sleep', 1), { type: 'turn', facing: 'left' }, act('sleep', 1)],
    terrain: hill('ramp', 256),
    from: 110,
    every: 32,
    wide: 1.2,
  },
  'climb-holding': {
    ...climbing(320, 60, 13, 1.6),
    queue: [PICK_UP, { type: 'climb' }],
    props: [{ kind: 'ball', position: { x: -90, y: -32 } }],
  },
  puff: { queue: [{ type: 'effect', effect: 'puff' }], from: 3, every: 4, wide: 1.2 },
  sparkle: {
    queue: [{ type: 'effect', effect: 'sparkle' }, go(300)],
    from: 6,
    every: 7,
    wide: 1.2,
  },
  confetti: { queue: [{ type: 'effect', effect: 'confetti' }], from: 4, every: 14, wide: 1.8 },
  bang: {
    queue: [
      { type: 'wait', duration: 0.2 },
      { type: 'effect', effect: 'bang', target: { x: 200, y: -20 } },
    ],
    props: [{ kind: 'crate', position: { x: 330, y: -48 } }, ...BALL],
    ...{ topples: true, still: true, from: 15, every: 4, wide: 2.6 },
  },
};
