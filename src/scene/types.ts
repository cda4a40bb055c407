/**
 * The document: immutable plain data in the very shape of the file, so that fields this version
 * does not know ride along through every edit. Always copy with a spread, never field by field.
 */
import type { Point } from '../maths/point.ts';
import type { Card, RuleAction } from './actions/registry.ts';
import type { BackdropName } from './backdrops.ts';
import type { Bends, Facing, Pose } from './body.ts';
import type { Part } from './game/parts.ts';
import type { JointKind } from './joints.ts';
import type { Look } from './look.ts';
import type { Substance } from './made-of.ts';
import type { Finish } from './measuring/instruments.ts';
import type { Pictures } from './pictures.ts';
import type { HandInStamp, TeacherNote } from './hand-in.ts';
import type { Layer, PropKind } from './props.ts';
import type { Anatomy } from './skeleton/skeleton.ts';
import type { TuneName } from './sounds.ts';
import type { Take } from './takes.ts';
import type { Task } from './task/task.ts';
import type { TerrainMaterial, TerrainShape } from './terrain.ts';
import type { Trigger } from './triggers.ts';

/** A positive integer, unique in its scene among things, ropes, joints, rules and actions. */
export type Id = number;

export interface Terrain {
  readonly id: Id;
  readonly shape: TerrainShape;
  /** The top left of its box, before it is turned. */
  readonly position: Point;
  readonly size: Point;
  readonly flip?: boolean;
  /** Radians, clockwise about the centre of its box. */
  readonly rotation?: number;
  /** Grass when absent. Water is not solid, and its top is its surface. */
  readonly material?: TerrainMaterial;
  /** Pieces with the same number, such as those of one traced hill, are chosen as one. */
  readonly landform?: number;
  /** A child cannot move, change or remove it while the story is their task. */
  readonly locked?: boolean;
}

export interface Prop {
  readonly id: Id;
  readonly kind: PropKind;
  /** Its centre. */
  readonly position: Point;
  readonly rotation?: number;
  readonly flip?: boolean;
  readonly scale?: number;
  /** Held where it is, as if nailed to the sky. */
  readonly pinned?: boolean;
  /** What the child calls it, in place of its kind's name. */
  readonly name?: string;
  /** It has no body, whatever its kind: it stays where it is put, and is passed through. */
  readonly scenery?: boolean;
  /** In front of the figures, or behind them and the other props. As its kind is when absent. */
  readonly layer?: Layer;
  /** A conveyor, a magnet or a fan that waits to be switched on. */
  readonly stopped?: boolean;
  /** Out of the world until a rule shows it. */
  readonly hidden?: boolean;
  /** `#rrggbb`, in place of the kind's own colour. */
  readonly colour?: string;
  /** What a plain or drawn thing is made of. It is as its kind comes when absent. */
  readonly material?: Substance;
  /** In Play it leaves a dot ten times a second, and is measured. */
  readonly trail?: boolean;
  /** What a stopwatch waits for. */
  readonly until?: Finish;
  /** A sign's words. */
  readonly text?: string;
  /** An area's or a tape's box, or the one that a picture fills. */
  readonly size?: Point;
  /** A drawing's or a picture's corners about its centre, clockwise. It may be concave, but never crosses itself. */
  readonly outline?: readonly Point[];
  /** The key of its picture. */
  readonly picture?: string;
  /** Where a hand holds a picture, from its centre. */
  readonly grip?: Point;
  /** As terrain's. */
  readonly locked?: boolean;
}

/** Joins the tie points of two props, and is as long as they are apart when Play begins. */
export interface Rope {
  readonly id: Id;
  readonly from_id: Id;
  readonly to_id: Id;
}

/** Holds one prop to another, or to the background. The two pass through each other. */
export interface Joint {
  readonly id: Id;
  readonly kind: JointKind;
  readonly a_id: Id;
  /** The background when absent. */
  readonly b_id?: Id;
  /** In the world, as the props are placed. */
  readonly position: Point;
  /** A spring's end on `b`. It is `position` when absent. */
  readonly b_position?: Point;
  /** For a hinge: the radians a second at which `a` is turned against `b`, clockwise. */
  readonly motor?: number;
  /** Its motor holds still until it is started. */
  readonly stopped?: boolean;
}

export interface Stickman extends Anatomy {
  readonly id: Id;
  readonly name: string;
  /** The point between its feet. */
  readonly position: Point;
  readonly facing: Facing;
  readonly queue: readonly Card[];
  readonly scale?: number;
  /** True when absent. */
  readonly auto_recover?: boolean;
  /** Seconds at rest before it gets up by itself. */
  readonly rest_timeout?: number;
  /** A hard enough blow knocks it down. False when absent. */
  readonly topples?: boolean;
  /** Out of the world until it appears. Its cards run meanwhile. */
  readonly hidden?: boolean;
  /** As a prop's. */
  readonly trail?: boolean;
  /** When absent, a ready-made look chosen by id: see `lookOf`. */
  readonly look?: Look;
  /** The key of the cast member that it was made from. */
  readonly cast_key?: string;
  /** How it stands until it first moves. */
  readonly pose?: Pose;
  readonly bends?: Bends;
  /** An Actor when absent. Any other part makes the scene a game. */
  readonly part?: Part;
  /** The usual number for its part when absent. */
  readonly hearts?: number;
  /** As terrain's, but it can still be given cards. */
  readonly locked?: boolean;
}

/** Somebody with cards and no body. */
export interface CrewMember {
  readonly queue: readonly Card[];
}

export interface Rule {
  readonly id: Id;
  readonly trigger: Trigger;
  readonly actions: readonly RuleAction[];
  /** True when absent. */
  readonly enabled?: boolean;
  /** Each action waits for the one before, whoever does it. */
  readonly in_order?: boolean;
}

export interface Scene extends Credits {
  readonly version: string;
  readonly name: string;
  readonly seed: number;
  /** The simulation that it was last edited with; 1 when absent. */
  readonly engine?: number;
  readonly terrain: readonly Terrain[];
  readonly props: readonly Prop[];
  readonly stickmen: readonly Stickman[];
  readonly rules: readonly Rule[];
  readonly narrator?: CrewMember;
  readonly camera?: CrewMember;
  readonly ropes?: readonly Rope[];
  readonly joints?: readonly Joint[];
  /** The meadow when absent. */
  readonly backdrop?: BackdropName;
  /** The key of a picture that hangs in its place. */
  readonly backdrop_picture?: string;
  readonly tune?: TuneName;
  /** Words shown over the stage before the scene begins. */
  readonly title?: string;
  /** Fingers move nothing in it, as in a challenge, which is won by building. */
  readonly hands_off?: boolean;
  /** Names the scene within its story, whatever their order. Every scene of a story has one. */
  readonly key?: number;
  /** What the viewer did when it was last played. Only in a file: see `splitTakes`. */
  readonly take?: Take;
  /** The takes before that one, if the story came to this scene more than once. */
  readonly earlier_takes?: readonly Take[];
}

/** A figure that is kept apart from any scene: in My cast, or in a `.stk` file. */
export interface CastMember extends Anatomy {
  readonly key: string;
  readonly name: string;
  readonly scale: number;
  readonly look: Look;
  /** Those that its look names. */
  readonly pictures?: Pictures;
}

/** Of a story, or of a scene in a file of its own. See credits.ts. */
export interface Credits {
  /** Who made it. */
  readonly author?: string;
  /** Whose it was before that. */
  readonly remix_of?: string;
}

export interface Recording {
  readonly mime: string;
  /** Base64. */
  readonly data: string;
  readonly seconds: number;
}

/** What a child keeps. It holds all that it needs: its figures' looks are in its scenes. */
export interface Story extends Credits {
  readonly name: string;
  readonly task?: Task;
  readonly hand_in?: HandInStamp;
  readonly teacher_note?: TeacherNote;
  /** At least one. */
  readonly scenes: readonly Scene[];
  /** By the key that a speech's `recording` holds. */
  readonly recordings: Readonly<Record<string, Recording>>;
  /** Those that its scenes name, once each. */
  readonly pictures?: Pictures;
  /** In the show and the page, the audience may poke things and pick them up. */
  readonly join_in?: boolean;
}
