/** What a teacher asks of a class. It rides in the starter, and so in every child's copy. */
import type { ActionType } from '../actions/registry.ts';
import type { Toolbox } from './toolbox.ts';

/** A child has no room for more, on the screen or in mind. */
export const MOST_CHECKS = 8;

/** One line of the checklist. A `kind` that this version lacks is kept, and is not shown. */
export interface Check {
  readonly kind: string;
  /** One when absent. */
  readonly count?: number;
  /** How many of each sort the starter came with, for a kind that asks for more. */
  readonly had?: Readonly<Record<string, number>>;
  /** For `action`. */
  readonly action?: ActionType;
  /** For `reaches`: in that scene, `id` meets `other_id`, or anything if there is none. */
  readonly scene_key?: number;
  readonly id?: number;
  readonly other_id?: number;
}

export interface Task {
  /** Random, and the same in every copy. */
  readonly key: string;
  readonly name: string;
  readonly words?: string;
  /** The key of one of the story's recordings. */
  readonly recording?: string;
  readonly checklist?: readonly Check[];
  /** All that the child may use. Everything when absent. */
  readonly toolbox?: Toolbox;
  /** Only on the teacher's own, and its files and beams. A child who opens one gets a copy. */
  readonly starter?: boolean;
  /** By the teacher's clock, but always later than before. An older file undoes no correction. */
  readonly changed_at?: number;
  /** A fingerprint of the scenes that this copy began with. */
  readonly given?: string;
  /** The checks that Play has shown to come true in this copy, each by its `checkKey`. */
  readonly seen?: readonly string[];
}
