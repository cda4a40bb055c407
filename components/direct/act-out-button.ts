import { nothing } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { button } from '../kit/tile.ts';

/** The big button, which the strip and the script both have. */
export function actOutButton(editor: Editor, shape?: 'tile') {
  const { figure, drafting, list } = editor.direct;
  // Beside an open sheet, the cards need all the room that is left.
  if (!figure || editor.playback || drafting || list || !editor.allows('act_out')) return nothing;
  return button('ph:film-slate', msg('Act it out'), () => editor.actOut?.begin(), {
    look: 'solid',
    class: 'act-out',
    disabled: editor.actOut?.cards.isBusy,
    shape,
  });
}
