import type { Recording, Scene } from '../../scene/types.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import type { DirectMode } from '../direct/direct-mode.ts';
import type { Gestures } from '../gestures.ts';
import type { EditorParts } from '../parts.ts';

/** What Act it out needs of the editor. */
export interface ActOutHost extends EditorParts {
  readonly scene: Scene;
  readonly gestures: Pick<Gestures, 'cancel' | 'followView'>;
  readonly direct: Pick<DirectMode, 'figure' | 'forecast' | 'chooseRow' | 'closeAll'>;
  readonly simulator?: { readonly jobs: JobHost };
  readonly playback?: { restart(): void };
}

/** Times are in seconds since the microphone was opened. */
export interface HeardLine {
  readonly at: number;
  readonly seconds: number;
  readonly isOver: boolean;
  recording(): Recording;
}

/** An open microphone. */
export interface Listening {
  seconds(): number;
  /** How far the voice holds a mouth open now, from 0 to 1. */
  openness(): number;
  isLost(): boolean;
  /** What came before gives no line. */
  beginHere(): void;
  /** The lines that are over, each given only once, and then any that is still being said. */
  cut(): HeardLine[];
  close(): void;
}

/** Asks for the microphone. It gives nothing at once if the teacher has switched that off. */
export type Listen = () => Promise<Listening | undefined> | undefined;
