import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/dialog.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from './editor-element.ts';

/** A way out of the stage, or a switch, that another part of the app adds to the top bar. */
export interface Door {
  readonly key: string;
  /** `menu` puts it behind the Menu button. */
  readonly side: 'start' | 'end' | 'menu';
  readonly icon: IconName | (() => IconName);
  readonly label: Words;
  open(): void;
  pressed?(): boolean;
  hidden?(): boolean;
  /** It is in the bar during Play, whatever its side, and using it does not stop the show. */
  readonly inPlay?: boolean;
  /** Whether it waits behind the Menu button for now, as on a narrow screen. */
  folds?(screenWidth: number): boolean;
}

const iconOf = ({ icon }: Door): IconName => (typeof icon === 'string' ? icon : icon());

/** Undo and Redo, the three modes, and the doors. */
@customElement('sm-top-bar')
export class SmTopBar extends EditorElement {
  @property({ attribute: false }) doors: readonly Door[] = [];
  @state() private menuOpen = false;
  /** Redo comes with the first Undo. It then stays, or a finger that taps on would land on the stage. */
  private offersRedo = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: 1fr auto 1fr;
        align-items: start;
        gap: var(--gap);
      }
      .panel {
        gap: 0;
        padding: 5px;
      }
      .panel:not(:has(sm-button)) {
        visibility: hidden;
      }
      .start {
        justify-self: start;
      }
      .end {
        justify-self: end;
        --accent-deep: var(--ink);
      }
      .start {
        --accent-deep: var(--ink);
      }
      .modes {
        gap: 5px;
        font-size: var(--text-large);
        --button-size: 68px;
        --button-radius: 21px;
        --icon-size: 32px;
      }
      .go {
        min-inline-size: 150px;
        margin-block-end: 3px;
      }
      .next {
        border-radius: 21px;
        box-shadow: 0 0 0 8px color-mix(in srgb, var(--play) 35%, transparent);
        animation: beckon 0.9s ease-in-out 6;
      }
      @keyframes beckon {
        50% {
          box-shadow: 0 0 0 18px color-mix(in srgb, var(--play) 20%, transparent);
        }
      }
      @media (max-width: 1000px) {
        .modes sm-button::part(button) {
          flex-direction: column;
          gap: 0;
          padding-inline: 10px;
          font-size: 17px;
        }
        .modes sm-button {
          min-inline-size: 80px;
        }
        .modes .go {
          min-inline-size: 104px;
        }
      }
      @media (max-width: 780px) {
        :host {
          grid-template-columns: auto auto;
        }
        .modes {
          grid-area: 2 / 1 / 3 / 3;
          justify-self: center;
        }
        .modes sm-button::part(button) {
          flex-direction: row;
          gap: var(--gap);
          padding-inline: 14px;
        }
      }
      @media (max-width: 440px) {
        :host {
          --button-size: var(--touch);
          --text-small: 12px;
        }
        .modes {
          justify-self: stretch;
          --button-size: var(--main);
        }
        .modes sm-button,
        .modes .go {
          flex: 1 1 auto;
          min-inline-size: 0;
        }
        .modes sm-button::part(button) {
          flex-direction: column;
          gap: 0;
          padding-inline: 4px;
          font-size: 15px;
        }
      }
    `,
  ];

  override render() {
    const { editor } = this;
    const { mode, playback } = editor;
    const quiet = { look: 'quiet' } as const;
    this.offersRedo ||= editor.canRedo;
    const history =
      !playback || playback.editable
        ? [
            tile('ph:arrow-u-up-left', msg('Undo'), () => editor.undo(), {
              ...quiet,
              disabled: !editor.canUndo,
            }),
            this.offersRedo
              ? tile('ph:arrow-u-up-right', msg('Redo'), () => editor.redo(), {
                  ...quiet,
                  disabled: !editor.canRedo,
                })
              : nothing,
          ]
        : nothing;
    const menu = this.doorsOn('menu');
    return html`<div class="panel row start">${this.renderDoors('start')} ${history}</div>
      <nav class="panel row modes" aria-label=${msg('Modes')}>
        ${button('ph:pencil-simple', msg('Edit'), () => editor.setMode('edit'), { ...quiet, accent: 'edit', pressed: mode === 'edit' })}
        ${button('ph:megaphone', msg('Direct'), () => editor.setMode('direct'), { ...quiet, accent: 'direct', class: 'direct', pressed: mode === 'direct' })}
        ${button(
          playback ? 'ph:stop' : 'ph:play',
          playback ? msg('Stop') : msg('Play'),
          () => (playback ? editor.stop() : editor.setMode('play')),
          {
            look: 'solid',
            accent: playback ? 'danger' : 'play',
            class: editor.actOut?.freshCards ? 'go next' : 'go',
          },
        )}
      </nav>
      <div class="panel row end">
        ${this.renderDoors('end')}
        ${menu.length > 0 ? tile('ph:list', msg('Menu'), () => (this.menuOpen = true), quiet) : nothing}
      </div>
      ${
        this.menuOpen
          ? html`<sm-dialog heading=${msg('Menu')} @sm-close=${() => (this.menuOpen = false)}>
              <div
                class="grid"
                .style=${'--cell: 150px; --button-size: 104px; --icon-size: 44px; --text-small: 18px'}
              >
                ${menu.map((door) => this.renderDoor(door, 'plain'))}
              </div>
            </sm-dialog>`
          : nothing
      }`;
  }

  private sideOf(door: Door): Door['side'] | undefined {
    const { side, inPlay } = door;
    if (this.editor.playback) return inPlay ? (side === 'menu' ? 'end' : side) : undefined;
    return door.folds?.(this.editor.camera.screenWidth) ? 'menu' : side;
  }

  private doorsOn(side: Door['side']) {
    return this.doors.filter((door) => this.sideOf(door) === side && !door.hidden?.());
  }

  private renderDoors(side: Door['side']) {
    return this.doorsOn(side).map((door) => this.renderDoor(door, 'quiet'));
  }

  private renderDoor(door: Door, look: 'plain' | 'quiet') {
    const open = async () => {
      // A switch is seen to change.
      this.menuOpen &&= door.pressed !== undefined;
      if (!door.inPlay) this.editor.leave();
      // The menu hands the focus back first, so that the next screen can return it in its turn.
      await this.updateComplete;
      door.open();
    };
    return tile(iconOf(door), door.label(), () => void open(), { look, pressed: door.pressed?.() });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-top-bar': SmTopBar;
  }
}
