import { css } from 'lit';

/** A dialog that takes the whole screen, with its `.whole` child filling the body. */
export const wholeScreenStyles = css`
  sm-dialog {
    --dialog-width: 100vw;
    --dialog-height: 100dvh;
  }
  sm-dialog::part(body) {
    flex: 1;
    display: grid;
    padding: 4px 12px 12px;
  }
  .whole {
    min-inline-size: 0;
    min-block-size: 0;
  }
`;

export const paintBoxStyles = css`
  sm-dialog::part(top) {
    padding: 8px 12px 4px;
  }
  sm-dialog::part(heading) {
    display: none;
  }
  .bar {
    flex: 1;
    gap: 6px;
  }
  .apart {
    margin-inline-start: auto;
  }
  .whole {
    display: grid;
    grid-template: 'tools surface palette' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    gap: 12px;
  }
  .surface {
    grid-area: surface;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .tools,
  .palette {
    display: grid;
    align-self: center;
    max-block-size: 100%;
    gap: 2px;
    padding: 4px;
    border-radius: 20px;
    background: var(--paper-shade);
  }
  .tools {
    grid-area: tools;
  }
  .palette {
    grid-area: palette;
    grid-template-columns: repeat(3, 56px);
  }
  .palette [role='group'] {
    display: contents;
  }
  .palette button {
    display: grid;
    place-items: center;
    block-size: 58px;
    border-radius: var(--radius);
  }
  .palette [aria-pressed='true'] {
    background: var(--white);
    box-shadow: inset 0 0 0 3px var(--accent-deep);
  }
  .blob {
    inline-size: 44px;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px rgb(43 42 74 / 25%);
  }
  .palette svg {
    inline-size: 44px;
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
  }
  @media (orientation: portrait) {
    .whole {
      grid-template: 'surface' minmax(0, 1fr) 'tools' auto 'palette' auto / minmax(0, 1fr);
      gap: 8px;
    }
    .tools {
      grid-template-columns: repeat(auto-fit, minmax(max(56px, 12%), auto));
      --button-size: 56px;
    }
    .palette {
      grid-template-columns: repeat(11, 1fr);
    }
  }
  @media (orientation: portrait) and (max-width: 640px) {
    .tools {
      display: flex;
      flex-wrap: wrap;
    }
    .tools sm-button {
      flex: auto;
    }
    .palette {
      grid-template-columns: repeat(auto-fit, minmax(max(48px, 13%), 1fr));
    }
    .palette button {
      block-size: 52px;
    }
  }
`;
