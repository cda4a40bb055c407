/** A body is matter's, which holds its shape and its place, with two records of ours. */
import type { Box } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { Material } from '../../scene/terrain.ts';
import type { Id } from '../../scene/types.ts';
import type { MatterBody } from './matter.ts';

/** What a body is made of, beside matter's `friction`, `restitution` and `frictionAir`. */
export interface Traits {
  /** What feet take it for. */
  material?: Material;
  /** As a share of the world's. Negative floats. */
  gravity: number;
  /** Its bounce off another that has one too. The lesser of the two counts. */
  mutualBounce: number;
  /** The share of any bounce off it that it takes away. */
  padding: number;
  /** px/s at which its surface throws a thing that has not been thrown since it last landed. */
  launch?: Point;
  /** px/s at which its surface moves clockwise, as a belt's does. */
  belt: number;
  /** The share of its load with which it holds back a thing that rolls on it. */
  rollingResistance: number;
  /** For a circle: what that share is multiplied by. */
  rollingDrag: number;
  /** The share of its spin that it loses in a second. */
  spinDrag: number;
  /** The most force with which an upright figure can push it. */
  givesWayAt: number;
  /** From its centre, at angle 0: where a hand holds it. */
  grip?: Point;
  /** Walkers cannot push it. */
  heavy: boolean;
  /** Figures can land on it even while it moves. */
  deck: boolean;
  sleeps: boolean;
  meetsTerrain: boolean;
}

export interface Tag extends Traits {
  readonly kind: 'terrain' | 'prop' | 'figure' | 'limb' | 'ragdoll';
  /** The prop or figure that it belongs to; 0 for terrain. Bodies of one thing never meet. */
  readonly id: Id;
  readonly group: Group;
  /** Things that it only touches: they pass through each other. */
  passes: readonly Id[];
  /** The ids of the bodies that a joint keeps it from meeting. */
  readonly joined: number[];
  /** The figure that carries it. Clearing this takes it out of that figure's hands. */
  heldBy?: Id;
  /** px from its centre to its farthest corner. */
  radius: number;
  /** Ticks for which it has been still. */
  still: number;
  /** Where it was when it last moved far, the ticks since, and the ticks since it woke. */
  readonly calm: { x: number; y: number; angle: number; ticks: number; awake: number };
  /** While it sleeps: all that fell asleep with it, and wake with it. */
  island?: readonly Body[];
  /** The box that it will stay in for a while, and whether that is new. */
  readonly range: Range;
  /** How many other loose bodies are deep inside it. */
  crowding: number;
}

export type Range = { -readonly [Side in keyof Box]: number } & { isNew: boolean };

/** The bodies of one prop or figure. */
export interface Group {
  readonly id: Id;
  bodies: Body[];
  readonly range: Range;
  /** Limp figures that it was inside when it flopped. They pass through it until they are clear. */
  readonly tangled: Set<Id>;
  /** A surface has launched it since it last landed. */
  isLaunched: boolean;
  /** The last tick on which any of its bodies pressed on anything. */
  pressedAt: number;
}

/** What the solver moves, in px, radians and seconds. matter's body follows whenever it is needed. */
export interface BodyState {
  vx: number;
  vy: number;
  spin: number;
  inverseMass: number;
  inverseInertia: number;
  x: number;
  y: number;
  angle: number;
  /** Force and torque for the coming tick. */
  forceX: number;
  forceY: number;
  torque: number;
  /** px for each radian that its outline moves in a turn, which for a circle is none. */
  reach: number;
  /** px that its outline can have gone in all, by the end of this substep, and before its range is stale. */
  travel: number;
  travelSoon: number;
  rangeEnds: number;
  /** Its place among the bodies that are awake, or -1. */
  slot: number;
}

export interface Body extends MatterBody {
  tag: Tag;
  state: BodyState;
  parts: Body[];
}

const newRange = (): Range => ({ left: 0, top: 0, right: 0, bottom: 0, isNew: true });

export const newGroup = (id: Id): Group => ({
  id,
  bodies: [],
  range: newRange(),
  tangled: new Set(),
  isLaunched: false,
  pressedAt: -1,
});

export const newTag = (kind: Tag['kind'], group: Group): Tag => ({
  kind,
  id: group.id,
  group,
  material: undefined,
  gravity: 1,
  mutualBounce: 0,
  padding: 0,
  launch: undefined,
  belt: 0,
  rollingResistance: 0.025,
  rollingDrag: 0,
  spinDrag: 0,
  givesWayAt: Infinity,
  grip: undefined,
  heavy: false,
  deck: false,
  sleeps: true,
  meetsTerrain: true,
  passes: [],
  joined: [],
  heldBy: undefined,
  radius: 0,
  still: 0,
  calm: { x: 0, y: 0, angle: 0, ticks: 0, awake: 0 },
  island: undefined,
  range: newRange(),
  crowding: 0,
});

export const newBodyState = (x: number, y: number): BodyState => ({
  vx: 0,
  vy: 0,
  spin: 0,
  inverseMass: 0,
  inverseInertia: 0,
  x,
  y,
  angle: 0,
  forceX: 0,
  forceY: 0,
  torque: 0,
  reach: 0,
  travel: 0,
  travelSoon: 0,
  rangeEnds: 0,
  slot: -1,
});
