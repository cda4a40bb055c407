import type { Point } from '../../../maths/point.ts';
import type { Bends, Facing } from '../../../scene/body.ts';
import type { Skeleton } from '../../../scene/skeleton/skeleton.ts';
import type { Material } from '../../../scene/terrain.ts';
import type { Id } from '../../../scene/types.ts';
import type { Joints, Side } from '../../frame.ts';
import type { GaitName } from '../../tuning.ts';
import type { Posed } from '../four-legs/stance.ts';
import type { Fours } from '../four-legs/state.ts';
import type { Hopping } from '../no-legs/state.ts';
import type { Bend } from '../skeleton.ts';
import type { Stance, UpperBody } from '../stance.ts';
import type { Foot } from './foot.ts';

/** What the figure is asked to do on this tick, by a move or by a player's thumb. */
export interface Steering {
  readonly direction: -1 | 0 | 1;
  readonly style: GaitName;
  /** The x at which to stop exactly. */
  readonly stopAt?: number;
  /** A share of the style's pace. */
  readonly pace?: number;
}

/** What an action asks of the body on this tick. */
export interface Wish {
  readonly stance: Partial<Stance>;
  /** What an animal does instead. Without it, an animal echoes the stance. */
  readonly fours?: Posed;
  /** The feet go exactly where the stance has them, and do not wait their turn to step. */
  readonly sliding?: boolean;
  /** It is off the ground and held up by its hands, with its position here. */
  readonly hangsAt?: Point;
  /** It sits or lies, and so floats even where it could stand. */
  readonly lies?: boolean;
  readonly facing?: Facing;
  /** As seen on screen. The figure's own when absent. */
  readonly knees?: Readonly<Record<Side, Bend>>;
}

/** What the body is to do on this tick. */
export interface Direction {
  readonly steering?: Steering;
  readonly wish?: Wish;
}

export interface Somersault {
  /** 1 is forward, and -1 backward. */
  readonly way: number;
  readonly ticks: number;
  age: number;
}

export interface Flight {
  /** px/s downward. */
  fall: number;
  /** The y of its highest point. */
  peak: number;
  /** The x at which a jump is to come down. */
  aim?: number;
  /** Thrown up by something springy, so it can be steered. */
  readonly sprung?: boolean;
  /** It did not mean to leave the ground. */
  readonly startled?: boolean;
  /** Head first, into water. */
  readonly dives?: boolean;
  /** The way down the steep face on which it is sliding. */
  sliding?: number;
  somersault?: Somersault;
}

/** Out of its depth. Its position is under the surface by its draught: see `water/depth.ts`. */
export interface Afloat {
  /** px/s downward. */
  fall: number;
  /** From 0 to 1: how far it is stretched out to swim, and to go head first under water. */
  stroking: number;
  gliding: number;
  /** Through a stroke with each arm, from 0 to 1. */
  phase: number;
  /** The y that it swims down to, and the ticks for which it still does. */
  dive?: { readonly y: number; ticks: number };
}

/** The crouch after a fall. */
export interface Landing {
  /** The ticks that are left, of how many. */
  left: number;
  readonly ticks: number;
  /** From 0 to 1. */
  readonly depth: number;
  readonly hard: boolean;
  /** px/s. */
  readonly speed: number;
}

/** Losing its balance to a shove, and finding it again. */
export interface Stagger {
  /** The way that it was shoved: 1 to the right. */
  readonly way: number;
  /** From 0 to 1. */
  readonly force: number;
  /** It may reel over a ledge, and does not always catch itself there. */
  readonly reckless: boolean;
  age: number;
  /** Ticks that are left of steadying itself, which begins once it has stopped. */
  steadying: number;
}

/** A turn on one foot. Knees can only change sides while the legs are straight. */
export interface Pivot {
  tick: number;
  readonly on: Side;
  readonly knees: Readonly<Record<Side, Bend>>;
  readonly fromHip: Point;
}

/** Getting up with four legs or none: see `ragdoll/righting.ts`. */
export interface Righting {
  /** How it lay, from its position. */
  readonly from: Joints;
  /** How it would be standing, and the radians by which its head is turned from that. */
  upright: Joints;
  nod: number;
  /** As it is seen, if not the breadth at which it would be standing. */
  breadth?: number;
  tick: number;
  readonly ticks: number;
}

/** Two legs that are not a person's: see `proportions.ts`. */
export interface Pelvis {
  /** From the hip. */
  readonly sockets: Readonly<Record<Side, Point>>;
  /** Each knee's bend as it is seen, which in a turn is between -1 and 1. */
  readonly crooks: Readonly<Record<Side, number>>;
}

export interface LocomotionState {
  readonly skeleton: Skeleton;
  /** As a frame has it. */
  breadth: number;
  scale: number;
  readonly bends: Bends;
  facing: Facing;
  turn: number;
  position: Point;
  /** px/s to the right. */
  speed: number;
  /** px/s to the right that it has from a moving floor, and keeps in the air. */
  drift: number;
  /** px that a shove has already carried it, which it goes on this tick besides its speed. */
  lurch: number;
  /** Into the wind: from -1, as far as it goes to the left, to 1. */
  lean: number;
  /** How hard it is balancing on a floor that moves, from 0 to 1, and leaning right as it does. */
  balancing: number;
  sway: number;
  /** The px that its floor carried it on the last tick. */
  carried: Point;
  flight?: Flight;
  afloat?: Afloat;
  /** px of water over its position. It is 0 in a boat. */
  depth: number;
  pivot?: Pivot;
  stagger?: Stagger;
  righting?: Righting;
  pelvis?: Pelvis;
  /** It walked into something on this tick that it cannot pass. */
  blocked: boolean;
  /** What it stands on, and the prop if that is one. */
  material: Material;
  standingOn?: Id;
  /** It is sliding to a stop, on ice or from a hard shove. */
  skidding: boolean;
  /** How far it is braced against a prop from 0 to 1, and that prop's gap and height in px. */
  pushing: number;
  pushed: { readonly gap: number; readonly height: number };
  /** Ticks for which the prop has not given way. */
  straining: number;
  takeOffs: number;
  age: number;
  /** How much of the gait shows, and how much of the gait is a run or a sneak, each from 0 to 1. */
  striding: number;
  running: number;
  sneaking: number;
  /** Through the gait's cycle, from 0 to 1 from the left foot's landing. Absent when standing. */
  phase?: number;
  /** How far the ground ahead rises for each px, smoothed. Negative downhill. */
  climb: number;
  /** The right foot stopped in front, so the feet stand the other way round. */
  swapped: boolean;
  landing?: Landing;
  /** How it stands when nothing else is asked of it. */
  rest: Stance;
  hip: Point;
  /** px that the hip rose on the last tick. */
  rise: number;
  feet: Record<Side, Foot>;
  knees: Record<Side, Bend>;
  /** As seen on screen. */
  upper: UpperBody;
  joints: Joints;
  /** Only an animal has it. */
  fours?: Fours;
  /** Only a figure with no legs has it. */
  hopping?: Hopping;
}

export const feetOf = ({ feet, fours }: LocomotionState): readonly Foot[] =>
  fours ? Object.values(fours.paws) : [feet.left, feet.right];

/** In the air or in water, with nothing under its feet. */
export const isAloft = ({ flight, afloat }: LocomotionState): boolean =>
  flight !== undefined || afloat !== undefined;

export type Sized = Pick<LocomotionState, 'skeleton' | 'scale'>;

/** px from its middle to where a wall or a prop stops it. */
export const halfWidthOf = ({ skeleton, scale }: Sized): number => skeleton.halfWidth * scale;
/** px: the lowest ceiling that it walks under. */
export const headroomOf = ({ skeleton, scale }: Sized): number => skeleton.headroom * scale;
export const heightOf = ({ skeleton, scale }: Sized): number => skeleton.height * scale;
