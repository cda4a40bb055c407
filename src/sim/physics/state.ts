import type { Point } from '../../maths/point.ts';
import type { Id } from '../../scene/types.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import { matter, type Body, type Pairs } from './matter.ts';

/** Seconds. */
export const SUBSTEP = TICK / PHYSICS.substeps;

/** Holds a point of one body to a point of another. */
export interface Joint {
  readonly a: Body;
  readonly b: Body;
  /** From each body's centre, when its angle is 0: see `toLocal`. */
  readonly onA: Point;
  readonly onB: Point;
  /** A rope: px by which the two points may be apart. A pin when absent. */
  readonly slack?: number;
  /** The least and the most of `b.angle - a.angle`. */
  limits?: [number, number];
  /** The share of the spin between the two that is lost in each substep. */
  readonly damping?: number;
}

/** Two bodies that met during the last tick. */
export interface Touch {
  readonly a: Body;
  readonly b: Body;
  readonly at: Point;
  /** Out of `b`, toward `a`. */
  readonly normal: Point;
  /** px/s at which they closed, if they have only just met; else 0. */
  readonly speed: number;
  /** They pressed on each other, and did not pass through. */
  readonly solid: boolean;
}

/** The props' bodies, and the x of each one's sides. */
export interface PropIndex {
  readonly bodies: readonly Body[];
  readonly lefts: readonly number[];
  readonly rights: readonly number[];
}

/** Plain data, with cycles. */
export interface Physics {
  /** px/s². */
  readonly gravity: number;
  /** Kept in order of their left edges. */
  bodies: Body[];
  joints: Joint[];
  readonly pairs: Pairs;
  touches: Touch[];
  /** The solid touches that have a speed. */
  blows: Touch[];
  /** The limp figures that pressed on anything. */
  readonly pressed: Set<Id>;
  /** Made when it is first asked for after a step. */
  propIndex?: PropIndex;
  /** The terrain that has a body for now, by its place in the landscape. */
  readonly terrain: Map<number, { readonly body: Body; neededAt: number }>;
  /** matter's own counter is shared by every world, and results depend on the order of ids. */
  lastBodyId: number;
  substep: number;
}

export const createPhysics = (gravity: number): Physics => ({
  gravity,
  bodies: [],
  joints: [],
  pairs: matter.Pairs.create(),
  touches: [],
  blows: [],
  pressed: new Set(),
  propIndex: undefined,
  terrain: new Map(),
  lastBodyId: 0,
  substep: 0,
});
