import { rotate, subtract, times, type Point } from '../../maths/point.ts';
import { PROPS } from '../../scene/props.ts';
import type { Id, Prop } from '../../scene/types.ts';
import type { Body } from '../physics/matter.ts';
import type { Lever } from './kinds/lever.ts';

/** Everything about one prop in a run, as plain data. */
export interface PropState {
  /** The prop as it stood when it last came into the world, or left it. */
  placed: Prop;
  /** The one that moves, if any does, is first. None for scenery, or while it is hidden. */
  bodies: Body[];
  /** The prop's centre, from its first body's. */
  centre: Point;
  hidden: boolean;
  /** It left the world by itself, and can only come back at its start. */
  lost: boolean;
  /** Ticks since it came into the world. */
  age: number;
  /** It has a rope on it. */
  tied: boolean;
  /** While it is awake: a place, and for how many ticks it has stayed near it. */
  calm?: { readonly at: Point; readonly angle: number; ticks: number };
  /** Its velocity before the last step of physics, unless it was asleep or fixed. */
  came?: Point;
  /** What it pressed on during the last tick. */
  restsOn?: Body;
  /** For a see-saw. */
  lever?: Lever;
  /** For a trampoline: its age when it last threw something, and when each thing last touched it. */
  pressedAt?: number;
  guests?: Map<Id, number>;
}

/** The body of a prop that can be knocked about, if it is in the world and not pinned. */
export function looseBodyOf({ placed, bodies: [body] }: PropState): Body | undefined {
  return body && !body.isStatic && PROPS[placed.kind].body === 'loose' ? body : undefined;
}

/** Takes a point of the world into the prop's own drawing: the reverse of `propToWorld`. */
export function inDrawing({ position, rotation = 0, scale = 1, flip }: Prop, point: Point): Point {
  const { x, y } = times(rotate(subtract(point, position), -rotation), 1 / scale);
  return { x: flip ? -x : x, y };
}

/** 1, or -1 for a flipped prop, whose clockwise is the world's anticlockwise. */
export const handOf = ({ flip }: Prop): number => (flip ? -1 : 1);
