import { html, type TemplateResult } from 'lit';
import paths from 'virtual:icons';
import type { IconName } from '../../src/theme/icon-name.ts';

/** A picture 1em square in the current colour. It is decoration: the words beside it name it. */
export const icon = (name: IconName, colour = 'currentColor'): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 256 256" width="1em" height="1em" aria-hidden="true">
    <path fill=${colour} d=${paths[name] ?? ''}></path>
  </svg>`;

/** Arrows for sooner and later in a row, which runs the way that the language reads. */
export const orderIcons = (): [IconName, IconName] =>
  document.dir === 'rtl'
    ? ['ph:arrow-right', 'ph:arrow-left']
    : ['ph:arrow-left', 'ph:arrow-right'];
