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

/** What the parts of a simulation share. It holds no state of its own. */
export interface World extends RunnerWorld {
  readonly physics: Physics;
  readonly landscape: Landscape;
  /** By the figure that is to catch it. */
  readonly incoming: Map<Id, Incoming>;
  /** What can be aimed at, as things stand. */
  field(): Field;
  /** Two things are touching, though no bodies of theirs are. */
  meet(id: Id, otherId: Id): void;
  cue(cue: Unticked<Cue>): void;
}
