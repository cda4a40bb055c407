import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PictureSubject } from '../../src/art/pictures.ts';
import type { Story } from '../../src/scene/types.ts';
import { SmElement } from '../kit/element.ts';
import '../kit/picture.ts';

export interface Glimpses {
  glimpse(storyId: string, at?: number): Promise<Story | undefined>;
}

export interface Glimpse {
  readonly storyId: string;
  readonly story: Story;
}

/**
 * A kept story's picture. It reads the story only on coming into view, so long shelves stay quick.
 *
 * Events: `sm-glimpse` with a `Glimpse`, once it has.
 */
@customElement('sm-story-picture')
export class SmStoryPicture extends SmElement {
  @property({ attribute: false }) glimpses?: Glimpses;
  @property({ attribute: false }) storyId = '';
  /** A moment in its history. */
  @property({ attribute: false }) at?: number;
  /** The moment before, so that the picture can be of the scene that changed. */
  @property({ attribute: false }) previous?: number;
  @state() private subject?: PictureSubject;
  private readonly sizer = new ResizeObserver(() => this.requestUpdate());
  private readonly watcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) void this.load();
  });

  static override styles = css`
    :host {
      display: block;
      position: relative;
      overflow: hidden;
      aspect-ratio: 16 / 9;
      border-radius: 12px;
      background: var(--sky);
    }
    sm-picture {
      position: absolute;
      inset: 0;
    }
  `;

  override updated(changed: PropertyValues<this>) {
    if (changed.has('storyId') || changed.has('at')) this.watcher.observe(this);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.sizer.disconnect();
    this.watcher.disconnect();
  }

  override connectedCallback() {
    super.connectedCallback();
    this.sizer.observe(this);
    if (this.hasUpdated && !this.subject) this.watcher.observe(this);
  }

  private async load() {
    this.watcher.disconnect();
    const { storyId, at, previous } = this;
    // Plain sky stands in for a story that cannot be read. Opening it tells why.
    const storyAt = (moment?: number) =>
      this.glimpses?.glimpse(storyId, moment).catch(() => undefined);
    const story = await storyAt(at);
    const scenes = story?.scenes ?? [];
    const isCompared = previous !== undefined && scenes.length > 1;
    const earlier = (isCompared ? await storyAt(previous) : undefined)?.scenes ?? [];
    const unchanged = new Set(earlier.map((scene) => JSON.stringify(scene)));
    const scene = scenes.find((each) => !unchanged.has(JSON.stringify(each))) ?? scenes[0];
    if (storyId !== this.storyId || at !== this.at) return;
    this.subject = scene && { kind: 'scene', scene, pictures: story?.pictures };
    if (story) this.emit('sm-glimpse', { storyId, story } satisfies Glimpse);
  }

  override render() {
    if (!this.subject || this.clientWidth === 0) return nothing;
    return html`<sm-picture
      .subject=${this.subject}
      .width=${this.clientWidth}
      .height=${this.clientHeight}
    ></sm-picture>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-story-picture': SmStoryPicture;
  }
}
