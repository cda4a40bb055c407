import { css } from 'lit';

export const aliveStyles = css`
  sm-dialog {
    --dialog-width: 1140px;
  }
  .screen {
    display: grid;
    grid-template:
      'tools board preview' minmax(0, 1fr) 'tools board body' auto / 76px minmax(0, 3fr)
      minmax(296px, 2fr);
    gap: 12px;
    block-size: clamp(330px, var(--visible-height, 100dvh) - 196px, 720px);
  }
  .tools {
    grid-area: tools;
    display: grid;
    align-content: start;
    gap: 6px;
  }
  .board {
    grid-area: board;
    min-block-size: 0;
  }
  .preview {
    grid-area: preview;
    min-block-size: 0;
  }
  .body {
    grid-area: body;
  }
  .view {
    flex: 1;
    border-radius: var(--radius-large);
  }
  .blank {
    display: grid;
    place-items: center;
    background: var(--accent-tint);
  }
  .hint {
    font-weight: 800;
    text-align: center;
  }
  .bar {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: 1fr;
    gap: 4px;
  }
  .first {
    margin-inline-end: auto;
  }
  [slot='footer'] {
    --button-size: var(--main);
  }
  @media (orientation: portrait) {
    .screen {
      grid-template:
        'tools board' minmax(300px, 3fr) 'body preview' minmax(300px, 2fr) / 76px
        minmax(0, 1fr);
      block-size: max(612px, var(--visible-height, 100dvh) - 196px);
    }
    .body {
      grid-auto-flow: row;
      align-content: start;
    }
  }
`;
