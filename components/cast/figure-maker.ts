import { html, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../src/i18n/words.ts';
import { PIP } from '../../src/scene/cast.ts';
import type { Look } from '../../src/scene/look.ts';
import type { CastMember } from '../../src/scene/types.ts';
import { Draft } from '../../src/state/draft.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import '../kit/dialog.ts';
import type { Closing } from '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { historyKey } from '../kit/history-keys.ts';
import { baseStyles } from '../kit/styles.ts';
import '../kit/text-field.ts';
import { button, tile } from '../kit/tile.ts';
import { actTiles, openingAct } from './act-tiles.ts';
import type { Act, Rehearse } from './acts.ts';
import { PAGES, type Brush, type Fitting, type PageName } from './choices.ts';
import './figure-preview.ts';
import { makerStyles } from './maker-styles.ts';
import './sketch-pad.ts';
import { keyFor, surprise } from './wardrobe.ts';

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
  /** The member holds work that is not kept yet. */
  @property({ type: Boolean }) changed = false;
  @state() private steps = new Draft<CastMember>(PIP);
  /** A name that the child chose, which outlasts surprises and Undo. */
  @state() private ownName?: string;
  @state() private page: PageName = 'body';
  @state() private act = openingAct();
  @state() private brush: Brush = { colour: PAINTS.red, width: 5, closeUp: 'whole' };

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
    this.steps.change({ ...this.draft, ...change });
    this.emit('sm-change', this.result);
  }

  private rename = ({ detail }: CustomEvent<string>) => {
    this.ownName = detail;
    this.emit('sm-change', this.result);
  };

  private restyle = (change: Partial<Look>) => {
    const { drawings, ...look } = { ...this.draft.look, ...change };
    this.change({ look: drawings ? { ...look, drawings } : look });
  };

  /** What the child drew stays on. */
  private become = ({ name, scale, look }: Omit<CastMember, 'key'>) => {
    this.change({ name, scale, look: { ...this.draft.look, ...look } });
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
    return actTiles(this.act, (act) => (this.act = act), !this.rehearse);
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
    return html`<sm-dialog
      cancellable
      heading=${msg('Make a figure')}
      @sm-close=${({ detail }: CustomEvent<Closing>) => this.leave(detail.byEscape)}
      @keydown=${this.onKey}
    >
      <div class="maker ${this.page === 'draw' ? 'drawing' : ''}">
        <div class="dressing column">
          ${this.renderMirror()}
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
      ${button('ph:dice-five', msg('Surprise me'), () => this.become({ ...surprise(), scale: this.draft.scale }), { slot })}
      ${button('ph:arrow-u-up-left', msg('Undo'), () => this.travel('undo'), { slot, class: 'first', disabled: !this.steps.canUndo })}
      ${button('ph:x', msg('Cancel'), () => this.leave(true), { slot })}
      ${button('ph:check', msg('Done'), () => this.emit('sm-done', this.result), { slot, look: 'solid' })}
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-figure-maker': SmFigureMaker;
  }
}
