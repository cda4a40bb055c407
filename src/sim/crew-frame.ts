/** What the narrator and the camera are doing. It changes seldom, since its times are ticks. */
import type { Id } from '../scene/types.ts';

export interface RowProgress {
  /** The place in its queue: earlier cards are done, and this one is running if `busy`. */
  readonly queueIndex: number;
  readonly busy: boolean;
}

export interface Telling {
  readonly text: string;
  readonly since: number;
  readonly duration: number;
  readonly recording?: string;
}

/** A level between 0 and 1 that goes from one value to another, at `rate` a tick. */
export interface Ramp {
  readonly since: number;
  readonly from: number;
  readonly to: number;
  readonly rate: number;
}

export function levelOf(ramp: Ramp | undefined, tick: number): number {
  if (!ramp) return 0;
  const { since, from, to, rate } = ramp;
  const gone = Math.max(0, tick - since) * rate;
  return to > from ? Math.min(to, from + gone) : Math.max(to, from - gone);
}

export interface CameraShot {
  readonly kind: 'close_up' | 'wide' | 'follow' | 'hold';
  /** Who or what it is of. A close-up with none is of whoever is acting. */
  readonly ids: readonly Id[];
  /** Its card names nobody, so these are the doer of a deed and what it is done to. */
  readonly isOfDeed?: boolean;
  readonly since: number;
}

export interface CrewFrame {
  readonly narrator: RowProgress & {
    readonly line?: Telling;
    /** The line as it is shown, which never changes more than three times a second. */
    readonly caption?: Telling;
  };
  readonly camera: RowProgress & {
    /** With neither, the camera directs itself. A close-up comes before the shot that stays. */
    readonly shot?: CameraShot;
    readonly closeUp?: CameraShot;
    readonly slow?: Ramp;
    readonly shake?: Ramp;
    readonly dark?: Ramp;
  };
}
