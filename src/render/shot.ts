import type { Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import type { Dot } from '../scene/measuring/timings.ts';
import type { Id, Scene } from '../scene/types.ts';
import type { Cue, SimEvent } from '../sim/events.ts';
import type { Frame, Inspection } from '../sim/frame.ts';

export type Tone = 'edit' | 'direct' | 'rule' | 'good' | 'bad' | 'faint';

/** The editor's marks on the stage. Places are in the world; line widths keep their size on screen. */
export type Overlay =
  | { kind: 'grid' }
  /** See-through things that are not in the scene: `scene` holds only them, posed by `frame`. */
  | { kind: 'ghost'; scene: Scene; frame: Frame; tone?: Tone }
  | { kind: 'outline'; corners: readonly Point[]; tone: Tone }
  | { kind: 'marquee'; box: Box; tone: Tone }
  | { kind: 'path'; points: readonly Point[]; tone: Tone; dashed?: boolean; arrow?: boolean }
  /** A rule, as an arc between the things that it joins. */
  | { kind: 'link'; from: Point; to: Point; tone: Tone }
  /** A ring on the ground under a chosen figure, or around a thing that may be picked. */
  | { kind: 'ring'; at: Point; radius: number; flat: boolean; tone: Tone }
  /** A rule firing; `age` runs from 0 to 1. */
  | { kind: 'flash'; at: Point; age: number }
  /** What the audience will see. */
  | { kind: 'viewfinder'; box: Box }
  | { kind: 'inspection'; inspection: Inspection };

/** Everything that one picture depends on: the same shot always gives the same picture. */
export interface Shot {
  readonly scene: Scene;
  /** Its `tick` may be fractional, between two steps. */
  readonly frame: Frame;
  readonly view: View;
  /** Areas, pins and hidden props are shown to the author, but not to the audience. */
  readonly audience: boolean;
  /** The last second of the run, from which dust and stars are drawn by their age. */
  readonly recent?: { readonly events: readonly SimEvent[]; readonly cues: readonly Cue[] };
  /** The dots of an earlier run, to compare with. */
  readonly lastTrail?: readonly Dot[];
  /** The camera's Shake is left out, as for a viewer who has asked for less motion. */
  readonly isSteady?: boolean;
  readonly overlays?: readonly Overlay[];
  /** The part of the screen that no panel covers, in CSS pixels. Bubbles stay inside it. */
  readonly clear?: Box;
  /** How far a recorded voice holds each speaker's mouth open, from 0 to 1. */
  readonly mouths?: ReadonlyMap<Id, number>;
}
