/** All that acting remembers. It reads the figures and props that it points to, and never writes them. */
import type { Point } from '../../maths/point.ts';
import type { Expression } from '../frame.ts';
import type { PropState } from '../props/state.ts';
import type { UpperBody } from '../rig/stance.ts';
import type { FigureState } from '../rig/state.ts';

export type SightKind =
  'doer' | 'speaker' | 'listener' | 'flying' | 'wonder' | 'treat' | 'crash' | 'flop' | 'bang';

/** Something worth a look, from one tick until another. */
export interface Sight {
  readonly kind: SightKind;
  readonly since: number;
  until: number;
  at: Point;
  /** What `at` follows. */
  readonly figure: FigureState | undefined;
  readonly prop: PropState | undefined;
  /** Whoever it is about, or made it happen, and so does not stare at it. */
  readonly maker: FigureState | undefined;
}

/** A face that passes. One that is `startled` makes the body start too. */
export interface Reaction {
  readonly face: Expression;
  readonly since: number;
  readonly until: number;
  readonly startled: boolean;
}

export interface Spring {
  value: number;
  speed: number;
}

export interface Actor {
  readonly figure: FigureState;
  readonly name: string;
  /** What it is looking at, and since which tick. */
  sight: Sight | undefined;
  lookingSince: number;
  /** Whom its line is for. */
  listener: Sight | undefined;
  reaction: Reaction | undefined;
  /** A Turn card has set which way it faces, until it next walks. */
  isTurned: boolean;
  wasHolding: boolean;
  wasUpset: boolean;
  /** The way that it has turned round to, -1 or 1, or 0 while it stands as its cards left it. */
  way: number;
  /** From 0 to 1: how far its back and arms have gone over to their mirror image. */
  mirrored: number;
  /** px by which it stands taller meanwhile. */
  rise: number;
  /** As drawn, each from -1 to 1, and the body's own turn on the last tick. */
  turn: number;
  headTurn: number;
  gaze: number;
  ownTurn: number;
  /** Radians on screen that are added to each bone. */
  readonly added: UpperBody;
  isAdding: boolean;
  /** The body's own angles on the last tick, unless it was limp. */
  ownUpper: UpperBody | undefined;
  /** Where its head was, and how fast it went, on the last tick. */
  head: Point;
  speed: number;
  readonly lurch: Spring;
  readonly hair: Spring;
  readonly cape: Spring;
  readonly lift: Spring;
}

export interface ActingState {
  readonly actors: readonly Actor[];
  sights: Sight[];
  /** Whoever last began a line, and before them, whoever else did. */
  spoke: readonly FigureState[];
}

export const noBends = (): UpperBody => ({
  torso: 0,
  head: 0,
  left_arm: 0,
  left_forearm: 0,
  right_arm: 0,
  right_forearm: 0,
});

const slack = (): Spring => ({ value: 0, speed: 0 });

function newActor(figure: FigureState, name: string): Actor {
  const { turn, joints, upper } = figure.locomotion;
  return {
    figure,
    name: name.trim().toLowerCase(),
    sight: undefined,
    lookingSince: 0,
    listener: undefined,
    reaction: undefined,
    isTurned: false,
    wasHolding: false,
    wasUpset: false,
    way: 0,
    mirrored: 0,
    rise: 0,
    turn,
    headTurn: turn,
    gaze: 0,
    ownTurn: turn,
    added: noBends(),
    isAdding: false,
    ownUpper: upper,
    head: joints.head,
    speed: 0,
    lurch: slack(),
    hair: slack(),
    cape: slack(),
    lift: slack(),
  };
}

export const newActingState = (
  figures: readonly FigureState[],
  cast: readonly { name: string }[],
): ActingState => ({
  actors: figures.map((figure, index) => newActor(figure, cast[index]?.name ?? '')),
  sights: [],
  spoke: [],
});
