import { css, html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import type { Catalogue } from '../../src/storage/library.ts';
import type { Shelf } from '../../src/storage/records.ts';
import { badge, badgeStyles, shelfName } from '../home/animals.ts';
import '../kit/button.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { pageStyles } from './page-styles.ts';

/**
 * The shelves on this tablet.
 *
 * Events: `sm-add`, `sm-add-class`, and `sm-edit` and `sm-erase` with a shelf.
 */
@customElement('sm-children-page')
export class SmChildrenPage extends SmElement {
  @property({ attribute: false }) catalogue!: Catalogue;

  static override styles = [
    baseStyles,
    pageStyles,
    badgeStyles,
    css`
      .shelf {
        --badge: 52px;
        padding-block-start: 12px;
        border-block-start: 2px solid var(--paper-shade);
      }
      .shelf .grow {
        flex-basis: 110px;
        padding-inline: 6px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  private renderShelf = (shelf: Shelf) => {
    const count = (work: Catalogue['stories' | 'figures']) =>
      work.filter(({ shelfId, removedAt }) => shelfId === shelf.id && removedAt === undefined)
        .length;
    const [stories, figures] = [count(this.catalogue.stories), count(this.catalogue.figures)];
    return html`<div class="shelf row wrap" role="group" aria-label=${shelfName(shelf)}>
      ${badge(shelf)}
      <div class="grow">
        <h3><bdi>${shelfName(shelf)}</bdi></h3>
        <p class="soft">${msg(str`Stories: ${stories}. Figures: ${figures}.`)}</p>
      </div>
      <sm-button
        shape="tile"
        icon="ph:pencil-simple"
        label=${msg('Change')}
        @click=${() => this.emit('sm-edit', shelf)}
      ></sm-button>
      <sm-button
        shape="tile"
        accent="danger"
        icon="ph:eraser"
        label=${msg('Erase')}
        @click=${() => this.emit('sm-erase', shelf)}
      ></sm-button>
    </div>`;
  };

  override render() {
    return html`<section>
      <h2>${icon('ph:paw-print')}${msg('A shelf for each child')}</h2>
      <p>
        ${msg('With more than one shelf, the app asks who is playing. There are no passwords.')}
      </p>
      <div class="row wrap">
        <sm-button
          look="solid"
          icon="ph:list-numbers"
          label=${msg('Add a class')}
          @click=${() => this.emit('sm-add-class')}
        ></sm-button>
        <sm-button
          icon="ph:plus"
          label=${msg('Add a child')}
          @click=${() => this.emit('sm-add')}
        ></sm-button>
      </div>
      ${this.catalogue.shelves.map(this.renderShelf)}
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-children-page': SmChildrenPage;
  }
}
