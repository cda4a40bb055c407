import { html } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { directPanels } from '../direct/panels.ts';
import type { Panels } from '../shell/panels.ts';

/** Only the transport and the chosen figure's cards; while paused, Direct's panels too. */
export function playPanels(editor: Editor): Panels {
  const { dock, rail, sheet, popover } = directPanels(editor);
  return {
    ...(editor.playback?.editable && { rail, sheet, popover }),
    side: html`<sm-results .editor=${editor}></sm-results>`,
    dock: html`<div class="play-dock">${dock}<sm-transport .editor=${editor}></sm-transport></div>`,
  };
}
