import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { Nib } from '../../src/paint/marks.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import { patched } from '../../src/scene/commands/things.ts';
import type { Look } from '../../src/scene/look.ts';
import { SmElement } from '../kit/element.ts';
import { tile } from '../kit/tile.ts';
import '../paint/paint-box.ts';
import type { Steps } from '../paint/paint-box.ts';
import './sketch-pad.ts';
import type { CloseUp } from './sketch-pad.ts';

const CLOSE_UP_WORDS: Record<CloseUp, Words> = {
  whole: () => msg('All'),
  head: () => msg('Head'),
  body: () => msg('Middle'),
};

const MEDIUM_WIDTH = 5;

/**
 * The paint box, with a figure in place of the paper.
 *
 * Events: `sm-change` with the new look, and the paint box's own.
 */
@customElement('sm-figure-painter')
export class SmFigurePainter extends SmElement {
  @property({ attribute: false }) look: Look = PLAIN_LOOK;
  @property({ attribute: false }) steps: Steps = { canUndo: false, canRedo: false };
  @state() private closeUp: CloseUp = 'whole';

  override render() {
    const { look, closeUp } = this;
    const passOn = ({ type, detail }: CustomEvent<unknown>) =>
      this.emit(type as `sm-${string}`, detail);
    const pad = (nib: Nib) =>
      html`<sm-sketch-pad
        .look=${look}
        .nib=${nib}
        .closeUp=${closeUp}
        @sm-change=${passOn}
      ></sm-sketch-pad>`;
    const wipe = () => this.emit('sm-change', patched(look, { drawings: undefined }));
    return html`<sm-paint-box
      .surface=${pad}
      .width=${MEDIUM_WIDTH}
      .steps=${this.steps}
      @sm-undo=${passOn}
      @sm-redo=${passOn}
      @sm-done=${passOn}
      @sm-cancel=${passOn}
    >
      ${tile('ph:broom', msg('Wipe off'), wipe, { slot: 'leave', look: 'quiet', disabled: !look.drawings })}
      ${(Object.keys(CLOSE_UP_WORDS) as CloseUp[]).map((crop) =>
        tile({ kind: 'figure', look, crop }, CLOSE_UP_WORDS[crop](), () => (this.closeUp = crop), {
          look: 'quiet',
          pressed: crop === closeUp,
        }),
      )}
    </sm-paint-box>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-figure-painter': SmFigurePainter;
  }
}
