import { html } from 'lit';
import { msg } from '../../i18n/words.ts';
import type { Layer } from '../layer.ts';
import { ifPossible, type Keeper } from './keeper.ts';
import { offerUndo, showNotice } from './notices.ts';

/** The past becomes the newest version, so what it replaces stays in the history too. */
async function goBack(keeper: Keeper, id: string, at: number): Promise<boolean> {
  const past = await ifPossible(keeper.library.asItWas(id, at));
  if (!past) showNotice('unreadable');
  const kept = past && (await keeper.hold(id));
  if (!kept) return false;
  const present = kept.story;
  keeper.replace(kept, { ...past, name: present.name });
  await keeper.open(id);
  offerUndo('ph:clock-counter-clockwise', msg('Your story went back in time.'), () =>
    keeper.replace(kept, present),
  );
  return true;
}

export async function showHistory(keeper: Keeper, dialog: Layer, id: string, gone?: () => void) {
  const { library } = keeper;
  await Promise.all([library.saver.flush(), import('../../../components/home/history.ts')]);
  const moments = (await ifPossible(library.moments(id))) ?? [];
  const choose = async ({ detail: at }: CustomEvent<number>) => {
    dialog.hide();
    if (await goBack(keeper, id, at)) gone?.();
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
