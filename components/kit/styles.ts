import { css } from 'lit';

/** Shared by every element. `.panel` floats over the stage; `.row` and `.grid` lay out controls. */
export const baseStyles = css`
  :host,
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 4px solid var(--ink);
    outline-offset: 1px;
  }
  h1,
  h2,
  h3,
  p {
    margin: 0;
  }
  h2 {
    font-size: var(--text-large);
    font-weight: 900;
  }
  h3,
  .label {
    font-size: var(--text);
    font-weight: 800;
  }
  .panel {
    background: var(--paper);
    border-radius: var(--radius-large);
    box-shadow: var(--shadow);
    padding: var(--gap);
    pointer-events: auto;
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }
  .wrap {
    flex-wrap: wrap;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--cell, 84px), 1fr));
    gap: var(--gap);
  }
  .grow {
    flex: 1;
    min-inline-size: 0;
  }
  /* No overscroll-behavior: with any, Chromium ignores the page's own and takes a swipe for Back. */
  .scrolls {
    overflow: auto;
    scrollbar-width: thin;
    touch-action: pan-x pan-y;
  }
  .soft {
    color: var(--ink-soft);
  }
  .unseen {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .pops {
    animation: pop 0.16s ease-out;
  }
  @keyframes pop {
    from {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** For a button of our own shape, such as a whole card. */
export const bareButtonStyles = css`
  button {
    padding: 0;
    border: none;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: inherit;
    transition: scale 0.08s;
  }
  button:active {
    scale: 0.96;
  }
`;
