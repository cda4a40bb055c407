import { css } from 'lit';

export const boardStyles = css`
  :host {
    background: var(--accent-tint);
    touch-action: none;
    direction: ltr;
  }
  /* Fingers go to the nearest dot, so these are for keys and screen readers. */
  button {
    position: absolute;
    display: grid;
    place-items: center;
    inline-size: 48px;
    block-size: 48px;
    margin: -24px;
    padding: 0;
    border: none;
    border-radius: 50%;
    background: none;
    color: var(--ink);
    pointer-events: none;
  }
  .dot {
    display: grid;
    place-items: center;
    min-inline-size: 22px;
    min-block-size: 22px;
    padding: 2px;
    border: 3px solid var(--white);
    border-radius: 50%;
    box-shadow: 0 0 0 2px var(--ink);
    font-size: 22px;
  }
  [aria-pressed='true'] {
    box-shadow:
      0 0 0 3px var(--white),
      inset 0 0 0 4px var(--ink);
  }
  .brush:focus-visible {
    box-shadow: inset 0 0 0 2px var(--white);
  }
`;
