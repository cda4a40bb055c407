import type { Overlay } from '../../render/shot.ts';
import type { Toolbox } from '../../scene/task/toolbox.ts';
import type { Scene } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import type { Run } from '../../sim/timeline/run.ts';
import type { EditorParts } from '../parts.ts';
import type { Mode } from '../mode.ts';

/** What Direct needs of the editor. */
export interface DirectHost extends EditorParts {
  readonly mode: Mode;
  readonly scene: Scene;
  readonly frame: Frame;
  readonly toolbox: Toolbox;
  readonly simulator?: { readonly jobs: JobHost };
  readonly playback?: {
    readonly scene: Scene;
    readonly frame: Frame;
    readonly run: Run;
    readonly tick: number;
    readonly editable: boolean;
    overlays(): Overlay[];
  };
}
