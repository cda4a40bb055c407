import type { Point } from '../../maths/point.ts';
import type { Action, ActType } from '../../scene/actions/registry.ts';
import type { Facing } from '../../scene/body.ts';
import type { Id } from '../../scene/types.ts';
import type { Side } from '../frame.ts';
import type { Solid } from '../terrain/solid.ts';
import type { FourStance } from './four-legs/stance.ts';
import type { Bend } from './skeleton.ts';
import type { Stance } from './stance.ts';

export interface Journey {
  /** px from the goal: the least so far, and on the last tick. */
  closest: number;
  last: number;
  takeOffs: number;
  /** Ticks without gain since it was closest. A fall counts as many. */
  wasted: number;
}

/** How far an act for two has got with its partner. */
export interface Duet {
  /** The partner is answering. */
  holds: boolean;
  /** The side of the partner that it goes to: -1 for the left, and 0 until it has chosen. */
  side: number;
  isPlaced?: boolean;
  /** The least px between them so far, and the share of its patience that it has used since. */
  closest: number;
  wasted: number;
  /** Where its blow lands. */
  aim?: Point;
  /** In a chase: the x that the quarry makes for, and whether its running is over. */
  refuge?: number;
  hasRun?: boolean;
}

/** An edge to climb. */
export interface Ledge {
  /** 1 if it is to the right. */
  readonly way: number;
  readonly corner: Point;
  /** Where a climber stands before and after. */
  readonly below: Point;
  readonly above: Point;
  /** It is low enough, and has room above it. */
  readonly isInReach: boolean;
  readonly propId?: Id;
}

/** An action that takes the whole body, and how far the figure has got with it. */
export interface Task<Type extends ActType = ActType> {
  readonly action: Action<Type>;
  /** Which phase of the act it has come to, from 0, and the ticks spent in that phase. */
  phase: number;
  tick: number;
  journey?: Journey;
  duet?: Duet;
  /** The x of the partner or the prop that it is going to. */
  goalAt?: number;
  /** Where it walks on from or off to, and the way that it faces once it is on. */
  wing?: Wing;
  facing?: Facing;
  /** It is to be hidden at the end of this tick. */
  leaves?: boolean;
  ledge?: Ledge;
  /** The x of the last ledge that it climbed. */
  climbed?: number;
  /** The x by which it must find a bank to climb out at. */
  shoreBy?: number;
  /** It has had its one try at climbing from water on to a thing. */
  hasBoarded?: boolean;
  /** The stance that it set out from, and which way its knees were. */
  from?: Stance;
  knees?: Readonly<Record<Side, Bend>>;
  /** How far an animal has bent down. */
  stoop?: FourStance;
  /** The side of a prop that it goes to: -1 for the left. */
  side?: number;
  /** How often a stagger has sent it back to its start. */
  upsets?: number;
}

export interface Wing {
  readonly place: Point;
  /** 1 if it is to the right. */
  readonly way: number;
  /** A wall or a drop cuts the walk short, so a puff must do the rest. */
  readonly isInSight: boolean;
  /** Unseen ground for this figure alone, where the land ends at the edge of the picture. */
  readonly apron?: Solid;
}
