import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../src/i18n/words.ts';
import { PIP } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import type { CastMember } from '../../src/scene/types.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { baseStyles } from '../kit/styles.ts';
import '../kit/text-field.ts';
import { button, tile } from '../kit/tile.ts';
import { ACTS, type Act, type Rehearse } from './acts.ts';
import { PAGES, type Brush, type Fitting, type PageName } from './choices.ts';
import './figure-preview.ts';
import { makerStyles } from './maker-styles.ts';
import './sketch-pad.ts';
import { keyFor, surprise } from './wardrobe.ts';

const LONGEST_NAME = 24;

/** With reduced motion the figure stands until it is asked to move. */
const openingAct = (): Act | undefined =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? undefined : 'walk';

/**
 * A dialog in which a child makes a figure. With no `member` it begins from a surprise.
 *
 * Events: `sm-done` with the finished member, and `sm-cancel` with the unfinished one if anything
 * was changed, so that a stray tap need not lose it.
 */
@customElement('sm-figure-maker')
export class SmFigureMaker extends SmElement {
  @property({ attribute: false }) member?: CastMember;
  /** Without it the figure in the preview only stands. */
  @property({ attribute: false }) rehearse?: Rehearse;
  @state() private draft: CastMember = PIP;
  @state() private earlier: readonly CastMember[] = [];
  /** A name that the child chose, which outlasts surprises and Undo. */
  @state() private ownName?: string;
  @state() private page: PageName = 'body';
  @state() private act = openingAct();
  @state() private brush: Brush = { colour: PAINTS.red, width: 5, closeUp: 'whole' };

  static override styles = [baseStyles, makerStyles];

  override willUpdate(changed: PropertyValues<this>) {
    if (this.hasUpdated && !changed.has('member')) return;
    this.draft = { ...(this.member ?? surprise()), key: keyFor(this.member) };
    this.earlier = [];
    this.ownName = this.member?.key === this.draft.key ? this.member.name : undefined;
  }

  private get result(): CastMember {
    return { ...this.draft, name: this.ownName?.trim() || this.draft.name };
  }

  private change(change: Partial<CastMember>) {
    this.earlier = [...this.earlier, this.draft];
    this.draft = { ...this.draft, ...change };
  }

  private restyle = (change: Partial<Look>) => {
    const { drawings, ...look } = { ...this.draft.look, ...change };
    this.change({ look: drawings ? { ...look, drawings } : look });
  };

  /** What the child drew stays on. */
  private become = ({ name, scale, look }: Omit<CastMember, 'key'>) => {
    this.change({ name, scale, look: { ...this.draft.look, ...look } });
  };

  private undo = () => {
    this.draft = this.earlier.at(-1) ?? this.draft;
    this.earlier = this.earlier.slice(0, -1);
  };

  private cancel = () => {
    const renamed = this.ownName !== undefined && this.ownName !== this.member?.name;
    this.emit('sm-cancel', this.earlier.length > 0 || renamed ? this.result : undefined);
  };

  private turnTo(page: PageName) {
    if (page === 'draw') this.act = undefined;
    else if (this.page === 'draw') this.act ??= openingAct();
    this.page = page;
  }

  private renderMirror() {
    const { draft, act, brush } = this;
    if (this.page !== 'draw' || act) {
      return html`<sm-figure-preview
        class="mirror"
        .member=${draft}
        .act=${act}
        .rehearse=${this.rehearse}
      ></sm-figure-preview>`;
    }
    return html`<sm-sketch-pad
      class="mirror"
      .look=${draft.look}
      .nib=${{ colour: brush.colour, width: brush.width }}
      .closeUp=${brush.closeUp}
      @sm-change=${({ detail }: CustomEvent<Look>) => this.change({ look: detail })}
    ></sm-sketch-pad>`;
  }

  private renderActs() {
    return (Object.keys(ACTS) as Act[]).map((act) => {
      const pressed = act === this.act;
      const toggle = () => (this.act = pressed ? undefined : act);
      return tile(ACTS[act].icon, ACTS[act].label(), toggle, { pressed, disabled: !this.rehearse });
    });
  }

  private renderPages() {
    const fitting: Fitting = {
      ...this.draft,
      brush: this.brush,
      restyle: this.restyle,
      become: this.become,
      resize: (scale) => this.change({ scale }),
      takeBrush: (change) => {
        this.brush = { ...this.brush, ...change };
        this.act = undefined;
      },
    };
    const tabs = (Object.keys(PAGES) as PageName[]).map((page) =>
      tile(PAGES[page].icon, PAGES[page].label(), () => this.turnTo(page), {
        look: 'quiet',
        pressed: page === this.page,
      }),
    );
    const { label, render } = PAGES[this.page];
    return html`<div class="bar pages">${tabs}</div>
      ${keyed(this.page, html`<div class="page column scrolls pops" role="group" aria-label=${label()}>${render(fitting)}</div>`)}`;
  }

  override render() {
    const slot = 'footer';
    return html`<sm-dialog heading=${msg('Make a figure')} @sm-close=${this.cancel}>
      <div class="maker ${this.page === 'draw' ? 'drawing' : ''}">
        <div class="dressing column">
          ${this.renderMirror()}
          <div class="bar" role="group" aria-label=${msg('Try it out')}>${this.renderActs()}</div>
          <sm-text-field
            label=${msg('Name')}
            .maxLength=${LONGEST_NAME}
            .value=${this.ownName ?? this.draft.name}
            @sm-input=${({ detail }: CustomEvent<string>) => (this.ownName = detail)}
          ></sm-text-field>
        </div>
        <div class="column">${this.renderPages()}</div>
      </div>
      ${button('ph:dice-five', msg('Surprise me'), () => this.become({ ...surprise(), scale: this.draft.scale }), { slot })}
      ${button('ph:arrow-u-up-left', msg('Undo'), this.undo, { slot, class: 'first', disabled: this.earlier.length === 0 })}
      ${button('ph:check', msg('Done'), () => this.emit('sm-done', this.result), { slot, look: 'solid' })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-figure-maker': SmFigureMaker;
  }
}
