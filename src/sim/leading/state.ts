import type { Action } from '../../scene/actions/registry.ts';
import type { Id } from '../../scene/types.ts';
import type { Finger } from './finger.ts';

/** The id of all that a led figure does. No card and no rule has it. */
export const LED = 0;

export interface Walk {
  /** 1 to the right. */
  readonly way: number;
  goal: number;
  isRunning: boolean;
  /** px/s. */
  speed: number;
}

export interface Lead {
  finger?: Finger;
  walk?: Walk;
  /** What it has been asked to do once it has stopped, in order. */
  asked: Action[];
  /** The way that it last walked, and where a wall stopped it. */
  way: number;
  barredAt?: number;
  /** The thing that the finger is over, and for how many ticks. */
  over?: { readonly id: Id; ticks: number };
  /** A thing that it leaves alone until the finger has been elsewhere. */
  spared?: Id;
  /** The finger's x when the last deed began. Until that stirs, the figure stays where the deed left it. */
  parkedAt?: number;
  /** It has flopped, and lies until it is led. */
  isDown?: boolean;
}

/** By figure: those that have ever been led. */
export type LeadingState = Map<Id, Lead>;
