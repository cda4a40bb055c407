import { msg } from '../i18n/words.ts';
import type { Point } from '../maths/point.ts';
import { GAME_PROPS } from './game/props.ts';
import type { PropEntry, PropTraits } from './prop-entry.ts';
import { LIBRARY_PROPS } from './things/library.ts';
import { WORKING_PROPS } from './works/props.ts';

const box = (x: number, y: number): Point => ({ x, y });

const INSTRUMENT = { body: 'scenery', machine: true, instrument: true } as const;

const ENTRIES = {
  ball: {
    label: () => msg('Ball'),
    size: box(64, 64),
    round: true,
    body: 'loose',
    paintable: true,
    plain: true,
  },
  crate: { label: () => msg('Crate'), size: box(96, 96), body: 'loose', plain: true },
  plank: { label: () => msg('Plank'), size: box(320, 24), body: 'loose', plain: true },
  barrel: {
    label: () => msg('Barrel'),
    size: box(104, 104),
    round: true,
    body: 'loose',
    plain: true,
  },
  domino: {
    label: () => msg('Domino'),
    size: box(24, 144),
    body: 'loose',
    paintable: true,
    plain: true,
  },
  /** A beam 24 thick that tips about a pivot at (0, -20), on a triangular stand. */
  seesaw: {
    label: () => msg('See-saw'),
    size: box(448, 96),
    body: 'fixed',
    tilts: {
      pivot: box(0, -20),
      part: { left: -Infinity, top: -Infinity, right: Infinity, bottom: 8 },
    },
  },
  trampoline: { label: () => msg('Trampoline'), size: box(224, 36), body: 'fixed' },
  balloon: {
    label: () => msg('Balloon'),
    size: box(88, 88),
    round: true,
    body: 'loose',
    tie: box(0, 44),
    pops: true,
    paintable: true,
  },
  /** Blows to its right, or to its left when flipped. */
  fan: {
    label: () => msg('Fan'),
    size: box(96, 144),
    body: 'fixed',
    switchable: true,
    points: box(1, 0),
  },
  /** A frame that is passed through, and a seat of 120 by 20 hung 288 below (0, -180). */
  swing: {
    label: () => msg('Swing'),
    size: box(256, 384),
    body: 'fixed',
    tilts: { pivot: box(0, -180), part: { left: -72, top: -160, right: 72, bottom: Infinity } },
  },
  /** A tray from its top down to y = 20, on wheels of radius 26 at (±60, 22). */
  cart: { label: () => msg('Cart'), size: box(208, 96), body: 'loose', paintable: true },
  wheel: {
    label: () => msg('Wheel'),
    size: box(96, 96),
    round: true,
    body: 'loose',
    paintable: true,
    plain: true,
    machine: true,
    wheel: true,
  },
  football: { label: () => msg('Football'), size: box(56, 56), round: true, body: 'loose' },
  beach_ball: { label: () => msg('Beach ball'), size: box(120, 120), round: true, body: 'loose' },
  anvil: { label: () => msg('Anvil'), size: box(128, 80), body: 'loose' },
  pin: { label: () => msg('Skittle'), size: box(36, 112), body: 'loose' },
  /** Open at the top, with sides and a floor 14 thick. */
  basket: {
    label: () => msg('Basket'),
    size: box(176, 112),
    body: 'fixed',
    opening: [box(-74, -56), box(74, -56)],
  },
  /** Open to its left: a crossbar and a back, 14 thick. */
  goal: {
    label: () => msg('Goal'),
    size: box(160, 320),
    body: 'fixed',
    opening: [box(-80, 160), box(-80, -146)],
  },
  /** Whoever steps on it slips and flops. */
  banana: { label: () => msg('Banana skin'), size: box(72, 28), body: 'loose' },
  cake: { label: () => msg('Cake'), size: box(80, 64), body: 'loose' },
  /** Something to tie a rope to. */
  hook: { label: () => msg('Hook'), size: box(40, 40), round: true, body: 'scenery', anchor: true },
  tree: { label: () => msg('Tree'), size: box(288, 448), body: 'scenery' },
  sign: { label: () => msg('Sign'), size: box(256, 224), body: 'scenery' },
  area: {
    label: () => msg('Area'),
    size: box(256, 320),
    body: 'scenery',
    unseen: true,
    watched: true,
    sized: true,
    stretches: true,
  },
  drawn: {
    label: () => msg('Drawing'),
    size: box(128, 128),
    body: 'loose',
    paintable: true,
    plain: true,
    outlined: true,
  },
  /** A child's own, which fills its `size`. */
  picture: {
    label: () => msg('Picture'),
    size: box(128, 128),
    body: 'loose',
    plain: true,
    outlined: true,
    sized: true,
  },
  ...WORKING_PROPS,
  /** As long as its `size`, from its nought on the left. */
  tape: { label: () => msg('Tape'), size: box(408, 48), sized: true, ...INSTRUMENT },
  stopwatch: { label: () => msg('Stopwatch'), size: box(168, 192), ...INSTRUMENT },
  ...GAME_PROPS,
  ...LIBRARY_PROPS,
} as const satisfies Record<string, PropEntry>;

export type PropKind = keyof typeof ENTRIES;

export const PROPS: Readonly<Record<PropKind, PropEntry>> = ENTRIES;

export const hasTrait = (
  prop: { readonly kind: PropKind } | undefined,
  trait: keyof PropTraits,
): boolean => prop !== undefined && PROPS[prop.kind][trait] === true;

export const LAYERS = ['front', 'behind'] as const;
export type Layer = (typeof LAYERS)[number];

/** Its kind's, unless it has been made scenery. */
export const bodyOf = (prop: { kind: PropKind; scenery?: boolean }): PropEntry['body'] =>
  prop.scenery ? 'scenery' : PROPS[prop.kind].body;

export const propName = ({ kind, name }: { kind: PropKind; name?: string }): string =>
  name?.trim() || PROPS[kind].label();

/** All but the library's and a child's pictures: each has art and physics of its own. */
export const TOY_KINDS = (Object.keys(PROPS) as PropKind[]).filter(
  (kind) => !PROPS[kind].tab && kind !== 'picture',
);
