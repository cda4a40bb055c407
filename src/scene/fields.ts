/**
 * The kinds of field that actions and triggers are made of. The file reader has a schema for each
 * kind and the editor has a control for each, so an entry only lists its fields.
 */
import type { Words } from '../i18n/words.ts';
import type { Point } from '../maths/point.ts';
import type { IconName } from '../theme/icon-name.ts';
import type { Pose } from './body.ts';

export interface Choice {
  readonly label: Words;
  readonly icon: IconName;
  readonly colour?: string;
  /** Replaces the place field's own hint while this is chosen. */
  readonly hint?: Words;
}
export type Choices = Readonly<Record<string, Choice>>;

/** What an id may name: a figure or a prop, another figure, a prop that can be moved, an area, a seat or a bed. */
export type ThingFilter =
  'thing' | 'partner' | 'loose_prop' | 'area' | 'seat' | 'bed' | MachineFilter;

/** What a machine card may name. A `shot` is a figure or a loose prop. */
type MachineFilter = 'movable' | 'cannon' | 'shot' | LinkFilter;

/** These may name a joint. A `link` is any joint, or a rope. */
export type LinkFilter = 'switchable' | 'reversible' | 'link';

export const isLinkFilter = (filter: ThingFilter): filter is LinkFilter =>
  filter === 'switchable' || filter === 'reversible' || filter === 'link';

interface Common {
  readonly label: Words;
  readonly optional?: boolean;
  /** Offered, and meaningful, only in a rule. */
  readonly ruleOnly?: boolean;
  /** The commands write it, and no form asks for it. */
  readonly unasked?: boolean;
  /** Act it out writes it, and a form shows it only on a card that has it. */
  readonly acted?: boolean;
}

export type Field = Common &
  /** `absent` is what a file without it means, if that is not what the editor first offers. */
  (
    | {
        readonly kind: 'choice';
        readonly choices: Choices;
        readonly initial: string;
        readonly absent?: string;
      }
    /** `onGround` is a place for the feet; otherwise it may be in the air. One that `moves` is for `prop_id`. */
    | {
        readonly kind: 'place';
        readonly hint: Words;
        readonly onGround: boolean;
        readonly moves?: 'slide' | 'swivel';
      }
    /** One of the source figure's own Move To places. */
    | { readonly kind: 'waypoint'; readonly hint: Words }
    /** `unset` is what an optional one means with no value. */
    | {
        readonly kind: 'thing';
        readonly hint: Words;
        readonly filter: ThingFilter;
        readonly unset?: Words;
      }
    | { readonly kind: 'text' }
    /** With `followsText`, a missing value is `speechSeconds` of the entry's `text`. */
    | { readonly kind: 'seconds'; readonly initial: number; readonly followsText?: boolean }
    /** A whole number. `steps` are those that the editor offers, in rising order. */
    | { readonly kind: 'count'; readonly initial: number; readonly steps: readonly number[] }
    | { readonly kind: 'toggle' }
    | { readonly kind: 'pose' }
    | { readonly kind: 'recording' }
    | { readonly kind: 'scene' }
    | { readonly kind: 'action_type' }
  );
export type Fields = Readonly<Record<string, Field>>;

interface ValueByKind {
  place: Point;
  waypoint: Point;
  thing: number;
  text: string;
  seconds: number;
  count: number;
  toggle: boolean;
  pose: Pose;
  recording: string;
  scene: number;
  action_type: string;
}

type ValueOf<F> = F extends { choices: infer Options }
  ? keyof Options
  : F extends { kind: keyof ValueByKind }
    ? ValueByKind[F['kind']]
    : never;

/** The data that a table of fields describes. */
export type Values<Table> = {
  readonly [Name in keyof Table as Table[Name] extends { optional: true } ? never : Name]: ValueOf<
    Table[Name]
  >;
} & {
  readonly [Name in keyof Table as Table[Name] extends { optional: true } ? Name : never]?: ValueOf<
    Table[Name]
  >;
};

/** Long enough for a young reader: a moment to notice the bubble, then twelve letters a second. */
export function speechSeconds(text: string): number {
  const seconds = Math.min(20, 1 + [...text].length / 12);
  return Math.max(1.5, Math.round(seconds * 2) / 2);
}

/** The text of a line that was spoken and never typed, so that its bubble still shows who talks. */
export const WORDLESS_LINE = '🎤';
