/** Figures in a pool that begins 200 px ahead. */
import { act, go, PICK_UP, piece, type Strip } from './strips.ts';

/** The banks are at y = 0, and the surface is `drop` px below them. */
function pool(drop: number, depth = 420, width = 1200) {
  const bed = drop + depth;
  return [
    piece('ground', -800, 0, 1000, bed),
    piece('ground', 200 + width, 0, 1000, bed),
    piece('ground', -800, bed, 2000 + width, 128),
    { ...piece('ground', 200, drop, width, depth), material: 'water' as const },
  ];
}

const LEVEL = { terrain: pool(0), still: true, wide: 1.4, below: 130 };
const AFLOAT = { ...LEVEL, start: { x: 500, y: 170 }, wide: 1.15 };
const NEAR_BANK = { ...AFLOAT, start: { x: 1150, y: 170 }, queue: [go(1700)], wide: 1.4 };
const HIGH_BANK = {
  ...NEAR_BANK,
  terrain: pool(320),
  start: { x: 1250, y: 490 },
  still: false,
  below: 40,
};
const BEACH = [...pool(0, 256), piece('ramp', 200, 0, 512, 256, true)];

const HULL = [
  [-220, -90],
  [-200, -90],
  [-200, 70],
  [200, 70],
  [200, -90],
  [220, -90],
  [220, 90],
  [-220, 90],
] as const;
const BOAT = {
  kind: 'drawn',
  position: { x: 1000, y: -60 },
  outline: HULL.map(([x, y]) => ({ x, y })),
} as const;

export const WATER_STRIPS: Readonly<Record<string, Strip>> = {
  swim: { ...AFLOAT, queue: [go(1300)], from: 70, every: 5 },
  tread: { ...AFLOAT, queue: [], from: 70, every: 6 },
  'swim-turn': { ...AFLOAT, queue: [go(800), go(300)], from: 85, every: 8 },
  dive: { ...LEVEL, queue: [go(1300)], from: 48, every: 9, wide: 1.6 },
  wade: { ...LEVEL, terrain: BEACH, queue: [go(1200)], from: 70, every: 11 },
  'climb-out': { ...NEAR_BANK, from: 62, every: 11 },
  'climb-bank': { ...HIGH_BANK, from: 45, every: 18 },
  'come-round': {
    ...AFLOAT,
    queue: [{ type: 'ragdoll' }, { type: 'recover' }],
    from: 20,
    every: 16,
  },
  'float-asleep': { ...AFLOAT, queue: [act('sleep', 1), act('wave')], from: 20, every: 20 },
  'swim-carry': {
    ...AFLOAT,
    props: [{ kind: 'ball', position: { x: 640, y: 0 } }],
    queue: [PICK_UP, go(1300)],
    from: 20,
    every: 14,
  },
  'swim-fetch': {
    ...AFLOAT,
    props: [{ kind: 'anvil', position: { x: 700, y: 380 } }],
    queue: [PICK_UP, go(1300)],
    from: 50,
    every: 20,
    wide: 1.6,
    below: 330,
  },
  'board-boat': {
    ...AFLOAT,
    props: [BOAT],
    queue: [go(1000, 'walk', 0), go(1700)],
    from: 80,
    every: 34,
    wide: 2.4,
  },
  'board-small-boat': {
    ...AFLOAT,
    props: [{ ...BOAT, position: { x: 700, y: -30 }, scale: 0.4 }],
    queue: [go(700, 'walk', 0)],
    from: 30,
    every: 16,
    wide: 1.6,
  },
  ducked: {
    ...AFLOAT,
    props: [{ kind: 'anvil', position: { x: 505, y: -400 } }],
    queue: [],
    from: 26,
    every: 6,
    wide: 1.6,
    below: 300,
  },
  'dog-swim': {
    ...LEVEL,
    species: 'dog',
    queue: [go(1300)],
    from: 64,
    every: 13,
    wide: 1.2,
    below: 90,
  },
  'dog-climb-bank': {
    ...HIGH_BANK,
    species: 'dog',
    start: { x: 1200, y: 400 },
    from: 30,
    every: 14,
  },
  'hopper-swim': {
    ...NEAR_BANK,
    species: 'drawn_hopper',
    start: { x: 1000, y: 80 },
    from: 10,
    every: 18,
  },
};
