import { focusedElement } from './focus.ts';

/**
 * The on-screen keyboard shrinks only the visual viewport. This keeps `--visible-height` and
 * `--visible-top` true to it, so that panels fit above the keyboard, and shows the field in use.
 */
export function followVisibleArea(viewport = window.visualViewport): void {
  // Safari zooms the page on a pinch that begins over a panel, whatever touch-action says.
  document.addEventListener('gesturestart', (event) => event.preventDefault());
  if (!viewport) return;
  const { style } = document.documentElement;
  const follow = () => {
    style.setProperty('--visible-height', `${viewport.height}px`);
    style.setProperty('--visible-top', `${viewport.offsetTop}px`);
    const field = focusedElement();
    if (field instanceof HTMLInputElement) field.scrollIntoView({ block: 'nearest' });
  };
  viewport.addEventListener('resize', follow);
  viewport.addEventListener('scroll', follow);
  follow();
}
