import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { clamp } from '../../src/maths/number.ts';
import { sceneOfKept, type KeptMachine } from '../../src/scene/machines/kept.ts';
import { pictureKey, type Picture } from '../../src/scene/pictures.ts';
import type { CastMember } from '../../src/scene/types.ts';
import type { Summary } from '../../src/storage/records.ts';
import { portrait } from '../cast/choices.ts';
import '../kit/dialog.ts';
import { SmElement } from '../kit/element.ts';
import { icon } from '../kit/icon.ts';
import '../kit/picture.ts';
import { baseStyles } from '../kit/styles.ts';
import { galleryStyles } from './gallery-styles.ts';
import { Glimpsed } from './glimpsed.ts';
import type { Glimpses } from './story-picture.ts';

const framed = (subject: PictureSubject) =>
  html`<div class="portrait">
    <sm-picture .subject=${subject} .width=${160} .height=${96}></sm-picture>
  </div>`;

/**
 * Removed stories, figures, pictures and machines. Emptying it is for the teacher's corner.
 *
 * Events: `sm-put-back` with a story's id, `sm-put-back-figure` with a figure's key,
 * `sm-put-back-picture` with a picture's key, `sm-put-back-machine` with a machine's, and `sm-close`.
 */
@customElement('sm-bin')
export class SmBin extends SmElement {
  @property({ attribute: false }) stories: readonly Summary[] = [];
  @property({ attribute: false }) figures: readonly CastMember[] = [];
  @property({ attribute: false }) pictures: readonly Picture[] = [];
  @property({ attribute: false }) machines: readonly KeptMachine[] = [];
  @property({ attribute: false }) days = 0;
  @property({ attribute: false }) glimpses?: Glimpses;
  private readonly glimpsed = new Glimpsed(this);

  static override styles = [
    baseStyles,
    galleryStyles,
    css`
      .portrait {
        display: grid;
        place-items: center;
        aspect-ratio: 16 / 9;
        min-block-size: 0;
        border-radius: 12px;
        background: var(--sky);
      }
      .name {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  private renderCard(name: string, picture: TemplateResult, putBack: () => void) {
    return html`<div class="card" role="group" aria-label=${name}>
      ${picture}
      <span class="name" dir="auto">${name}</span>
      <sm-button
        look="solid"
        accent="play"
        icon="ph:arrow-u-up-left"
        label=${msg('Put back')}
        @click=${putBack}
      ></sm-button>
    </div>`;
  }

  private renderStory = (story: Summary) =>
    this.renderCard(
      this.glimpsed.titleOf(story),
      html`<sm-story-picture
        .glimpses=${this.glimpses}
        .storyId=${story.id}
        @sm-glimpse=${this.glimpsed.note}
      ></sm-story-picture>`,
      () => this.emit('sm-put-back', story.id),
    );

  private renderFigure = (member: CastMember) =>
    this.renderCard(
      member.name,
      html`<div class="portrait">${portrait(member, 'whole', 96)}</div>`,
      () => this.emit('sm-put-back-figure', member.key),
    );

  private renderPicture = (picture: Picture) =>
    this.renderCard(msg('Picture'), framed({ kind: 'image', picture }), () =>
      this.emit('sm-put-back-picture', pictureKey(picture)),
    );

  private renderMachine = (machine: KeptMachine) =>
    this.renderCard(msg('Machine'), framed({ kind: 'machine', scene: sceneOfKept(machine) }), () =>
      this.emit('sm-put-back-machine', machine.key),
    );

  override render() {
    const cards = [
      ...this.stories.map(this.renderStory),
      ...this.figures.map(this.renderFigure),
      ...this.pictures.map(this.renderPicture),
      ...this.machines.map(this.renderMachine),
    ];
    const width = clamp(cards.length * 220, 420, 900);
    return html`<sm-dialog
      heading=${msg('Bin')}
      .style=${`--dialog-width: ${width}px`}
      @sm-close=${() => this.emit('sm-close')}
    >
      ${
        cards.length > 0
          ? html`<p class="soft">${msg(str`Everything waits here for ${this.days} days.`)}</p>
              <div class="grid">${cards}</div>`
          : html`<p class="nothing">${icon('ph:sparkle')} ${msg('The bin is empty.')}</p>`
      }
    </sm-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-bin': SmBin;
  }
}
