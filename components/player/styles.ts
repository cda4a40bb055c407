import { css } from 'lit';

export const playerStyles = css`
  dialog {
    inline-size: 100%;
    block-size: 100%;
    max-inline-size: none;
    max-block-size: none;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: none;
    outline: none;
    background: var(--sky);
    color: var(--ink);
    touch-action: none;
  }
  .stage,
  .stage > *,
  .targets {
    position: absolute;
    inset: 0;
    direction: ltr;
  }
  .targets {
    overflow: clip;
    pointer-events: none;
  }
  .bar {
    position: absolute;
    inset: max(12px, env(safe-area-inset-top)) max(12px, env(safe-area-inset-right)) auto
      max(12px, env(safe-area-inset-left));
    flex-wrap: wrap;
    justify-content: end;
    pointer-events: none;
  }
  .bar > * {
    pointer-events: auto;
  }
  .bar > .grow {
    pointer-events: none;
  }
  .playlist {
    max-inline-size: 100%;
    padding: 0;
    border-radius: var(--radius);
    text-align: center;
  }
  .playlist h3 {
    max-inline-size: 200px;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .invitation {
    position: absolute;
    inset: 66% 16px auto;
    align-items: center;
    gap: 20px;
    color: var(--white);
    text-align: center;
    pointer-events: none;
  }
  .invitation sm-button {
    pointer-events: auto;
  }
  .invitation .main {
    --button-size: 96px;
    --button-radius: 48px;
    --icon-size: 52px;
    font-size: 34px;
  }
  .invitation .main::part(button) {
    padding-inline: 36px 44px;
    border: 5px solid var(--white);
  }
  .invitation p {
    padding: 6px 16px;
    border-radius: var(--radius);
    background: var(--danger-deep);
    font-size: 16px;
  }
  .target {
    position: absolute;
    inset: calc(var(--main) / -2) auto auto calc(var(--main) / -2);
    inline-size: var(--main);
    block-size: var(--main);
    padding: 0;
    border: 5px solid var(--direct);
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 0 3px var(--white);
    color: var(--white);
    cursor: pointer;
    opacity: 0;
  }
  .target .icon {
    position: absolute;
    inset: 40% auto auto 30%;
    font-size: 56px;
    overflow: visible;
    stroke: var(--ink);
    stroke-width: 22;
    paint-order: stroke;
  }
  .target:focus-visible,
  .waiting .wanted {
    opacity: 1;
    pointer-events: auto;
  }
  .waiting .wanted .icon {
    animation: point 0.6s ease-in-out infinite alternate;
  }
  @keyframes point {
    to {
      translate: 6px 12px;
    }
  }
`;
