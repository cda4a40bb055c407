/** What a child does in Act it out. It is plain data, and never goes into a take or a file. */
import type { Point } from '../maths/point.ts';
import type { Action } from './actions/registry.ts';
import { figureIn } from './lookup.ts';
import type { Id, Scene } from './types.ts';

/** Seconds. */
export const LONGEST_PERFORMANCE = 120;

export const DEEDS = ['wave', 'dance', 'flop', 'jump', 'drop', 'throw'] as const;
export type Deed = (typeof DEEDS)[number];

/** Flicks and strokes are read from the points, so they need no input of their own. */
export type LeadInput = Readonly<
  | { type: 'lead'; id: Id; at: Point }
  | { type: 'let_go'; id: Id }
  | { type: 'deed'; id: Id; deed: Deed }
>;

export const isLeadInput = (input: { readonly type: string }): input is LeadInput =>
  input.type === 'lead' || input.type === 'let_go' || input.type === 'deed';

/** One stretch of the voice, and the figure that says it. */
export interface SpokenLine {
  readonly id: Id;
  readonly tick: number;
  readonly seconds: number;
  readonly recording: string;
}

/** Ticks count from the start of the scene. */
export interface Performance {
  readonly inputs: readonly (LeadInput & { readonly tick: number })[];
  readonly lines: readonly SpokenLine[];
  /** The tick of Done. */
  readonly ticks: number;
}

/** The cards that one figure's part became. They get their ids when they are added. */
export interface ActedRow {
  readonly id: Id;
  readonly cards: readonly Action[];
}

/** A performance follows the figure's own cards, and nothing follows these two. */
export const canBeLed = (scene: Scene, id: Id): boolean =>
  figureIn(scene, id)?.queue.every(({ type }) => type !== 'repeat' && type !== 'go_to_scene') ??
  false;
