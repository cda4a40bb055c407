import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Playback } from '../../src/editor/play/playback.ts';
import { msg } from '../../src/i18n/words.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { Stickman } from '../../src/scene/types.ts';
import type { Input } from '../../src/sim/events.ts';
import type { FigureFrame } from '../../src/sim/frame.ts';
import { derived, untracked } from '../../src/state/signals.ts';
import { gameInspection } from '../game/inspection.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';

type RigCommand = Extract<Input, { type: 'rig' }>['command'];

/** Hashing the whole world is slow, so while it plays the numbers are read a few times a second. */
const REFRESH_TICKS = 15;

/**
 * The simulation's numbers and the real rig commands, for grown-ups.
 *
 * Events: `sm-close`.
 */
@customElement('sm-inspector')
export class SmInspector extends EditorElement {
  /** Script time of recent frames, in milliseconds. */
  @property({ attribute: false }) frameTimes: () => readonly number[] = () => [];

  static override styles = [
    baseStyles,
    css`
      .panel {
        position: fixed;
        inset-block-start: 104px;
        inset-inline-end: 10px;
        inline-size: 320px;
        background: color-mix(in srgb, var(--paper) 88%, transparent);
        max-block-size: calc(100dvh - 224px);
        padding: 10px 14px;
        font-size: 15px;
        --button-size: var(--touch);
        --icon-size: 22px;
      }
      table {
        border-collapse: collapse;
        font-variant-numeric: tabular-nums;
      }
      th {
        text-align: start;
        color: var(--ink-soft);
      }
      td {
        padding-inline-start: var(--gap);
        overflow-wrap: anywhere;
      }
      .grid {
        --cell: 68px;
        gap: 4px;
      }
    `,
  ];

  @derived private get tickShown() {
    const { tick = 0, paused = true } = this.editor.playback ?? {};
    return paused ? tick : tick - (tick % REFRESH_TICKS);
  }

  /** The buttons come first, so that they hold still while the figures under them change. */
  override render() {
    const { playback, scene, direct } = this.editor;
    const { figure } = direct;
    const draw = () => this.renderPanel(playback, scene.seed, figure);
    return playback?.paused === false
      ? guard([this.tickShown, playback, figure], () => untracked(draw))
      : draw();
  }

  private renderPanel(playback: Playback | undefined, seed: number | undefined, figure?: Stickman) {
    return html`<section class="panel column scrolls" aria-labelledby="heading">
      <div class="row">
        <h2 id="heading" class="grow">${msg('Inspector')}</h2>
        ${button('ph:x', msg('Close'), () => this.emit('sm-close'), { shape: 'icon', look: 'quiet' })}
      </div>
      ${playback ? this.renderCommands(playback, figure) : html`<p>${msg('Press Play to look inside the run.')}</p>`}
      ${playback ? gameInspection(playback) : nothing}
      <table>
        ${this.row(msg('Seed'), seed)} ${this.row(msg('Frame, usual and worst'), this.timesText())}
        ${playback ? this.renderRun(playback) : nothing}
      </table>
      <table>
        ${playback?.frame.figures.map((each) => this.renderRig(playback, each))}
      </table>
    </section>`;
  }

  private row(name: string, value: unknown) {
    return html`<tr>
      <th scope="row">${name}</th>
      <td dir="ltr">${value}</td>
    </tr>`;
  }

  private timesText() {
    const times = [...this.frameTimes()].sort((a, b) => a - b);
    return `${(times[times.length >> 1] ?? 0).toFixed(1)} / ${(times.at(-1) ?? 0).toFixed(1)} ms`;
  }

  private renderRun({ insides }: Playback) {
    return [
      this.row(msg('Tick'), insides?.tick),
      this.row(msg('Hash'), insides?.hash),
      this.row(msg('Bodies and joints'), insides && `${insides.bodyCount} / ${insides.jointCount}`),
    ];
  }

  private renderRig({ scene }: Playback, { id, state, facing, support }: FigureFrame) {
    return this.row(nameOf(scene, id), `${state}, ${facing}, [${support.join(' ')}]`);
  }

  private renderCommands(playback: Playback, figure: Stickman | undefined) {
    const send = (command: RigCommand) => () => {
      if (figure) playback.input({ type: 'rig', id: figure.id, command });
      if (playback.paused) playback.stepOnce();
    };
    return html`${button('ph:skip-forward', msg('One tick'), () => playback.stepOnce())}
    ${
      figure
        ? html`<h3>${nameOf(playback.scene, figure.id)}</h3>
            <div class="grid">
              ${tile('ph:smiley-x-eyes', msg('Flop'), send('ragdoll'))}
              ${tile('ph:arrow-fat-up', msg('Knock up'), send('knock_up'))}
              ${tile('ph:person-arms-spread', msg('Get Up'), send('recover'))}
              ${tile('ph:person', msg('Snap upright'), send('snap_upright'))}
            </div>`
        : nothing
    }`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-inspector': SmInspector;
  }
}
