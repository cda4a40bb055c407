import { css, html, type TemplateResult } from 'lit';
import type { PictureSubject } from '../../src/art/pictures.ts';
import { msg } from '../../src/i18n/words.ts';
import '../kit/strip.ts';
import { button } from '../kit/tile.ts';
import { moveAlongTray } from './tray-keys.ts';

export interface TrayTab {
  readonly picture: PictureSubject;
  readonly label: string;
  readonly isOpen: boolean;
  /** Takes the tab's first choice in hand. The open tab is always that of the brush. */
  readonly open: () => void;
}

export const tabStyles = css`
  .tabs {
    max-inline-size: 100%;
    margin-block-end: -4px;
    padding: 0 4px;
    --button-size: var(--touch);
    --gap: 4px;
    --strip-room: 3px;
  }
  .tabs sm-button::part(button) {
    padding: 0 8px 0 4px;
    font-size: var(--text-small);
  }
  .tabs sm-picture {
    scale: 0.85;
  }
  /* Only the open tab has room for its word. */
  @media (max-width: 1000px) {
    .tabs .shut::part(label) {
      position: absolute;
      opacity: 0;
      inline-size: 1px;
      overflow: hidden;
    }
    .tabs .shut::part(button) {
      padding: 0 6px;
    }
  }
`;

/** A row of picture tabs, which stands on the dock. */
export const trayTabs = (tabs: readonly TrayTab[]): TemplateResult =>
  html`<sm-strip
    class="panel tabs"
    role="group"
    aria-label=${msg('Kinds')}
    @keydown=${moveAlongTray}
  >
    ${tabs.map(({ picture, label, isOpen, open }) =>
      button(picture, label, open, { look: 'quiet', pressed: isOpen, class: isOpen ? '' : 'shut' }),
    )}
  </sm-strip>`;
