import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Brush } from '../../src/editor/edit/workbench.ts';
import { msg } from '../../src/i18n/words.ts';
import { repaintTile } from '../paint/repaint-tile.ts';
import '../kit/strip.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { dockStyles } from '../shell/panel-styles.ts';
import { backdropTiles, gridTiles, terrainTiles } from './brush-tiles.ts';
import { figureTabs, figureTiles } from './figures-tray.ts';
import { machineTiles } from './machine-door.ts';
import { selectionTiles } from './selection-tiles.ts';
import { propTiles, thingTabs } from './things-tray.ts';
import { moveAlongTray } from './tray-keys.ts';
import { tabStyles, trayTabs, type TrayTab } from './tray-tabs.ts';

/** Edit's dock: the choices of the tool in hand, or what can be done to the chosen things. */
@customElement('sm-tray')
export class SmTray extends EditorElement {
  @state() private asksForScene = false;

  static override styles = [
    baseStyles,
    dockStyles,
    tabStyles,
    css`
      :host {
        flex-direction: column;
        align-items: center;
      }
      .dock {
        max-inline-size: 100%;
      }
      .prop > sm-button::part(label) {
        max-inline-size: 96px;
        overflow-wrap: anywhere;
      }
      .ways {
        display: flex;
        gap: inherit;
      }
      .ways sm-button {
        min-inline-size: 76px;
      }
      .mirrored sm-picture {
        scale: -1 1;
      }
    `,
  ];

  override render() {
    const { editor } = this;
    const { edit } = editor;
    const { kind } = edit.brush;
    const tray = kind === 'rope' || kind === 'join' || kind === 'kept' ? 'prop' : kind;
    const { joint } = edit.workbench.selection;
    const withGrid = (tiles: unknown) =>
      editor.basicsOnly
        ? tiles
        : html`${tiles}
            <hr />
            ${gridTiles(editor)}`;
    const drawTiles = () => html`<sm-draw-tiles .editor=${editor}></sm-draw-tiles>`;
    const trays: Record<typeof tray, () => unknown> = {
      select: () =>
        joint && !editor.basicsOnly
          ? machineTiles()?.jointTiles(editor, joint)
          : withGrid(this.renderSelect()),
      figure: () => figureTiles(editor),
      terrain: () => withGrid(terrainTiles(editor)),
      prop: () => propTiles(editor),
      paint: drawTiles,
      draw: drawTiles,
      backdrop: () => [repaintTile(editor), backdropTiles(editor)],
      erase: () => gridTiles(editor),
    };
    const tabs: Partial<Record<Brush['kind'], () => TrayTab[] | undefined>> = {
      figure: () => (editor.basicsOnly ? undefined : figureTabs(editor)),
      prop: () => thingTabs(editor),
    };
    const shownTabs = tabs[tray]?.();
    return keyed(
      tray,
      html`${shownTabs ? trayTabs(shownTabs) : nothing}
        <div class="panel dock row pops" role="group" aria-label=${msg('Choices')}>
          ${keyed(
            shownTabs?.findIndex(({ isOpen }) => isOpen),
            html`<sm-strip class=${tray} @keydown=${moveAlongTray}>${trays[tray]()}</sm-strip>`,
          )}
        </div>
        ${this.asksForScene ? html`<sm-scene-picker .editor=${this.editor} @sm-close=${() => (this.asksForScene = false)}></sm-scene-picker>` : nothing}`,
    );
  }

  private renderSelect() {
    const { edit } = this.editor;
    const { selection } = edit.workbench;
    const { several } = edit.options;
    const tiles = () =>
      selectionTiles(
        this.editor,
        (figure) => edit.castRequests.send({ figure }),
        () => (this.asksForScene = true),
      );
    return html`${
      edit.selection.length > 0 && (selection.ropeId ?? selection.joint) === undefined
        ? html`${tiles()}
            <hr />`
        : nothing
    }
    ${tile('ph:selection-plus', msg('Several'), () => edit.set({ several: !several }), { pressed: several })}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-tray': SmTray;
  }
}
