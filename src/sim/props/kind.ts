/** The words in which a kind of prop is described. Places are in its own drawing, at scale 1. */
import { cornersOf } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import type { Stuff } from '../physics/bodies.ts';
import type { Shape } from '../physics/shapes.ts';
import type { Field, JointKinds } from '../physics/state.ts';

/** One body. With no `shapes` it fills the prop's box, and with no `mass` it is fixed. */
export interface BodyPart extends Stuff {
  readonly shapes?: readonly Shape[];
  /** Its `grip` as a place in the drawing, for one whose centre of mass is not known. */
  readonly handle?: Point;
  /** Its holds, the largest first: see `holdsOf`. */
  readonly hollows?: readonly Polygon[];
  /** How many ways up it floats, one being as it is drawn. It lies as its shape makes it when absent. */
  readonly uprights?: number;
}

/** `a` and `b` are places in the list of parts. With no `a`, it is pinned to the background. */
export type Pin = JointKinds['pin'] & Readonly<{ a?: number; b: number; at: Point }>;

export interface Kind {
  /** The one that moves, if any does, is first. */
  readonly parts: readonly BodyPart[];
  readonly pins?: readonly Pin[];
  readonly regions?: readonly (Field & { readonly corners: Polygon })[];
  /** What its drawing's moving part shows: see `PropFrame.motion`. */
  readonly shows?: 'tilt' | 'wheels' | 'blades' | 'press' | 'belt' | 'field' | 'cap' | 'recoil';
  /** px/s at which its top carries things to its right. */
  readonly belt?: number;
  /** It pulls iron with up to `pull` times the iron's weight on Earth, fading to nothing at `reach` px. */
  readonly attracts?: { readonly pull: number; readonly reach: number };
  /** The mass that presses it. */
  readonly pressedBy?: number;
  /** It floats knot down. On a rope it pulls `pull` times its weight, and less as it nears `rise` px/s. */
  readonly floats?: { readonly pull: number; readonly rise: number };
  /** Whoever treads on it flops. */
  readonly slippery?: boolean;
  /** A rider swings it, with this share of gravity, until it goes this many radians to each side. */
  readonly pumped?: { readonly strength: number; readonly height: number };
}

export const slab = (left: number, top: number, right: number, bottom: number) => ({
  corners: cornersOf({ left, top, right, bottom }),
});

/** Convex and clockwise. */
export const polygon = (...corners: [number, number][]) => ({
  corners: corners.map(([x, y]) => ({ x, y })),
});
