import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../src/i18n/words.ts';
import { isAnimal } from '../../src/scene/animals.ts';
import { PIP } from '../../src/scene/cast.ts';
import { patched } from '../../src/scene/commands/things.ts';
import type { Look } from '../../src/scene/look.ts';
import { withPicturesUsed } from '../../src/scene/picture-uses.ts';
import { pictureKey, type Picture } from '../../src/scene/pictures.ts';
import { PERSON, skeletonOf } from '../../src/scene/skeleton/skeleton.ts';
import type { CastMember } from '../../src/scene/types.ts';
import { Draft } from '../../src/state/draft.ts';
import '../kit/dialog.ts';
import type { Closing } from '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { historyKey } from '../kit/history-keys.ts';
import { baseStyles } from '../kit/styles.ts';
import '../kit/text-field.ts';
import { button, tile } from '../kit/tile.ts';
import { actTiles, openingAct } from './act-tiles.ts';
import type { Rehearse } from './acts.ts';
import { pagesFor, type Fitting, type PageName } from './choices.ts';
import './figure-painter.ts';
import './figure-preview.ts';
import { makerStyles } from './maker-styles.ts';
import { keyFor, surprise, surpriseAnimal } from './wardrobe.ts';

const LONGEST_NAME = 24;

/**
 * A dialog in which a child makes a figure. With no `member` it begins from a surprise.
 *
 * Events: `sm-change` with the member after each step, `sm-done` with the finished one, and
 * `sm-cancel` on any other way out. That holds the member if anything was changed, so that a stray
 * tap need not lose it. Cancel and Escape send `sm-discard` just before it.
 */
@customElement('sm-figure-maker')
export class SmFigureMaker extends SmElement {
  @property({ attribute: false }) member?: CastMember;
  /** Without it the figure in the preview only stands. */
  @property({ attribute: false }) rehearse?: Rehearse;
  /** Opens the paint box for a face. Without it none is offered. */
  @property({ attribute: false }) paintFace?: (look: Look, give: (face: Picture) => void) => void;
  /** The member holds work that is not kept yet. */
  @property({ type: Boolean }) changed = false;
  @state() private steps = new Draft<CastMember>(PIP);
  /** A name that the child chose, which outlasts surprises and Undo. */
  @state() private ownName?: string;
  @state() private page: PageName = 'body';
  @state() private act = openingAct();
  /** The look as it was when the paint box opened, for as long as that is open. */
  @state() private unpainted?: Look;

  static override styles = [baseStyles, makerStyles];

  override willUpdate(changed: PropertyValues<this>) {
    if (this.hasUpdated && !changed.has('member')) return;
    this.steps = new Draft({ ...(this.member ?? surprise()), key: keyFor(this.member) });
    this.ownName = this.member?.key === this.draft.key ? this.member.name : undefined;
  }

  private get draft(): CastMember {
    return this.steps.state;
  }

  private get result(): CastMember {
    return { ...this.draft, name: this.ownName?.trim() || this.draft.name };
  }

  private change(change: Partial<CastMember>) {
    this.steps.change(withPicturesUsed(patched(this.draft, change)));
    this.emit('sm-change', this.result);
  }

  private rename = ({ detail }: CustomEvent<string>) => {
    this.ownName = detail;
    this.emit('sm-change', this.result);
  };

  private restyle = (change: Partial<Look>) => {
    this.change({ look: patched(this.draft.look, change) });
  };

  /** What the child drew stays on. */
  private become = ({ name, scale, look, species }: Omit<CastMember, 'key'>) => {
    this.change({ name, scale, species, bones: undefined, look: { ...this.draft.look, ...look } });
  };

  private becomeSurprise = () => {
    const { species, scale } = this.draft;
    this.become({ ...(isAnimal(species) ? surpriseAnimal() : surprise()), scale });
  };

  private travel(way: 'undo' | 'redo') {
    this.steps[way]();
    this.emit('sm-change', this.result);
  }

  private onKey = (event: KeyboardEvent) => {
    const way = historyKey(event);
    if (!way) return;
    event.preventDefault();
    this.travel(way);
  };

  private leave(discards: boolean) {
    const renamed = this.ownName !== undefined && this.ownName !== this.member?.name;
    const holdsWork = this.changed || this.steps.canUndo || renamed;
    if (discards) this.emit('sm-discard');
    this.emit('sm-cancel', holdsWork ? this.result : undefined);
  }

  private renderPainter(unpainted: Look) {
    const close = () => (this.unpainted = undefined);
    return html`<sm-figure-painter
      .look=${this.draft.look}
      .steps=${this.steps}
      @sm-change=${({ detail }: CustomEvent<Look>) => this.change({ look: detail })}
      @sm-undo=${() => this.travel('undo')}
      @sm-redo=${() => this.travel('redo')}
      @sm-done=${close}
      @sm-cancel=${() => (this.change({ look: unpainted }), close())}
    ></sm-figure-painter>`;
  }

  private renderOwnFace() {
    const { paintFace } = this;
    const { look } = this.draft;
    if (this.page !== 'face' || !paintFace) return nothing;
    const paint = () => paintFace(look, (face) => this.restyle({ face_picture: pictureKey(face) }));
    const takeOff = () => this.restyle({ face_picture: undefined });
    return html`<div class="own-face row wrap">
      ${button('ph:palette', msg('My own face'), paint)}
      ${look.face_picture ? button('ph:broom', msg('Wipe off'), takeOff) : nothing}
    </div>`;
  }

  private renderActs() {
    return actTiles(this.act, (act) => (this.act = act), !this.rehearse);
  }

  private renderPages() {
    const fitting: Fitting = {
      ...this.draft,
      restyle: this.restyle,
      become: this.become,
      resize: (scale) => this.change({ scale }),
    };
    const pages = pagesFor(this.draft);
    const shown = pages[this.page] ?? pages.body;
    const tabs = Object.entries(pages).map(([name, page]) =>
      tile(page.icon, page.label(), () => (this.page = name as PageName), {
        look: 'quiet',
        pressed: page === shown,
      }),
    );
    const { label, render } = shown;
    const { look } = this.draft;
    // Lines are drawn on the parts of a plain person.
    const takesPaint = skeletonOf(this.draft) === PERSON && !look.drawing;
    const draw = tile('ph:paint-brush', msg('Draw'), () => (this.unpainted = look), {
      look: 'quiet',
    });
    return html`<div class="bar pages">${tabs} ${takesPaint ? draw : nothing}</div>
      ${keyed(this.page, html`<div class="page column scrolls pops" role="group" aria-label=${label()}>${this.renderOwnFace()}${render(fitting)}</div>`)}`;
  }

  override render() {
    const slot = 'footer';
    return html`<sm-dialog
        cancellable
        heading=${msg('Make a figure')}
        @sm-close=${({ detail }: CustomEvent<Closing>) => this.leave(detail.byEscape)}
        @keydown=${this.onKey}
      >
        <div class="maker">
          <div class="dressing column">
            <sm-figure-preview
              class="mirror"
              .member=${this.draft}
              .act=${this.unpainted ? undefined : this.act}
              .rehearse=${this.rehearse}
            ></sm-figure-preview>
            <div class="bar" role="group" aria-label=${msg('Try it out')}>${this.renderActs()}</div>
            <sm-text-field
              label=${msg('Name')}
              .maxLength=${LONGEST_NAME}
              .value=${this.ownName ?? this.draft.name}
              @sm-input=${this.rename}
            ></sm-text-field>
          </div>
          <div class="column">${this.renderPages()}</div>
        </div>
        ${this.draft.look.drawing ? nothing : button('ph:dice-five', msg('Surprise me'), this.becomeSurprise, { slot })}
        ${button('ph:arrow-u-up-left', msg('Undo'), () => this.travel('undo'), { slot, class: 'first', disabled: !this.steps.canUndo })}
        ${button('ph:x', msg('Cancel'), () => this.leave(true), { slot })}
        ${button('ph:check', msg('Done'), () => this.emit('sm-done', this.result), { slot, look: 'solid' })}
      </sm-dialog>
      ${this.unpainted ? this.renderPainter(this.unpainted) : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-figure-maker': SmFigureMaker;
  }
}
