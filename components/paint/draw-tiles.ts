import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { paintTiles } from '../kit/paints.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { dockStyles } from '../shell/panel-styles.ts';

/** The Draw tray's tiles: the paint box, shapes on the stage, and the child's own pictures. */
@customElement('sm-draw-tiles')
export class SmDrawTiles extends EditorElement {
  static override styles = [
    dockStyles,
    css`
      :host {
        display: contents;
      }
      sm-button {
        min-inline-size: 76px;
      }
    `,
  ];

  private renderPictures() {
    const { myPictures, paintRequests } = this.editor.edit;
    return myPictures.map((picture, index) => {
      const number = myPictures.length - index;
      const open = () => paintRequests.send({ kind: 'shelved', picture });
      return tile({ kind: 'image', picture }, msg(str`Picture ${number}`), open);
    });
  }

  override render() {
    const { edit } = this.editor;
    const shapes = edit.brush.kind === 'draw';
    const paint = () => edit.paintRequests.send({ kind: 'new' });
    const toggle = () => edit.take({ kind: shapes ? 'paint' : 'draw' });
    const more = shapes
      ? paintTiles(edit.options.colour, (colour) => edit.set({ colour }))
      : this.renderPictures();
    return html`${tile('ph:palette', msg('Paint box'), paint, { look: shapes ? 'plain' : 'solid' })}
    ${tile('ph:polygon', msg('Shapes'), toggle, { pressed: shapes })}
    ${more.length > 0 ? html`<hr />` : nothing} ${more}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-draw-tiles': SmDrawTiles;
  }
}
