/** Film strips of what fingers do. */
import { smooth } from '../../src/maths/easing.ts';
import { add, times, type Point } from '../../src/maths/point.ts';
import { upTo } from '../../src/maths/scatter.ts';
import type { Take } from '../../src/scene/takes.ts';
import { act, go, PROP_ID, type Strip } from './strips.ts';

const PIP = 1;
const [HEAD, FOOT] = [
  { x: 6, y: -270 },
  { x: 22, y: -6 },
];
const HANDS = [
  { x: 28, y: -124 },
  { x: -24, y: -124 },
] as const;

/** From tick 2, a finger takes a point so far in so many ticks. */
const lift = (at: Point, by: Point, ticks = 40, finger = 0, id = PIP, ease = smooth): Take => [
  { tick: 2, type: 'grab', id, finger, at },
  ...upTo(ticks).map((step) => ({
    ...{ tick: 3 + step, type: 'drag' as const, finger },
    at: add(at, times(by, ease((step + 1) / ticks))),
  })),
];
const GOAT_LIFT = lift({ x: -50, y: -10 }, { x: 0, y: -400 }, 28);
const taps = (id: number, ...ticks: number[]): Take =>
  ticks.map((tick) => ({ tick, type: 'tap', id }));

const dangling = (take: Take): Strip => ({
  queue: [],
  take,
  from: 6,
  every: 9,
  wide: 1.4,
  still: true,
});
const poked = (take: Take, from: number, every: number): Strip => ({
  queue: [],
  take,
  from,
  every,
});
const pokedProp = (kind: 'ball' | 'crate' | 'anvil' | 'tree', y: number): Strip => ({
  ...poked(taps(PROP_ID, 1), 0, 3),
  ...{ props: [{ kind, position: { x: 130, y } }], wide: 1.5 },
});

export const TOUCH_STRIPS: Readonly<Record<string, Strip>> = {
  'dangle-hand': dangling(lift(HANDS[0], { x: 0, y: -330 })),
  'goat-dangle': { ...dangling(GOAT_LIFT), species: 'goat' },
  'goat-get-up': {
    ...{ queue: [], species: 'goat', from: 140, every: 9, wide: 1.1, still: true },
    take: [...GOAT_LIFT, { tick: 80, type: 'release', finger: 0 }],
  },
  'dangle-foot': dangling(lift(FOOT, { x: 0, y: -420 })),
  'dangle-head': dangling(lift(HEAD, { x: 0, y: -150 })),
  'two-hands': dangling([
    ...lift(HANDS[0], { x: 130, y: -280 }),
    ...lift(HANDS[1], { x: -130, y: -280 }, 40, 1),
  ]),
  fling: {
    queue: [go(2000)],
    take: [
      ...lift(HEAD, { x: 130, y: -130 }, 16, 0, PIP, (share) => share * share),
      { tick: 19, type: 'release', finger: 0 },
    ],
    ...{ from: 8, every: 18, wide: 1.6, still: true },
  },
  'poke-flinch': poked(taps(PIP, 1), 0, 4),
  'poke-look': poked(taps(PIP, 1, 100), 100, 8),
  'poke-giggle': poked(taps(PIP, 1, 100, 200), 200, 6),
  'poke-walker': { ...poked(taps(PIP, 20, 70, 160), 24, 17), queue: [go(2000)] },
  'poke-sleeper': { ...poked(taps(PIP, 200), 198, 5), queue: [act('sleep', 9)] },
  'poke-limp': { ...poked(taps(PIP, 130), 128, 3), queue: [{ type: 'ragdoll' }] },
  'poke-ball': pokedProp('ball', -32),
  'poke-crate': pokedProp('crate', -48),
  'poke-anvil': pokedProp('anvil', -40),
  'poke-tree': pokedProp('tree', -224),
};
