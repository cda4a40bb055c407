import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { READY_MADE_CAST, readyMadeAnimals } from '../../src/scene/cast.ts';
import type { CastMember } from '../../src/scene/types.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { portrait } from './choices.ts';

/**
 * A dialog of the child's own figures and the ready-made ones. A tap marks one, and the buttons
 * below act on it.
 *
 * Events: `sm-choose`, `sm-edit`, `sm-remove`, `sm-restore` and `sm-export`, each with the member;
 * `sm-new`; `sm-close`.
 */
@customElement('sm-cast-shelf')
export class SmCastShelf extends SmElement {
  /** My cast. */
  @property({ attribute: false }) members: readonly CastMember[] = [];
  /** Set where files may not leave the tablet. */
  @property({ type: Boolean }) noExport = false;
  /** The figure that has just gone to the bin. Undo takes the place of Delete until another is marked. */
  @property({ attribute: false }) removed?: CastMember;
  @state() private markedKey?: string;

  static override styles = [
    baseStyles,
    css`
      sm-dialog {
        --dialog-width: 1000px;
        --cell: 104px;
      }
      .grid {
        margin-block: var(--gap) 18px;
        padding: 4px;
      }
      .grid sm-button::part(button) {
        min-inline-size: 0;
      }
      .grid sm-button::part(label) {
        max-inline-size: 100%;
        overflow: hidden;
        font-size: var(--text);
        line-height: 1.3;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .new {
        --icon-size: 56px;
        min-block-size: 184px;
      }
      [slot='footer'] {
        --button-size: var(--main);
      }
      .first {
        flex: 1 1 0;
        align-self: center;
        min-inline-size: 0;
        overflow-wrap: anywhere;
      }
    `,
  ];

  private mark({ key }: CastMember) {
    this.markedKey = key;
    this.removed = undefined;
  }

  private renderMembers(members: readonly CastMember[], marked?: CastMember) {
    return members.map(
      (member) =>
        html`<sm-button
          shape="tile"
          label=${member.name}
          .pressed=${member === marked}
          @click=${() => this.mark(member)}
          >${portrait(member, 'whole', 150)}</sm-button
        >`,
    );
  }

  override render() {
    const animals = readyMadeAnimals();
    const everyone = [...this.members, ...READY_MADE_CAST, ...animals];
    const marked = everyone.find(({ key }) => key === this.markedKey) ?? everyone[0];
    const isOwn = this.members.some((member) => member === marked);
    const ask = (event: `sm-${string}`) => () => this.emit(event, marked);
    const { removed } = this;
    const slot = 'footer';
    return html`<sm-dialog heading=${msg('My cast')} @sm-close=${() => this.emit('sm-close')}>
      <div class="grid" role="group" aria-label=${msg('My cast')}>
        ${tile('ph:plus-circle', msg('New'), () => this.emit('sm-new'), { look: 'solid', class: 'new' })}
        ${this.renderMembers(this.members, marked)}
      </div>
      <h3 id="ready">${msg('Ready-made')}</h3>
      <div class="grid" role="group" aria-labelledby="ready">
        ${this.renderMembers(READY_MADE_CAST, marked)}
      </div>
      <h3 id="animals">${msg('Animals')}</h3>
      <div class="grid" role="group" aria-labelledby="animals">
        ${this.renderMembers(animals, marked)}
      </div>
      ${
        removed
          ? button('ph:arrow-u-up-left', msg('Undo'), () => this.emit('sm-restore', removed), {
              slot,
            })
          : button('ph:trash', msg('Delete'), ask('sm-remove'), {
              slot,
              disabled: !isOwn,
            })
      }
      <p slot=${slot} class="first soft" role="status">
        ${removed ? msg(str`${removed.name} is in the bin at Home.`) : nothing}
      </p>
      ${this.noExport ? nothing : button('ph:export', msg('Save a file'), ask('sm-export'), { slot })}
      ${button('ph:paint-brush', msg('Dress up'), ask('sm-edit'), { slot })}
      ${button('ph:check', msg('Put on stage'), ask('sm-choose'), { slot, look: 'solid' })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-cast-shelf': SmCastShelf;
  }
}
