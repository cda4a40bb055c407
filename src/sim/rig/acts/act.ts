/** An act is how the body performs one kind of task: a list of parts, one after another. */
import type { Action } from '../../../scene/actions/registry.ts';
import type { World } from '../../world.ts';
import type { Steering, Wish } from '../locomotion/state.ts';
import type { TaskStatus, TaskType } from '../performer.ts';
import type { Stance } from '../stance.ts';
import type { FigureState } from '../state.ts';
import type { Journey } from './journey.ts';

export interface Task<Type extends TaskType = TaskType> {
  readonly action: Action<Type>;
  /** Which part of the act it has come to, from 0, and the ticks spent in that part. */
  part: number;
  tick: number;
  journey?: Journey;
  /** The stance that it set out from. */
  from?: Stance;
  /** The side of a prop that it goes to: -1 for the left. */
  side?: number;
}

/** What the body is to do on this tick. */
export interface Direction {
  readonly steering?: Steering;
  readonly wish?: Wish;
}

export interface Part<Type extends TaskType> {
  /** Before the body moves. It stands easy when this is absent. */
  direct?(task: Task<Type>, figure: FigureState, world: World): Direction;
  /** After it has moved. `next` goes on to the next part, or finishes after the last. */
  review(task: Task<Type>, figure: FigureState, world: World): TaskStatus | 'next';
}

export type Act<Type extends TaskType> = readonly Part<Type>[];
