import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { LivePerformance } from '../../src/editor/act-out/live.ts';
import type { MicrophoneState } from '../../src/editor/act-out/voice.ts';
import { narrate } from '../../src/editor/play/narration.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg, str, type Words } from '../../src/i18n/words.ts';
import { ACTIONS } from '../../src/scene/actions/registry.ts';
import { nameOf } from '../../src/scene/summary.ts';
import { derived, untracked } from '../../src/state/signals.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { focusedElement } from '../kit/focus.ts';
import { icon } from '../kit/icon.ts';
import { baseStyles } from '../kit/styles.ts';
import { button } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import './deeds.ts';
import { leadByKeys } from './keys.ts';
import { actOutStyles } from './styles.ts';

const MICROPHONE: Readonly<Record<MicrophoneState, { icon: IconName; words: Words }>> = {
  asking: { icon: 'ph:microphone', words: () => msg('May I listen?') },
  on: { icon: 'ph:microphone', words: () => msg('Lead and talk!') },
  off: { icon: 'ph:hand-pointing', words: () => msg('Lead with your finger!') },
  absent: { icon: 'ph:microphone-slash', words: () => msg('I cannot hear, but you can act!') },
};
const MAKING = [ACTIONS.move_to.icon, ACTIONS.speak.icon, ACTIONS.jump.icon];
const LAST_SECONDS = 15;
const LEVEL_STEPS = 4;

/** All that is over the stage in Act it out: the count, the microphone, Cancel, Done and the deeds. */
@customElement('sm-act-out')
export class SmActOut extends EditorElement {
  /** What a screen reader is told last. */
  @state() private told = '';
  @query('.bar') private bar?: HTMLElement | null;
  private shown?: LivePerformance;
  private opener?: HTMLElement;
  private stops: (() => void)[] = [];

  static override styles = [baseStyles, actOutStyles];

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.follow(undefined);
  }

  override updated() {
    const live = this.editor.actOut?.live;
    if (live === this.shown) return;
    untracked(() => this.follow(live));
    if (live) {
      this.opener = focusedElement();
      this.bar?.focus();
    } else requestAnimationFrame(() => focusedElement() === document.body && this.opener?.focus());
  }

  @derived private get level(): number {
    return Math.ceil((this.editor.actOut?.live?.voice.openness ?? 0) * LEVEL_STEPS) / LEVEL_STEPS;
  }

  private follow(live: LivePerformance | undefined) {
    for (const stop of this.stops.splice(0)) stop();
    this.shown = live;
    if (!live) return;
    const { editor } = this;
    this.told = '';
    this.stops = [
      leadByKeys(live),
      live.played.listen(({ events }) => {
        // The microphone would take the screen reader's words for a line.
        if (live.voice.microphone === 'on') return;
        const setting = { story: editor.story, scene: live.scene };
        this.told = events.flatMap((event) => narrate(setting, event) ?? []).at(-1) ?? this.told;
      }),
    ];
  }

  private status(): string {
    const { live, freshCards, cards } = this.editor.actOut ?? {};
    if (cards?.isBusy) return msg('Making your cards…');
    if (!live) return freshCards ? msg('Your cards are ready. Press Play!') : '';
    if (live.count) return numberText(live.count);
    if (live.count === 0 && live.secondsLeft <= LAST_SECONDS) return msg('Time is nearly up!');
    return (live.count === 0 && this.told) || MICROPHONE[live.voice.microphone].words();
  }

  override render() {
    const { actOut } = this.editor;
    const live = actOut?.live;
    return html`<p class="unseen" role="status">${this.status()}</p>
      ${live ? keyed(live, this.renderLive(live)) : nothing}
      ${actOut?.cards.isBusy ? this.renderMaking() : nothing}`;
  }

  private renderMaking() {
    return html`<div class="panel column making" aria-hidden="true">
      <div class="row">
        ${MAKING.map((name, index) => html`<span .style=${`--turn: ${index}`}>${icon(name)}</span>`)}
      </div>
      ${msg('Making your cards…')}
    </div>`;
  }

  private renderLive(live: LivePerformance) {
    const { editor } = this;
    const { count, secondsLeft, voice } = live;
    const { icon: picture, words } = MICROPHONE[voice.microphone];
    const done = () => editor.actOut?.done();
    const cancel = () => {
      editor.gestures.cancel();
      editor.back();
    };
    // While another finger is down, a browser makes no click of a tap.
    const lifted = (event: PointerEvent) => {
      const pressed = event.target instanceof Element ? event.target.className : '';
      if (!event.isPrimary && pressed === 'done') done();
      if (!event.isPrimary && pressed === 'cancel') cancel();
    };
    const name = nameOf(live.scene, live.chosenId);
    return html`<div class="edge"></div>
      <div
        class="bar row"
        role="application"
        tabindex="-1"
        aria-label=${msg(str`Acting ${name}. Arrow keys walk and jump. Enter ends it.`)}
        .style=${`top: ${editor.camera.clear.top}px`}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.repeat && event.target === this.bar && (event.preventDefault(), done())}
        @pointerup=${lifted}
      >
        <div class="panel row pops">
          ${button('ph:x', msg('Cancel'), cancel, { class: 'cancel' })}
          <div class="state row">
            <span class="ear ${voice.microphone}" .style=${`--level: ${this.level}`}
              >${icon(picture)}</span
            >
            <p>${words()}</p>
            ${secondsLeft <= LAST_SECONDS ? html`<span class="left row" role="timer">${icon('ph:timer')}${numberText(secondsLeft)}</span>` : nothing}
          </div>
          ${button('ph:check', msg('Done'), done, { look: 'solid', class: 'done' })}
        </div>
      </div>
      ${count === 0 ? nothing : keyed(count, html`<div class="count ${count ? '' : 'waiting'}" aria-hidden="true">${count ? numberText(count) : icon(picture)}</div>`)}
      <sm-deeds .editor=${editor} .live=${live}></sm-deeds>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-act-out': SmActOut;
  }
}
