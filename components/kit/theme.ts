import { COLOURS, FONT_FAMILY, SIZES } from '../../src/theme/tokens.ts';

export type Accent = 'edit' | 'direct' | 'play' | 'rule' | 'danger';

const customProperty = (token: string) =>
  `--${token.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** Puts the theme's tokens on the page as custom properties, such as `--edit-deep` and `--touch`. */
export function applyTheme({ style }: HTMLElement = document.documentElement): void {
  for (const [token, colour] of Object.entries(COLOURS)) {
    style.setProperty(customProperty(token), colour);
  }
  for (const [token, size] of Object.entries(SIZES)) {
    style.setProperty(customProperty(token), `${size}px`);
  }
  style.setProperty('--font', FONT_FAMILY);
}

/** Style text that makes an accent the colour of everything inside an element. */
export const accentStyle = (accent: Accent): string =>
  `--accent: var(--${accent}); --accent-deep: var(--${accent}-deep);` +
  `--accent-tint: var(--${accent}-tint);` +
  // White is not legible on amber.
  `--on-accent: var(--${accent === 'direct' ? 'ink' : 'white'});`;
