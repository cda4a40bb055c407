import '../../../components/measure/results.ts';
import type { Editor } from '../../editor/editor.ts';
import { RunLog } from '../../editor/play/run-log.ts';
import type { JobHost } from '../../sim/jobs/protocol.ts';
import type { Keeping } from '../keeping/connect.ts';
import { keepRuns } from '../keeping/runs.ts';
import type { StageLoop } from './loop.ts';

/** The table of runs, and the last run's trail. */
export function connectMeasuring(editor: Editor, loop: StageLoop, keeping: Keeping, jobs: JobHost) {
  const runs = (editor.runs = new RunLog(editor, jobs));
  keepRuns(editor.document, runs, keeping);
  loop.retouches.push((shot) =>
    editor.mode === 'direct' || editor.basicsOnly
      ? shot
      : { ...shot, lastTrail: runs.lastTrail(shot.scene) },
  );
  loop.request();
}
