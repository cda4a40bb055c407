import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Shelf } from '../../src/storage/records.ts';
import { ANIMAL_BADGES } from '../home/animals.ts';
import { button } from '../kit/tile.ts';
import { sheetStyles, SmShareSheet } from '../share/sheet.ts';

/**
 * The class, to say whose a hand-in is. Those who are missing come first.
 *
 * Events: `sm-choose` with a child, or with none for nobody here, and `sm-close`.
 */
@customElement('sm-whose')
export class SmWhose extends SmShareSheet {
  @property({ attribute: false }) missing: readonly Shelf[] = [];
  @property({ attribute: false }) others: readonly Shelf[] = [];

  static override styles = [
    ...sheetStyles,
    css`
      sm-dialog {
        --dialog-width: 860px;
      }
      .grid {
        --cell: 190px;
        margin-block: 6px 14px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  private renderGroup(heading: string, children: readonly Shelf[]) {
    const choice = (child: Shelf) => {
      const { icon, colour } = ANIMAL_BADGES[child.animal];
      return button(icon, child.name, () => this.emit('sm-choose', child), { colour });
    };
    return html`<div ?hidden=${children.length === 0}>
      <h3>${heading}</h3>
      <div class="grid">${children.map(choice)}</div>
    </div>`;
  }

  override render() {
    return this.dialog(
      msg('Whose is it?'),
      [
        this.renderGroup(msg('Not handed in'), this.missing),
        this.renderGroup(msg('Handed in'), this.others),
      ],
      this.button('sm-choose', 'ph:question', msg('Nobody in this class')),
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-whose': SmWhose;
  }
}
