import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { isWhole, type LoggedRun } from '../../src/editor/play/logged-run.ts';
import { msg } from '../../src/i18n/words.ts';
import { trailedIn } from '../../src/scene/measuring/instruments.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { doorStyles } from '../shell/panel-styles.ts';
import { runsTable, tableStyles } from './table.ts';

/** Beside the stage, once a run has been measured: the table in Play, and the way to it in Edit. */
@customElement('sm-results')
export class SmResults extends EditorElement {
  @query('.scrolls') private scroller?: HTMLElement | null;

  static override styles = [
    baseStyles,
    doorStyles,
    tableStyles,
    css`
      :host {
        display: contents;
      }
      .anchor {
        min-block-size: 0;
      }
      .open {
        gap: 0;
        min-block-size: 0;
        max-block-size: 380px;
        max-inline-size: min(400px, 100vw - 24px);
      }
      .scrolls {
        position: relative;
      }
      thead {
        position: sticky;
        inset-block-start: 0;
        background: var(--paper);
      }
      /* An upright screen has sky to spare, and no width. */
      @media (orientation: portrait) {
        .anchor {
          position: relative;
        }
        .open {
          position: absolute;
          inset-inline-end: 0;
          inline-size: max-content;
          max-block-size: 24vh;
        }
      }
    `,
  ];

  override render() {
    const { runs, playback, scene, basicsOnly } = this.editor;
    const shown = playback?.scene ?? scene;
    const logged = runs?.of(shown) ?? [];
    if (!runs || basicsOnly || logged.length === 0) return nothing;
    if (playback && trailedIn(shown).length === 0) return nothing;
    const open = () => {
      if (playback) return void (runs.isFolded = false);
      this.editor.edit.showDetails(false);
      runs.isOpen = true;
    };
    if (!playback || runs.isFolded)
      return html`<div class="panel door">
        ${tile('ph:table', msg('Results'), open, { look: 'quiet', expanded: false })}
      </div>`;
    return html`<div class="anchor column">
      <div class="panel column open">
        ${button('ph:table', msg('Results'), () => (runs.isFolded = true), { look: 'quiet', expanded: true })}
        <div class="scrolls" tabindex="0" role="group" aria-label=${msg('Results')}>
          ${runsTable(shown, logged, runs.playing)}
        </div>
      </div>
    </div>`;
  }

  override updated() {
    this.scroller?.scrollTo({ top: this.scroller.scrollHeight });
  }
}

/** The table in Edit, where it can be cleared for a new test. */
@customElement('sm-results-sheet')
export class SmResultsSheet extends EditorElement {
  @state() private cleared?: { key?: number; runs: readonly LoggedRun[] };

  static override styles = [baseStyles, tableStyles];

  override render() {
    const { runs, scene } = this.editor;
    if (!runs) return nothing;
    const logged = runs.of(scene);
    const cleared = logged.length === 0 && this.cleared?.key === scene.key && this.cleared;
    const clear = () => {
      this.cleared = { key: scene.key, runs: logged.filter(isWhole) };
      runs.clear(scene);
    };
    const footer = { slot: 'footer', once: true };
    return html`<sm-sheet icon="ph:table" heading=${msg('Results')}>
      ${logged.length > 0 ? runsTable(scene, logged) : html`<p>${msg('Press Play to measure.')}</p>`}
      ${
        cleared
          ? button(
              'ph:arrow-u-up-left',
              msg('Bring back'),
              () => runs.set(scene, cleared.runs),
              footer,
            )
          : button('ph:broom', msg('Empty it'), clear, {
              ...footer,
              disabled: logged.length === 0,
            })
      }
      ${button('ph:check', msg('Done'), () => (runs.isOpen = false), { look: 'solid', slot: 'footer' })}
    </sm-sheet>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-results': SmResults;
    'sm-results-sheet': SmResultsSheet;
  }
}
