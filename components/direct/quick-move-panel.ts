import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { boxAround, cornersOf } from '../../src/maths/box.ts';
import { toScreen } from '../../src/maths/view.ts';
import { MOVE_STYLES, type MoveStyle } from '../../src/scene/choices.ts';
import { figureBox } from '../../src/scene/geometry/outlines.ts';
import '../kit/beside.ts';
import '../kit/dropdown.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';

/** The small panel beside the place of a quick Move To. */
@customElement('sm-quick-move-panel')
export class SmQuickMovePanel extends EditorElement {
  static override styles = [
    baseStyles,
    css`
      .column {
        justify-content: space-between;
        gap: 16px;
        min-inline-size: 348px;
        min-block-size: 140px;
        font-size: var(--text-large);
        outline: none;
        --button-size: 60px;
      }
      sm-button {
        flex: 1 1 auto;
      }
    `,
  ];

  override firstUpdated() {
    const panel = this.renderRoot.querySelector<HTMLElement>('.column');
    void this.renderRoot.querySelector('sm-beside')?.updateComplete.then(() => panel?.focus());
  }

  override render() {
    const { direct, camera } = this.editor;
    const move = direct.quickMove;
    if (!move?.target) return nothing;
    const ghost = figureBox({ ...direct.figure, position: move.target });
    const options = Object.entries(MOVE_STYLES).map(([value, { label, icon }]) => ({
      value,
      icon,
      label: label(),
    }));
    return html`<sm-beside
      .anchor=${boxAround(cornersOf(ghost).map((corner) => toScreen(camera.view, corner)))}
    >
      <div class="column" role="dialog" aria-label=${msg('Move To')} tabindex="-1">
        <sm-dropdown
          label=${msg('Movement')}
          .value=${move.style}
          .options=${options}
          @sm-change=${({ detail }: CustomEvent<MoveStyle>) => move.setStyle(detail)}
        ></sm-dropdown>
        <div class="row wrap">
          ${button('ph:x', msg('Cancel'), () => move.cancel())}
          ${button('ph:check', msg('Add Move To'), () => move.add(), { look: 'solid', class: 'add' })}
        </div>
      </div>
    </sm-beside>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-quick-move-panel': SmQuickMovePanel;
  }
}
