import { msg } from '../../../i18n/words.ts';
import type { Point } from '../../../maths/point.ts';
import { placeKept, type KeptMachine } from '../../../scene/machines/kept.ts';
import type { Tool } from '../../tool.ts';
import type { Workbench } from '../workbench.ts';

/** Puts a machine from the shelf on the stage, and chooses it. */
export function keptTool(
  { document, selection, snapped }: Workbench<'document' | 'selection' | 'snapped'>,
  machine: KeptMachine,
): Tool {
  const show = (at?: Point) => document.preview(at && placeKept(machine, snapped(at)));
  const place = (at: Point) => selection.chooseAddedBy(placeKept(machine, snapped(at)));
  return {
    hint: () => msg('Tap the stage to put it there'),
    tap: place,
    drag(from) {
      let last = from;
      return { move: (to) => show((last = to)), end: () => place(last), cancel: show };
    },
  };
}
