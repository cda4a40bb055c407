/** What the simulation shows of itself at one tick: read-only plain data, all that is drawn. */
import type { Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { EffectName } from '../scene/actions/effect.ts';
import type { Facing } from '../scene/body.ts';
import type { Face } from '../scene/choices.ts';
import type { FightingPart, TradeName } from '../scene/game/parts.ts';
import type { Dot, Measures } from '../scene/measuring/timings.ts';
import { CREW, crewNameOf } from '../scene/script/rows.ts';
import {
  JOINT_NAMES,
  type FootName,
  type JointName,
  type RestName,
} from '../scene/skeleton/plans.ts';
import { PERSON, type Skeleton } from '../scene/skeleton/skeleton.ts';
import { onTrunk } from '../scene/skeleton/sockets.ts';
import type { Id } from '../scene/types.ts';
import type { CrewFrame, RowProgress } from './crew-frame.ts';
import type { Manner } from './manner.ts';

export const TICKS_PER_SECOND = 60;

export { JOINT_NAMES, type JointName };

/** World points. `head` is the head's centre; a foot is the end of the shin, which rests on the ground. */
export type Joints = Readonly<Record<JointName, Point>>;

export type Side = 'left' | 'right';
export type RigState = 'animated' | 'ragdoll' | 'recovering';

/** A face that the figure was told to make, or one that what is happening to it calls for. */
export type Expression = Face | 'ouch' | 'dizzy' | 'effort' | 'laughing' | 'crying' | 'yawning';

export interface SpeechFrame {
  readonly kind: 'speak' | 'think';
  readonly text: string;
  /** Seconds since it began, and in all. */
  readonly age: number;
  readonly duration: number;
  readonly recording?: string;
}

export interface FigureFrame {
  readonly id: Id;
  readonly state: RigState;
  readonly facing: Facing;
  /** How it is seen, from -1 (left) through 0 (forward) to 1 (right); in between during a turn. A listener's can differ from its `facing`. */
  readonly turn: number;
  /** Its size now. It begins at the figure's own `scale`, and cards can change it. */
  readonly scale: number;
  readonly position: Point;
  readonly joints: Joints;
  /** Absent for a person of the usual proportions, as `breadth` is. */
  readonly skeleton?: Skeleton;
  /** How its width is laid out: 1 as it rests, -1 mirrored, between them in a turn, and beyond them in a squash. */
  readonly breadth?: number;
  /** The feet that bear weight. */
  readonly support: readonly FootName[];
  /** Each shoe's turn about its foot point: radians clockwise on screen, 0 when flat and level. */
  readonly shoeTilt: Readonly<Record<Side, number>>;
  /** Radians clockwise on screen, 0 when upright. */
  readonly headTilt: number;
  readonly expression: Expression;
  readonly manner?: Manner;
  readonly speech?: SpeechFrame;
  /** The hand that has a foam sword. */
  readonly sword?: Side;
  /** The place in its queue: earlier cards are done, and this one is running if `busy`. */
  readonly queueIndex: number;
  readonly busy: boolean;
  /** It is not in the world, and is not drawn. */
  readonly out: boolean;
  /** It has yet to come in, or has left, and can still be heard. In the editor it is not `out`. */
  readonly hidden?: boolean;
}

export const skeletonIn = ({ skeleton }: Pick<FigureFrame, 'skeleton'>): Skeleton =>
  skeleton ?? PERSON;

/** Where a limb leaves its trunk. */
export function socketIn(
  figure: Pick<FigureFrame, 'skeleton' | 'joints' | 'breadth' | 'scale'>,
  name: RestName,
): Point {
  const { joints, breadth = 1, scale } = figure;
  return onTrunk(skeletonIn(figure), { hip: joints.hip, neck: joints.neck, breadth, scale }, name);
}

/** Where its head is but for acting. Words and the camera go by this, and so do not bob as it talks. */
export const steadyHeadOf = ({ joints: { head }, manner }: FigureFrame): Point =>
  manner ? { x: head.x - manner.headX, y: head.y - manner.headY } : head;

export interface PropFrame {
  readonly id: Id;
  readonly position: Point;
  readonly rotation: number;
  /**
   * Its one moving part. Radians clockwise in its own unflipped drawing for a see-saw's beam, a
   * swing's ropes, a cart's wheels and a fan's blades; 0 to 1 for how far a trampoline or a button is
   * pressed, a cannon has kicked back, a magnet is on, or a hollow drawing is full of water;
   * px that a conveyor's belt has gone since it last turned round, below zero while it is reversed.
   */
  readonly motion: number;
  readonly hidden: boolean;
  readonly heldBy?: Id;
}

export interface EffectFrame {
  readonly effect: EffectName;
  /** The tick on which it began. */
  readonly since: number;
  readonly at: Point;
  /** 1 for a figure of scale 1. */
  readonly size: number;
  /** The figure or prop that it is on, unless it is at a place. */
  readonly onId?: Id;
}

/** How long each is seen. */
export const EFFECT_TICKS: Readonly<Record<EffectName, number>> = {
  puff: 54,
  sparkle: 96,
  confetti: 170,
  bang: 54,
};

export type HeroState = 'ground' | 'air' | 'bonking' | 'hurt' | 'out';
export type RivalState = 'idle' | 'chase' | 'wind_up' | 'swing' | 'recover' | 'hurt' | 'out';
export type FighterState = HeroState | RivalState;

/** A Hero, a Rival or a Boss. `since` and `safeUntil` are ticks. */
export interface FighterFrame {
  readonly id: Id;
  readonly part: FightingPart;
  readonly state: FighterState;
  readonly since: number;
  readonly safeUntil: number;
  readonly hearts: number;
  readonly mostHearts: number;
  readonly shield: number;
  /** px from its middle to where its bat lands. */
  readonly reach: number;
}

/** What a trade card compares. */
export type Strengths = Readonly<Record<'hearts' | 'bonk' | 'luck' | 'shield', number>>;

export interface OfferFrame {
  readonly trade: TradeName;
  readonly since: number;
  readonly before: Strengths;
  /** Absent when the Hero cannot pay. */
  readonly after?: Strengths;
}

export interface DamageStep {
  readonly name: 'base' | 'added' | 'multiplied' | 'conditional' | 'lucky' | 'capped' | 'shield';
  readonly total: number;
}

export type Outcome = 'won' | 'lost';

export interface GameFrame {
  readonly fighters: readonly FighterFrame[];
  readonly score: number;
  readonly offer?: OfferFrame;
  readonly result?: { readonly outcome: Outcome; readonly since: number };
  readonly lastHit?: { readonly id: Id; readonly steps: readonly DamageStep[] };
}

/** A finger that has hold of a figure or a prop. */
export interface HoldFrame {
  readonly finger: number;
  readonly id: Id;
  /** The point that is held, where it is now. */
  readonly at: Point;
  /** Where the finger is. */
  readonly to: Point;
}

/** Figures and props are in the order of the scene. Ropes and joints go by where their props are. */
export interface Frame {
  readonly tick: number;
  readonly figures: readonly FigureFrame[];
  readonly props: readonly PropFrame[];
  /** Only in a run of a game. */
  readonly game?: GameFrame;
  /** Only once the narrator or the camera has done something. */
  readonly crew?: CrewFrame;
  /** Only once a card or a rule has made one. */
  readonly effects?: readonly EffectFrame[];
  /** The joints and ropes that have been cut. Only once one has. */
  readonly cut?: readonly Id[];
  /** Only while a finger holds something. */
  readonly holds?: readonly HoldFrame[];
  /** Only in a run in which something has a trail. A film adds all the `dots` so far. */
  readonly measures?: Measures;
  readonly dots?: readonly Dot[];
  /** Bubbles to draw in place of what these figures are saying, which changes too fast to be shown. */
  readonly bubbles?: ReadonlyMap<Id, SpeechFrame>;
}

/** What each figure is saying or thinking, and what the narrator is saying, by their ids. */
export function linesIn({ figures, crew, tick }: Frame): Map<Id, SpeechFrame> {
  const lines = new Map<Id, SpeechFrame>();
  const told = crew?.narrator.line;
  if (told) {
    const { since, ...line } = told;
    lines.set(CREW.narrator.id, { ...line, kind: 'speak', age: (tick - since) / TICKS_PER_SECOND });
  }
  for (const { id, speech } of figures) if (speech) lines.set(id, speech);
  return lines;
}

/** How far a figure, the narrator or the camera has got with its cards. */
export function progressIn({ figures, crew }: Frame, rowId: Id): RowProgress {
  const name = crewNameOf(rowId);
  const row = name ? crew?.[name] : figures.find(({ id }) => id === rowId);
  return row ?? { queueIndex: 0, busy: false };
}

/** What the grown-ups' inspector draws over the stage. */
export interface Inspection {
  readonly colliders: readonly {
    readonly kind: 'terrain' | 'prop' | 'figure' | 'ragdoll' | 'sensor';
    readonly corners: readonly Point[];
  }[];
  readonly pins: readonly Point[];
  /** In a game: what hurts, and what can be hurt. */
  readonly boxes?: Readonly<Record<'hit' | 'hurt', readonly Box[]>>;
  readonly bodyCount: number;
  readonly jointCount: number;
}
