import type { Words } from '../i18n/words.ts';
import type { Point } from '../maths/point.ts';
import type { Overlay, Shot, Tone } from '../render/shot.ts';
import type { Id } from '../scene/types.ts';
import type { IconName } from '../theme/icon-name.ts';

/** A drag in hand. It either ends, as one undo step, or is cancelled and leaves no trace. */
export interface Drag {
  /** It takes the chosen things from one place to another. */
  readonly carries?: boolean;
  move(to: Point): void;
  end(): void;
  cancel(): void;
}

/** What a finger can do to something. Points are in the world. */
export interface Touchable {
  tap?(at: Point): void;
  /** Without it, a double tap counts as one tap. */
  readonly takesQuickTaps?: boolean;
  /** Gives nothing where a drag should pan the stage instead. */
  drag?(from: Point): Drag | undefined;
}

/** A button that stands on the stage and keeps its size at every zoom. */
export interface Handle extends Touchable {
  readonly key: string;
  readonly at: Point;
  /** From `at`, in screen pixels. */
  readonly offset?: Point;
  readonly shape: 'knob' | 'flag' | 'dot';
  readonly label: string;
  readonly tone: Tone;
  readonly icon?: IconName;
  readonly number?: number;
  /** A warning shown beside it. */
  readonly badge?: IconName;
  readonly chosen?: boolean;
  readonly locked?: boolean;
}

/** What the stage does under a finger. One tool is in hand at a time. */
export interface Tool extends Touchable {
  /**
   * Takes a finger as it lands, for a drag of its own beside any others, which hears of its every
   * move. A finger that it leaves taps, drags, pans or pinches as if those were not there.
   */
  claim?(at: Point): Drag | undefined;
  /** A finger is down here but has not yet tapped or dragged, or a mouse is over it; or no longer. */
  hover?(at: Point | undefined): void;
  /** Where the stage's list for keys should tap for a thing, if its middle would mean something else. */
  aimAt?(id: Id): Point | undefined;
  overlays?(): Overlay[];
  handles?(): Handle[];
  /** Opens again the draft of its own that was put by. */
  takeUp?(): void;
  readonly hint?: Words;
  /** Answers that are not on the stage, such as Done or Anything. */
  readonly answers?: readonly { label: Words; icon: IconName; choose(): void }[];
}

/** A scene that plays on the stage outside Play. */
export interface LiveStage extends Required<Pick<Shot, 'scene' | 'frame' | 'recent'>> {
  /** Called on each frame of the display, with the time to play. */
  advance(seconds: number): void;
}

/** A question asked on the stage, such as a place. Panels step aside until it is over. */
export interface Errand extends Tool {
  readonly hint: Words;
  /** Set by one that makes steps in the open draft: whether there is one of its own to take back. */
  readonly canUndo?: boolean;
  /** Set by one that works on things as they were placed, even while Play is paused. */
  readonly onAuthoredScene?: boolean;
  /** Set by one that plays the scene meanwhile. It brings its own controls and keys. */
  readonly live?: LiveStage;
  /** Set by one that asks for joints or ropes, so that the stage's list for keys has them. */
  links?(): { id: Id; at: Point }[];
  /** Tidies up, however it ended. */
  leave?(): void;
  cancelled?(): void;
}
