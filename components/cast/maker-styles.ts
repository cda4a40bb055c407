import { css } from 'lit';

export const makerStyles = css`
  sm-dialog {
    --dialog-width: 1080px;
  }
  .maker {
    display: grid;
    grid-template-columns: minmax(264px, 2fr) 3fr;
    gap: 20px;
    block-size: clamp(330px, var(--visible-height, 100dvh) - 212px, 620px);
  }
  .maker > * {
    min-inline-size: 0;
    min-block-size: 0;
  }
  .mirror {
    flex: 1;
    border-radius: var(--radius-large);
  }
  .bar {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(64px, 1fr));
    gap: 4px;
  }
  .pages {
    padding: 4px;
    border-radius: 20px;
    background: var(--paper-shade);
  }
  .page {
    flex: 1;
    gap: 14px;
    padding: 5px;
  }
  .pictures {
    --cell: 116px;
  }
  .swatches {
    --cell: 76px;
    gap: 6px;
  }
  .well,
  .floor {
    display: grid;
    place-items: center;
    block-size: 36px;
  }
  .floor {
    align-items: end;
    block-size: 84px;
  }
  .blob {
    inline-size: 34px;
    aspect-ratio: 1;
    border-radius: 50%;
    box-shadow: inset 0 0 0 2px rgb(43 42 74 / 30%);
  }
  .own-face {
    --button-size: var(--main);
  }
  .first {
    margin-inline-end: auto;
  }
  [slot='footer'] {
    --button-size: var(--main);
  }
  @media (max-width: 560px) {
    .maker ~ sm-button::part(button) {
      flex-direction: column;
      gap: 0;
      padding-inline: 8px;
      font-size: var(--text-small);
    }
  }
  @media (max-width: 860px) and (orientation: portrait) {
    .maker {
      grid-template-columns: 1fr;
      grid-template-rows: minmax(376px, 1fr) minmax(440px, 1.55fr);
      gap: 12px;
      block-size: max(828px, var(--visible-height, 100dvh) - 212px);
    }
    .dressing {
      display: grid;
      grid-template: 1fr auto / 1fr auto;
    }
    .dressing .bar {
      grid-area: 1 / 2;
      grid-template-columns: 76px;
    }
    sm-text-field {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
`;
