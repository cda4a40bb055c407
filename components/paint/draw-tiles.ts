import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg, str } from '../../src/i18n/words.ts';
import { paintTiles } from '../kit/paints.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { dockStyles } from '../shell/panel-styles.ts';

/** Each picture that is shown must be decoded, and a shelf may hold hundreds. */
const AT_A_TIME = 12;

/** The Draw tray's tiles: the paint box, shapes on the stage, and the child's own pictures. */
@customElement('sm-draw-tiles')
export class SmDrawTiles extends EditorElement {
  @state() private shown = AT_A_TIME;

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
    const tiles = myPictures.slice(0, this.shown).map((picture, index) => {
      const number = myPictures.length - index;
      const open = () => paintRequests.send({ kind: 'shelved', picture });
      return tile({ kind: 'image', picture }, msg(str`Picture ${number}`), open);
    });
    const more = tile('ph:dots-three', msg('More'), () => (this.shown += AT_A_TIME));
    return myPictures.length > this.shown ? [...tiles, more] : tiles;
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
