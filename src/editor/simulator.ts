import type { JobHost } from '../sim/jobs/protocol.ts';
import type { DirectMode } from './direct/direct-mode.ts';
import type { Playback } from './play/playback.ts';

/** All that the editor needs to direct and play a scene. It is handed over, so that it can load after the stage shows. */
export interface Simulator {
  readonly jobs: JobHost;
  readonly DirectMode: typeof DirectMode;
  readonly Playback: typeof Playback;
}
