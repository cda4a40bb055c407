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

const layer = new Layer();

/** What the child sees when the app crashes. */
export function apologise(autosave: Autosave, detail: string): void {
  async function restart() {
    await autosave.suspectStory();
    location.reload();
  }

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
