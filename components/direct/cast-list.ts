import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { nameOf } from '../../src/scene/summary.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { railStyles } from '../shell/panel-styles.ts';
import { emblemOf, rowsOffered, rowWarning, turnTo } from './rows.ts';

/** The figures and the crew, to choose whom to direct, even one who is out of sight. */
@customElement('sm-cast-list')
export class SmCastList extends EditorElement {
  static override styles = [
    baseStyles,
    railStyles,
    css`
      sm-button::part(label) {
        max-inline-size: 70px;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  override render() {
    const { editor } = this;
    const { scene, row: chosen, isScriptOpen, ruleDraft } = editor.direct;
    const rows = rowsOffered(editor);
    // The script's own rows choose whom to direct.
    if (rows.length < 2 || (isScriptOpen && !ruleDraft)) return nothing;
    return html`<div class="panel column scrolls" role="group" aria-label=${msg('Figures')}>
      ${rows.map((row) =>
        tile(emblemOf(scene, row.id), nameOf(scene, row.id), () => turnTo(editor, row.id), {
          look: 'quiet',
          pressed: row === chosen,
          warning: rowWarning(editor, row),
        }),
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-cast-list': SmCastList;
  }
}
