import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { boxOfThings } from '../../src/scene/geometry/hit.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { Id } from '../../src/scene/types.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { railStyles } from '../shell/panel-styles.ts';
import { portraitOf } from './phrases.ts';

/** The figures on stage, to choose whom to direct, even one who is out of sight. */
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

  private choose(id: Id) {
    const { direct, camera, scene } = this.editor;
    const box = boxOfThings(scene, [id]);
    direct.chooseRow(id);
    if (box) camera.reveal(box);
  }

  override render() {
    const { scene, direct } = this.editor;
    if (scene.stickmen.length < 2) return nothing;
    return html`<div class="panel column scrolls" role="group" aria-label=${msg('Figures')}>
      ${scene.stickmen.map((figure) =>
        tile(portraitOf(figure), nameOf(scene, figure.id), () => this.choose(figure.id), {
          look: 'quiet',
          pressed: figure === direct.figure,
          warning: figure.queue.some((card) => direct.forecast.warning(figure.id, card))
            ? msg('A card needs a look.')
            : undefined,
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
