/** What the first picture can do without. It loads right after, before a finger can ask for it. */
import '../../components/access/narrator.ts';
import '../../components/access/stage-keys.ts';
import '../../components/direct/elements.ts';
import '../../components/edit/details.ts';
import '../../components/edit/tray.ts';
import '../../components/play/transport.ts';
import '../../components/share/menu.ts';
import '../../components/story/scene-picker.ts';
import '../../components/story/scenes-dialog.ts';
import type { SmApp } from '../../components/shell/app.ts';
import { pressBesideHolds } from '../../components/player/beside-holds.ts';
import type { Editor } from '../editor/editor.ts';
import { LATER } from '../editor/later.ts';
import { waterCode } from '../editor/water-code.ts';
import { batch } from '../state/signals.ts';
import type { Settings } from '../storage/settings.ts';
import { connectHandIn } from './hand-in/connect.ts';
import type { Keeping } from './keeping/connect.ts';
import { keepDrafts } from './keeping/drafts.ts';
import './keeping/shelf-screen.ts';
import { connectPaint } from './paint/connect.ts';
import './sharing/filming.ts';
import { sharingOf } from './sharing/sharing.ts';
import { wireSound } from './sound/wiring.ts';
import { connectActOut } from './stage/act-out.ts';
import { connectFirstMinute } from './stage/first-minute.ts';
import { connectGames } from './stage/games.ts';
import { connectInspector } from './stage/inspector.ts';
import type { StageLoop } from './stage/loop.ts';
import { connectMeasuring } from './stage/measuring.ts';
import { connectMachines } from './stage/machines.ts';
import { connectNotices, olderEngineNotice } from './stage/notices.ts';
import { tellOfOlderEngine } from './stage/older-engine.ts';
import { paintAhead } from './stage/paint-ahead.ts';
import { workerJobs } from './stage/worker-jobs.ts';
import { connectTasks } from './tasks/connect.ts';

function connect(
  app: SmApp,
  editor: Editor,
  loop: StageLoop,
  settings: Settings,
  keeping: Keeping,
): void {
  editor.useSimulator({ ...LATER, jobs: workerJobs });
  connectTasks(app, editor, keeping, settings);
  connectInspector(editor, loop, settings);
  editor.direct.forecast.follow();
  connectFirstMinute(app, editor, settings);
  sharingOf(editor, settings, keeping).watchForFiles();
  connectNotices(editor);
  tellOfOlderEngine(editor, keeping, olderEngineNotice(editor));
  connectGames(app, editor);
  waterCode();
  // A hidden page may never hear that its fingers were lifted.
  document.addEventListener('visibilitychange', () => {
    editor.gestures.cancel();
    editor.playback?.touches.letGo();
  });
  pressBesideHolds(app, () => editor.gestures.busy && editor.playback?.mayGrab === true);
  wireSound(editor, loop, settings);
  connectPaint(app, editor, keeping, settings);
  connectMachines(editor, keeping);
  connectActOut(app, editor, loop, settings);
  connectMeasuring(editor, loop, keeping, workerJobs);
  connectHandIn(app, editor, keeping, settings);
  paintAhead(editor, loop.stage, workerJobs);
}

export async function connectDeferred(...parts: Parameters<typeof connect>): Promise<void> {
  const [, editor, , , keeping] = parts;
  await keepDrafts(editor, keeping)();
  // As one change, so that a mode that was asked for early begins with everything in place.
  batch(() => connect(...parts));
}
