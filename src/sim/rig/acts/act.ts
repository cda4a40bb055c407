/** An act is how the body performs one kind of task: a list of phases, one after another. */
import type { ActType } from '../../../scene/actions/registry.ts';
import type { CastWorld } from '../cast.ts';
import type { Playing } from '../doings.ts';
import type { TaskStatus } from '../../runner/performer.ts';
import type { FigureState } from '../state.ts';
import type { Task } from '../task.ts';

export interface Phase<Type extends ActType> {
  /** Before the body moves. It stands easy when this is absent. */
  direct?(task: Task<Type>, figure: FigureState, world: CastWorld): Playing;
  /** What a partner does meanwhile, if the figure is holding one. */
  answer?(task: Task<Type>, figure: FigureState, world: CastWorld): Playing;
  /** After it has moved. `next` goes on to the next phase, or finishes after the last. */
  review(task: Task<Type>, figure: FigureState, world: CastWorld): TaskStatus | 'next';
  /** The tick from which the deed is done, so that a stagger does not start the act again. */
  readonly doneAt?: number;
}

export interface Act<Type extends ActType> {
  readonly phases: readonly Phase<Type>[];
  /** The limbs that it puts out hit loose things. Any other act leaves them where they are. */
  readonly hits?: boolean;
  /** It goes somewhere, so a long drop on the way is a fall that Direct warns of. */
  readonly travels?: boolean;
}

export type Acts<Types extends ActType> = { readonly [Type in Types]: Act<Type> };
