import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { addressOf } from '../../src/art/images.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import { pageIn } from '../../src/lift/page-box.ts';
import { penWith, pixelsOf } from '../../src/paint/canvases.ts';
import { cuttingOf, type Cutting } from '../../src/paint/cutting.ts';
import { faceIn, ringOn } from '../../src/paint/face.ts';
import { USES, type Use } from '../../src/paint/uses.ts';
import type { Picture } from '../../src/scene/pictures.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import { bareButtonStyles, baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { wholeScreenStyles } from './paint-box-styles.ts';
import './use-picture.ts';
import type { Forms } from './use-picture.ts';

const USE_FACES: Readonly<Record<Use, { icon: IconName; label: Words }>> = {
  alive: { icon: 'ph:person-simple-run', label: () => msg('Alive') },
  thing: { icon: 'ph:cube', label: () => msg('Thing') },
  behind: { icon: 'ph:tree', label: () => msg('Behind') },
  front: { icon: 'ph:door-open', label: () => msg('In front') },
  backdrop: { icon: 'ph:mountains', label: () => msg('Backdrop') },
  face: { icon: 'ph:smiley', label: () => msg('Face') },
};

export interface Choice {
  readonly use: Use;
  /** As the choices showed it. */
  readonly cutting: Promise<Cutting>;
}

/**
 * Asks what a picture is to become, and shows it as each. Slotted buttons go in the footer.
 *
 * Events: `sm-choose` with a `Choice`, `sm-turn` for a photo that lies on its side, and `sm-close` for Escape.
 */
@customElement('sm-what-is-it')
export class SmWhatIsIt extends SmElement {
  @property({ attribute: false }) sheet!: Picture;
  /** Nobody on the stage could wear it. */
  @property({ type: Boolean }) noFace = false;
  @property({ attribute: false }) barred: readonly Use[] = [];
  @state() private forms: Forms = {};
  /** Set for a picture that fills its paper: whether it is to be cut out of it. */
  @state() private cutsOut?: boolean;
  private cutting!: Promise<Cutting>;

  static override styles = [
    baseStyles,
    bareButtonStyles,
    wholeScreenStyles,
    css`
      .whole {
        display: grid;
        grid-template: repeat(2, minmax(120px, 1fr)) / repeat(3, minmax(0, 1fr));
        gap: 14px;
        padding: 4px 8px;
      }
      @media (orientation: portrait) {
        .whole {
          grid-template: repeat(3, minmax(120px, 1fr)) / repeat(2, minmax(0, 1fr));
        }
      }
      button {
        display: grid;
        grid-template-rows: 1fr auto;
        border: 3px solid var(--line);
        border-radius: var(--radius-large);
        background: var(--white);
        font-size: var(--text-large);
        font-weight: 800;
        overflow: hidden;
      }
      button:disabled {
        opacity: 0.38;
      }
      .word {
        justify-content: center;
        min-block-size: 48px;
      }
      .icon {
        flex: none;
        font-size: 30px;
        color: var(--accent-deep);
      }
      .scene {
        position: relative;
        display: grid;
        overflow: hidden;
      }
      .alive {
        position: absolute;
        inset: 10% 0 10%;
        inline-size: 100%;
        block-size: 80%;
        object-fit: contain;
        transform-origin: bottom;
        rotate: 6deg;
        animation: skip 0.9s ease-in-out infinite;
      }
      @keyframes skip {
        25%,
        75% {
          translate: 0 -7%;
        }
        50% {
          rotate: -6deg;
        }
      }
      sm-dialog {
        --button-size: var(--main);
      }
    `,
  ];

  override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('sheet')) return;
    const { sheet } = this;
    // It is shown uncut for the moment that cutting takes.
    this.forms = { sheet, cutting: { picture: sheet } };
    this.show(
      penWith(sheet).then(async (pen) => {
        if (pageIn(pixelsOf(pen))) this.cutsOut ??= sheet.photo === true;
        const face = await faceIn(pen, ringOn(pen), sheet.photo);
        this.forms = { ...this.forms, face };
        return this.cut();
      }),
    );
  }

  private cut(): Promise<Cutting> {
    const { cutsOut, sheet } = this;
    return cuttingOf(sheet, cutsOut ? 'lifted' : sheet.photo ? 'as_it_is' : 'backed');
  }

  private show(cutting: Promise<Cutting>) {
    this.cutting = cutting;
    cutting.then(
      (made) => cutting === this.cutting && (this.forms = { ...this.forms, cutting: made }),
      // Whoever takes the choice hears of the failure, and tells the child.
      () => undefined,
    );
  }

  private toggleCut = () => {
    this.cutsOut = !this.cutsOut;
    this.show(this.cut());
  };

  private renderUse(use: Use) {
    const { forms } = this;
    const skipping = use === 'alive' && forms.cutting?.picture;
    return html`<button
      type="button"
      ?disabled=${(use === 'face' && this.noFace) || this.barred.includes(use)}
      @click=${() => this.emit('sm-choose', { use, cutting: this.cutting } satisfies Choice)}
    >
      <span class="scene"
        ><sm-use-picture use=${use} .forms=${forms}></sm-use-picture>
        ${skipping ? html`<img class="alive" alt="" draggable="false" src=${addressOf(skipping)} />` : nothing}
      </span>
      <span class="word row">${icon(USE_FACES[use].icon)} ${USE_FACES[use].label()}</span>
    </button>`;
  }

  override render() {
    const { cutsOut: pressed } = this;
    return html`<sm-dialog
      cancellable
      stays
      heading=${msg('What is it?')}
      @sm-close=${() => this.emit('sm-close')}
    >
      ${this.sheet.photo ? button('ph:arrow-clockwise', msg('Turn right'), () => this.emit('sm-turn'), { slot: 'top' }) : nothing}
      ${pressed === undefined ? nothing : button('ph:scissors', msg('Cut out'), this.toggleCut, { slot: 'top', pressed })}
      <div class="whole">${USES.map((use) => this.renderUse(use))}</div>
      <div slot="footer" class="row wrap grow"><slot></slot></div>
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-what-is-it': SmWhatIsIt;
  }
}
