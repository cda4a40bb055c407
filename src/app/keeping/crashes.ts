/** What the child sees when the app crashes. */
import { html } from 'lit';
import '../../../components/home/sorry.ts';
import { saveFiles } from '../../share/files/deliver.ts';
import { storyFile } from '../../share/files/export.ts';
import { Layer } from '../layer.ts';
import type { Autosave } from './autosave.ts';
import { attempt } from './notices.ts';

/** The story on stage, and every other that is only in memory. */
export function rescue({ library, onStage }: Autosave): Promise<void> {
  const atRisk = new Set([onStage, ...library.saver.unsaved]);
  return attempt(() => saveFiles(...Array.from(atRisk, ({ story }) => storyFile(story))));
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
