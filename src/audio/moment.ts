import type { View } from '../maths/view.ts';
import type { Scene } from '../scene/types.ts';
import type { TickReport } from '../sim/events.ts';
import type { Frame } from '../sim/frame.ts';
import type { Recordings } from './recording/clips.ts';

/** One picture's worth of a run that is going forward: all that its sound depends on. */
export interface Moment {
  readonly scene: Scene;
  readonly recordings: Recordings;
  readonly frame: Frame;
  /** What has happened since the moment before. */
  readonly report: TickReport;
  /** Noises fade as they leave it. Without one, everything is near. */
  readonly view?: View;
  /** 1 when absent, and less in slow motion. */
  readonly speed?: number;
  /** The words on the curtain, while it is closed. */
  readonly sign?: string;
  /** The device is reading the bubbles aloud, so nobody babbles. */
  readonly readAloud?: boolean;
}
