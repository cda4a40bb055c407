import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { ACTION_TYPES, ACTIONS } from '../../src/scene/actions/registry.ts';
import { isGame } from '../../src/scene/game/parts.ts';
import { isForGames } from '../../src/scene/game/menus.ts';
import { nameOf, sceneName } from '../../src/scene/summary.ts';
import { goalsIn, moversIn, reaching } from '../../src/scene/task/offers.ts';
import type { Id, Scene, Story } from '../../src/scene/types.ts';
import { thumbnailOf } from '../direct/phrases.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { fieldStyles } from './field-styles.ts';

/**
 * Makes a check of one thing getting to another, or of a card being used.
 *
 * Events: `sm-done` with the check; `sm-close`.
 */
@customElement('sm-check-maker')
export class SmCheckMaker extends SmElement {
  @property({ attribute: false }) starter!: Story;
  @state() private mover?: { readonly scene: Scene; readonly id: Id };

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      sm-dialog {
        --dialog-width: 900px;
      }
    `,
  ];

  private renderThings(scene: Scene, things: readonly { id: Id }[], choose: (id: Id) => void) {
    return html`<div class="grid tiles">
      ${things.map(({ id }) => tile(thumbnailOf(scene, id) ?? 'ph:cube', nameOf(scene, id), () => choose(id), { once: true }))}
    </div>`;
  }

  private renderGoals(scene: Scene, id: Id) {
    const goals = goalsIn(scene).filter((goal) => goal.id !== id);
    return html`<h3>${msg(str`What should ${nameOf(scene, id)} get to?`)}</h3>
      ${this.renderThings(scene, goals, (goal) => this.emit('sm-done', reaching(scene, id, goal)))}`;
  }

  private renderKinds() {
    const { scenes } = this.starter;
    const withGoals = scenes.filter(
      (each) => goalsIn(each).length > 1 && moversIn(each).length > 0,
    );
    const actions = ACTION_TYPES.filter((type) => !isForGames(type) || scenes.some(isGame));
    return html`${withGoals.length > 0 ? html`<h3>${msg('Who or what should get somewhere?')}</h3>` : nothing}
      ${withGoals.map(
        (scene) =>
          html`${scenes.length > 1 ? html`<p class="soft">${sceneName(scenes.indexOf(scene))}</p>` : nothing}
          ${this.renderThings(scene, moversIn(scene), (id) => (this.mover = { scene, id }))}`,
      )}
      <h3>${msg('Which card should be used?')}</h3>
      <div class="grid tiles">
        ${actions.map((action) => tile(ACTIONS[action].icon, ACTIONS[action].label(), () => this.emit('sm-done', { kind: 'action', action })))}
      </div>`;
  }

  override render() {
    const { mover } = this;
    return html`<sm-dialog heading=${msg('Another check')} @sm-close=${() => this.emit('sm-close')}>
      <div class="part">
        ${mover ? this.renderGoals(mover.scene, mover.id) : this.renderKinds()}
      </div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-check-maker': SmCheckMaker;
  }
}
