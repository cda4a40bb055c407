/**
 * Ticks as they travel from a simulation to the film. What changes smoothly goes as numbers in one
 * array, and the rest only when it changes, so that little has to be copied between threads.
 */
import type { CrewFrame } from '../crew-frame.ts';
import type { TickReport } from '../events.ts';
import {
  JOINT_NAMES,
  type FigureFrame,
  type Frame,
  type GameFrame,
  type PropFrame,
} from '../frame.ts';

/** All of a figure that is not among its numbers. The age in its speech is not kept up to date. */
export type FigureFacts = Omit<
  FigureFrame,
  'position' | 'turn' | 'headTilt' | 'shoeTilt' | 'joints' | 'manner' | 'breadth'
>;

/** Where each of a figure's numbers lies. A point is its x and then its y. */
export const FIGURE = {
  position: 0,
  turn: 2,
  headTilt: 3,
  leftShoe: 4,
  rightShoe: 5,
  speechAge: 6,
  glance: 7,
  gaze: 8,
  hair: 9,
  cape: 10,
  lift: 11,
  headShift: 12,
  breadth: 14,
  joints: 15,
  length: 15 + 2 * JOINT_NAMES.length,
} as const;

/** The same for a prop that has moved, which is known by its place in the scene. */
export const PROP = { index: 0, position: 1, rotation: 3, motion: 4, length: 5 } as const;

type Changes<Thing> = readonly (readonly [index: number, Thing])[];

/** What is absent is as it was on the tick before, or for events and cues, none. */
export interface TickChanges extends Partial<TickReport> {
  /** Where its numbers end: those of every figure, and then of each prop that has moved. */
  readonly end: number;
  readonly isQuiet: boolean;
  readonly figures?: Changes<FigureFacts>;
  readonly props?: Changes<PropFrame>;
  readonly game?: GameFrame;
  readonly crew?: CrewFrame;
  readonly effects?: Frame['effects'];
  readonly cut?: Frame['cut'];
  readonly measures?: Frame['measures'];
  /** Told on every tick that has any. */
  readonly holds?: Frame['holds'];
}

export interface TickBuffer {
  readonly firstTick: number;
  readonly ticks: readonly TickChanges[];
  /** Single precision is finer than a twentieth of a pixel anywhere within a million of the stage. */
  readonly numbers: Float32Array<ArrayBuffer>;
}
