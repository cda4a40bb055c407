import { html } from 'lit';
import { msg } from '../../i18n/words.ts';
import type { Layer } from '../layer.ts';
import { ifPossible, type Autosave } from './autosave.ts';
import { offerUndo, showNotice } from './notices.ts';

/** The past becomes the newest version, so what it replaces stays in the history too. */
async function goBack(autosave: Autosave, id: string, at: number): Promise<boolean> {
  const past = await ifPossible(autosave.library.asItWas(id, at));
  if (!past) showNotice('unreadable');
  const handle = past && (await autosave.load(id));
  if (!handle) return false;
  const present = handle.story;
  autosave.replace(handle, past);
  await autosave.open(id);
  offerUndo('ph:clock-counter-clockwise', msg('Your story went back in time.'), () =>
    autosave.replace(handle, present),
  );
  return true;
}

export async function showHistory(
  autosave: Autosave,
  dialog: Layer,
  id: string,
  gone?: () => void,
) {
  const { library } = autosave;
  await Promise.all([library.saver.flush(), import('../../../components/home/history.ts')]);
  const moments = (await ifPossible(library.moments(id))) ?? [];
  const choose = async ({ detail: at }: CustomEvent<number>) => {
    dialog.hide();
    if (await goBack(autosave, id, at)) gone?.();
  };
  dialog.show(
    html`<sm-history
      .storyId=${id}
      .moments=${moments}
      .glimpses=${library}
      @sm-choose=${choose}
      @sm-close=${dialog.hide}
    ></sm-history>`,
  );
}
