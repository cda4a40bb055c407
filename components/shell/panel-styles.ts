import { css } from 'lit';

/** One tile by itself beside the stage. */
export const doorStyles = css`
  .door {
    position: relative;
    display: grid;
    inline-size: 88px;
    padding: 4px;
    --accent-deep: var(--ink);
  }
  .door sm-button::part(button) {
    padding-inline: 0;
  }
`;

/** The column of main tools at the start of the screen. */
export const railStyles = css`
  :host {
    display: flex;
    min-block-size: 0;
    max-block-size: 100%;
  }
  .panel {
    gap: 0;
    padding: 6px;
    --button-radius: 20px;
    --icon-size: 36px;
  }
  sm-button {
    inline-size: 80px;
  }
  sm-picture {
    margin: -6px;
    scale: 0.8;
  }
  sm-button::part(button) {
    padding-inline: 0;
    overflow-wrap: anywhere;
  }
  @media (min-height: 720px) {
    .panel {
      gap: 4px;
      --button-size: 70px;
    }
  }
`;

/** The strip along the bottom, which lies over the earth and so hides nothing. */
export const dockStyles = css`
  :host {
    display: flex;
    justify-content: center;
    min-inline-size: 0;
  }
  .dock {
    min-inline-size: 0;
    padding: 3px 5px;
    gap: 2px;
  }
  sm-strip > sm-button {
    min-inline-size: 76px;
  }
  hr {
    align-self: stretch;
    margin: 8px 3px;
    border: none;
    border-inline-start: 3px solid var(--paper-shade);
  }
`;
