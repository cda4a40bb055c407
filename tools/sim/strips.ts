/** What each film strip shows. Every scene is for a figure that starts at (0, 0), facing right. */
import type { Point } from '../../src/maths/point.ts';
import type { ActionType, ActionValues } from '../../src/scene/actions/registry.ts';
import { STANDING_POSE } from '../../src/scene/body.ts';
import type { Gesture, MoveStyle } from '../../src/scene/choices.ts';
import type { Take } from '../../src/scene/takes.ts';
import type { Joint, Prop, Stickman, Terrain } from '../../src/scene/types.ts';

export type Step = { [Type in ActionType]: { type: Type } & ActionValues<Type> }[ActionType];

export interface Strip {
  readonly queue: readonly Step[];
  /** Which of the ready-made cast it looks like, if not Pip. */
  readonly who?: string;
  /** The tick of the first picture, and the ticks between pictures. */
  readonly from: number;
  readonly every: number;
  readonly terrain?: readonly Omit<Terrain, 'id'>[];
  readonly props?: readonly Omit<Prop, 'id'>[];
  /** The first two props are tied together. */
  readonly roped?: boolean;
  readonly joints?: readonly Omit<Joint, 'id'>[];
  readonly topples?: boolean;
  /** A second figure, with no cards. The pictures are then twice as wide. */
  readonly partner?: Pick<Stickman, 'position' | 'scale' | 'topples'>;
  /** How many more figures fall on it, limp, one after another. */
  readonly dropped?: number;
  /** Where it starts, if not at (0, 0). */
  readonly start?: Point;
  /** The second row faces the other way in the same scene, in place of the mirrored one. */
  readonly turned?: boolean;
  /** How many times the usual width and height each picture takes in. */
  readonly wide?: number;
  /** The picture does not rise with the figure. */
  readonly still?: boolean;
  /** px more that it shows below the feet. */
  readonly below?: number;
  readonly scale?: number;
  readonly species?: Stickman['species'];
  /** What fingers do meanwhile. */
  readonly take?: Take;
}

export const piece = (
  shape: Terrain['shape'],
  x: number,
  y: number,
  width: number,
  height: number,
  flip = false,
) => ({
  shape,
  flip,
  position: { x, y },
  size: { x: width, y: height },
});

export const LEVEL = piece('ground', -2000, 0, 5000, 128);
export const hill = (shape: Terrain['shape'], width: number) => [
  LEVEL,
  piece(shape, 128, -128, width, 128),
  piece(shape, 128 + width, -128, width, 128, true),
];
const cliff = (drop: number) => [
  piece('ground', -600, 0, 800, drop),
  piece('ground', -600, drop, 3000, 128),
];

export const go = (x: number, style: MoveStyle = 'walk', y = -400): Step => ({
  type: 'move_to',
  target: { x, y },
  style,
});
export const act = (gesture: Gesture, duration = 1.5): Step => ({
  type: 'gesture',
  gesture,
  duration,
});
export const BALL = [{ kind: 'ball', position: { x: 90, y: -32 } }] as const;
/** The id that a strip's first prop gets. */
export const PROP_ID = 100;
export const PARTNER_ID = 2;
export const PICK_UP: Step = { type: 'pick_up', prop_id: PROP_ID };
const STAR = {
  ...STANDING_POSE,
  left_hand: { x: 90, y: -270 },
  right_hand: { x: -90, y: -270 },
  right_foot: { x: -120, y: -80 },
};

const CROUCH = { ...STAR, hip: { x: 0, y: -96 }, head: { x: 20, y: -210 } };

/** Swings down from the left, from level with its hook, to the height of the chest. */
const wrecker = (kind: Prop['kind'], rope: number) => ({
  queue: [],
  props: [
    { kind: 'hook', position: { x: -90, y: -190 - rope } },
    { kind, position: { x: -90 - rope, y: -190 - rope } },
  ] as const,
  roped: true,
  turned: true,
  topples: true,
});

export const STRIPS: Readonly<Record<string, Strip>> = {
  walk: { queue: [go(2000)], from: 64, every: 4 },
  run: { queue: [go(2500, 'run')], from: 52, every: 3 },
  cape: { queue: [go(330, 'run')], who: 'Mei', from: 5, every: 6 },
  talk: {
    queue: [
      { type: 'speak', text: 'I went to the woods.', duration: 2 },
      { type: 'speak', text: 'Did you?', duration: 1 },
      { type: 'speak', text: 'It was a huge wolf!', duration: 2 },
      { type: 'think', text: 'Or a dog', duration: 1 },
    ],
    who: 'Zoë',
    from: 26,
    every: 30,
  },
  'start-stop': { queue: [go(190)], from: 0, every: 5 },
  turn: { queue: [go(-600)], from: 0, every: 2 },
  stairs: { queue: [go(1200)], terrain: hill('step', 256), from: 20, every: 13 },
  'stairs-run': { queue: [go(1200, 'run')], terrain: hill('step', 256), from: 16, every: 8 },
  ramp: { queue: [go(1200)], terrain: hill('ramp', 192), from: 22, every: 11 },
  ledge: { queue: [go(1200, 'run')], terrain: cliff(400), from: 24, every: 7 },
  wall: {
    queue: [go(600)],
    terrain: [LEVEL, piece('ground', 180, -300, 200, 300)],
    from: 16,
    every: 5,
  },
  push: {
    queue: [go(900)],
    props: [{ kind: 'crate', position: { x: 240, y: -48 } }],
    from: 16,
    every: 6,
  },
  ice: { queue: [go(700, 'run')], terrain: [{ ...LEVEL, material: 'ice' }], from: 30, every: 11 },
  front: {
    queue: [
      { type: 'turn', facing: 'forward' },
      act('sit', 1.2),
      act('bow', 1),
      act('dance'),
      { type: 'ragdoll' },
      { type: 'recover' },
    ],
    from: 40,
    every: 32,
  },
  flop: { queue: [{ type: 'ragdoll' }], from: 0, every: 5 },
  pile: { queue: [{ type: 'ragdoll' }], dropped: 4, from: 20, every: 8, wide: 2 },
  'get-up': {
    queue: [{ type: 'ragdoll' }, { type: 'wait', duration: 0.5 }, { type: 'recover' }],
    from: 130,
    every: 7,
  },
  'trip-get-up': {
    queue: [
      {
        type: 'pose',
        pose: { ...STANDING_POSE, hip: { x: 50, y: -120 }, head: { x: 160, y: -170 } },
        duration: 0.2,
      },
      { type: 'ragdoll' },
      { type: 'recover' },
    ],
    from: 118,
    every: 8,
  },
  jump: { queue: [{ type: 'jump', target: { x: 400, y: 0 } }], from: 4, every: 6 },
  'wave-point-cheer': {
    queue: [act('wave', 0.6), act('point', 0.6), act('cheer', 0.6)],
    from: 9,
    every: 9,
  },
  dance: { queue: [act('dance', 5)], from: 70, every: 8 },
  'sit-bow': { queue: [act('sit', 1.2), act('bow', 1)], from: 6, every: 10 },
  pose: {
    queue: [
      { type: 'pose', pose: STAR, duration: 0.4 },
      { type: 'turn', facing: 'forward' },
      act('wave'),
    ],
    from: 0,
    every: 5,
  },
  carry: { queue: [PICK_UP, go(300), go(-300, 'run')], props: BALL, from: 8, every: 12 },
  throw: {
    queue: [PICK_UP, { type: 'throw', target: { x: 900, y: -100 } }],
    props: BALL,
    from: 44,
    every: 4,
  },
  'carry-anvil': {
    queue: [PICK_UP, go(400), { type: 'throw', target: { x: 1500, y: 0 } }],
    props: [{ kind: 'anvil', position: { x: 120, y: -40 } }],
    from: 14,
    every: 15,
    wide: 1.3,
  },
  'see-saw': {
    queue: [],
    props: [
      { kind: 'seesaw', position: { x: 170, y: -48 } },
      { kind: 'anvil', position: { x: 340, y: -500 } },
    ],
    start: { x: 0, y: -80 },
    from: 0,
    every: 6,
    wide: 1.6,
  },
  cart: {
    queue: [],
    terrain: [
      LEVEL,
      piece('ramp', -300, -200, 1000, 200, true),
      piece('ground', 900, -40, 600, 40),
    ],
    props: [{ kind: 'cart', position: { x: 0, y: -200 } }],
    start: { x: 0, y: -216 },
    from: 20,
    every: 17,
    wide: 1.3,
  },
  flinch: { ...wrecker('ball', 250), from: 36, every: 3 },
  stagger: { ...wrecker('barrel', 300), from: 40, every: 7 },
  'big-stagger': { ...wrecker('anvil', 200), topples: false, from: 33, every: 7 },
  'knock-down': { ...wrecker('anvil', 400), from: 48, every: 5, wide: 1.6 },
  wind: {
    queue: [],
    props: [{ kind: 'fan', position: { x: -300, y: -80 } }],
    turned: true,
    from: 0,
    every: 6,
  },
  tether: {
    queue: [PICK_UP, go(900)],
    props: [...BALL, { kind: 'hook', position: { x: 90, y: -400 } }],
    roped: true,
    from: 70,
    every: 8,
    wide: 1.6,
  },
  'throw-skittle': {
    queue: [PICK_UP, { type: 'throw', target: { x: 900, y: -100 } }],
    props: [{ kind: 'pin', position: { x: 80, y: -56 } }],
    from: 14,
    every: 6,
  },
  'knee-flip': {
    queue: [CROUCH, { ...CROUCH, bends: { left_knee: true } }].map((pose) => ({
      type: 'pose',
      pose,
      duration: 0.6,
    })),
    from: 32,
    every: 4,
  },
  kick: { queue: [{ type: 'kick', prop_id: PROP_ID }], props: BALL, from: 4, every: 4 },
};
