import type { Editor } from '../../editor/editor.ts';
import { warmUpTicksOf } from '../../sim/jobs/warm-up.ts';
import { effect } from '../../state/signals.ts';
import type { WorkerPool } from './worker-pool.ts';

/** How long a scene is left alone first. */
const QUIET_MS = 500;

/** Has a busy scene played unseen while it is looked at in Edit. In Direct, its forecast does as much. */
export function warmUpInEdit(editor: Pick<Editor, 'mode' | 'scene'>, pool: WorkerPool): void {
  effect(() => {
    const { mode, scene } = editor;
    if (mode !== 'edit' || warmUpTicksOf(scene) === 0) return undefined;
    const timer = setTimeout(() => pool.warmUp(scene), QUIET_MS);
    return () => clearTimeout(timer);
  });
}
