import { machineTiles } from '../../../components/edit/machine-door.ts';
import { jointArt } from '../../art/joints/door.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { machineAlone } from '../../scene/machines/kept.ts';
import type { Id } from '../../scene/types.ts';
import { watch } from '../../state/signals.ts';
import { MyMachines } from '../../storage/my-machines.ts';
import type { Keeping } from '../keeping/connect.ts';
import { attempt, offerUndo } from '../keeping/notices.ts';
import { stageToasts } from './stage-toasts.ts';

/** Keeps the child's machines on their shelf, and offers them in Edit. */
export function connectMachines(editor: Editor, keeping: Keeping): void {
  const { edit, document } = editor;
  // So that neither comes late to the first joint.
  machineTiles();
  jointArt();

  const shelf = new MyMachines(keeping.attachments, () => keeping.shelfId);
  const toasts = stageToasts(editor);
  // It lies over the hint, which the next edit may need.
  document.edited.listen(toasts.hide);
  const trayIsOpen = () => edit.brush.kind === 'prop' || 'tab' in edit.brush;

  async function restock() {
    const { shelfId } = keeping;
    const machines = await shelf.list();
    if (shelfId === keeping.shelfId) edit.myMachines = machines;
  }

  async function keep(ids: readonly Id[]) {
    const story = machineAlone(document.scene, ids);
    if (!story) return;
    await shelf.put(story);
    toasts.show({ icon: 'ph:archive', text: msg('It is kept in Things, with the Machines.') });
  }

  async function remove(key: string) {
    edit.take({ kind: 'prop', prop: 'plank', tab: 'machines' });
    await shelf.remove(key);
    await restock();
    const putBack = () => void attempt(() => shelf.putBack(key).then(restock));
    offerUndo('ph:trash', msg('The machine is in the bin at Home.'), putBack);
  }

  edit.shelfRequests.listen(
    (request) =>
      void attempt(() => (request.kind === 'keep' ? keep(request.ids) : remove(request.key))),
  );
  function refresh() {
    if (trayIsOpen()) void restock();
  }
  watch(trayIsOpen, refresh);
  refresh();
  keeping.subscribe(() => {
    // The next child must not see the last one's machines, even for a moment.
    edit.myMachines = [];
    if (edit.brush.kind === 'kept') edit.take({ kind: 'select' });
    refresh();
  });
}
