import type { Point } from '../maths/point.ts';
import type { Id } from '../scene/types.ts';
import type { Field } from './aim/aim.ts';
import type { Cue } from './events.ts';
import type { Physics } from './physics/state.ts';
import type { RunnerWorld } from './runner/behaviour.ts';
import type { Landscape } from './terrain/landscape.ts';

type Unticked<Each> = Each extends { id: Id; at: Point } ? Omit<Each, 'tick'> : never;

/** A prop that has been thrown to a figure, and the ticks until it is due. */
export interface Incoming {
  readonly propId: Id;
  ticks: number;
}

/** What a figure tells the water, and asks of it. */
export interface Splashing {
  /** `at` is in the water or just over it. What is in already, or was when Play began, does not fall in. */
  enter(id: Id, at: Point, speed: number, width: number): void;
  leave(id: Id): void;
  /** On the surface, over or under a point. At under 150 px/s it is only a ripple and a plip. */
  splash(id: Id, at: Point, speed: number, width: number): void;
  /** Whether a point is inside a boat that keeps the water out. */
  isSheltered(at: Point): boolean;
}

/** What the parts of a simulation share. It holds no state of its own. */
export interface World extends RunnerWorld {
  readonly physics: Physics;
  readonly landscape: Landscape;
  readonly waters: Splashing;
  /** By the figure that is to catch it. */
  readonly incoming: Map<Id, Incoming>;
  /** What can be aimed at, as things stand. */
  field(): Field;
  /** Two things are touching, though no bodies of theirs are. */
  meet(id: Id, otherId: Id): void;
  cue(cue: Unticked<Cue>): void;
}
