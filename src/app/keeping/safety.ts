/** What the child sees when saving fails or the app crashes. */
import { html } from 'lit';
import '../../../components/home/save-trouble.ts';
import '../../../components/home/sorry.ts';
import { saveFiles } from '../../share/files/deliver.ts';
import { storyFile } from '../../share/files/export.ts';
import type { PutBy } from '../../storage/put-by.ts';
import { Layer } from '../layer.ts';
import type { Autosave } from './autosave.ts';
import { attempt } from './notices.ts';
import { Recovery } from './recovery.ts';

/** The story on stage, and every other that is only in memory. */
function rescue({ library, onStage }: Autosave): Promise<void> {
  const atRisk = new Set([onStage, ...library.saver.unsaved]);
  return attempt(() => saveFiles(...Array.from(atRisk, ({ story }) => storyFile(story))));
}

export function watchSaving(autosave: Autosave, putBy: PutBy, isIdle: () => boolean): void {
  const { saver } = autosave.library;
  const layer = new Layer();
  saver.subscribe(({ type }) => {
    if (type !== 'trouble') return;
    if (!saver.trouble) return layer.hide();
    layer.show(
      html`<sm-save-trouble
        .trouble=${saver.trouble}
        @sm-rescue=${() => rescue(autosave)}
        @sm-retry=${() => saver.flush()}
      ></sm-save-trouble>`,
    );
  });
  // Edits are on their way already; this is one more try for any that failed.
  document.addEventListener('visibilitychange', () => void saver.flush());
  // A database that has hung has not failed yet, and the page may not live to hear of it.
  document.addEventListener('visibilitychange', () => document.hidden && putBy.write());
  const warn = (event: Event) => saver.trouble && event.preventDefault();
  addEventListener('beforeunload', warn);
  new Recovery(autosave.library, putBy, {
    isIdle,
    reload() {
      removeEventListener('beforeunload', warn);
      location.reload();
    },
  });
}

export function guardAgainstCrashes(autosave: Autosave): void {
  const layer = new Layer();
  // An error in every frame must not trap the child behind a dialog that keeps coming back.
  const seen = new Set<string>();

  async function restart() {
    await autosave.suspectStory();
    location.reload();
  }

  async function apologise(error: unknown) {
    const detail = String(error);
    if (seen.has(detail) || (error instanceof Error && error.name === 'AbortError')) return;
    seen.add(detail);
    await autosave.suspectStory();
    layer.show(
      html`<sm-sorry
        .detail=${detail}
        .saved=${autosave.library.saver.trouble === undefined}
        @sm-restart=${restart}
        @sm-rescue=${() => rescue(autosave)}
        @sm-close=${layer.hide}
      ></sm-sorry>`,
    );
  }

  // Without an error object it is the browser's own remark, such as one about ResizeObserver.
  addEventListener('error', ({ error }) => {
    if (error) void apologise(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => void apologise(reason));
}
