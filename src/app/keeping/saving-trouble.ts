/** What the child sees when saving fails, and where the work waits meanwhile. */
import { html } from 'lit';
import '../../../components/home/save-trouble.ts';
import { PutBy } from '../../storage/put-by.ts';
import { Layer } from '../layer.ts';
import { rescue } from './apology.ts';
import type { Autosave } from './autosave.ts';
import { Recovery } from './recovery.ts';

export function watchSaving(autosave: Autosave, isIdle: () => boolean): PutBy {
  const { library } = autosave;
  const { saver } = library;
  const putBy = new PutBy(library);
  const layer = new Layer();

  function showTrouble() {
    if (!saver.trouble) return layer.hide();
    layer.show(
      html`<sm-save-trouble
        .trouble=${saver.trouble}
        @sm-rescue=${() => rescue(autosave)}
        @sm-retry=${() => saver.flush()}
      ></sm-save-trouble>`,
    );
  }

  saver.subscribe(({ type }) => type === 'trouble' && showTrouble());
  // Saving may have failed before this was loaded.
  if (saver.trouble) {
    showTrouble();
    putBy.write();
  }
  // Edits are on their way already; this is one more try for any that failed.
  document.addEventListener('visibilitychange', () => void saver.flush());
  // A database that has hung has not failed yet, and the page may not live to hear of it.
  document.addEventListener('visibilitychange', () => document.hidden && putBy.write());
  const warn = (event: Event) => saver.trouble && event.preventDefault();
  addEventListener('beforeunload', warn);
  new Recovery(library, putBy, {
    isIdle,
    reload() {
      removeEventListener('beforeunload', warn);
      location.reload();
    },
  });
  return putBy;
}
