import { css } from 'lit';

export const actOutStyles = css`
  :host {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .edge {
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 0 6px var(--direct);
  }
  .bar {
    position: absolute;
    inset-inline: 10px;
    justify-content: center;
    outline: none;
  }
  .bar .panel {
    min-inline-size: 0;
    padding: 6px;
    border: 3px solid var(--direct-deep);
    touch-action: none;
    --button-size: var(--main);
    --button-radius: 18px;
  }
  .state {
    min-inline-size: 0;
    padding-inline: 6px;
    font-weight: 800;
    line-height: 1.15;
  }
  .ear {
    flex: none;
    display: grid;
    place-items: center;
    inline-size: 48px;
    block-size: 48px;
    margin: 6px;
    border-radius: 50%;
    background: var(--paper-shade);
    color: var(--ink-soft);
    font-size: 28px;
  }
  .ear.on {
    background: var(--danger);
    color: var(--white);
    box-shadow: 0 0 0 calc(3px + var(--level) * 9px)
      color-mix(in srgb, var(--danger) 30%, transparent);
    transition: box-shadow 0.08s;
  }
  .left {
    flex: none;
    gap: 2px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--danger-tint);
    color: var(--danger-deep);
    font-size: 28px;
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }
  .count {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    inline-size: min(240px, 30vh);
    block-size: min(240px, 30vh);
    margin: auto;
    border: 8px solid var(--white);
    border-radius: 50%;
    background: var(--direct);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: min(170px, 21vh);
    font-weight: 900;
    line-height: 1;
    translate: 0 -4vh;
    animation: land 0.3s ease-out;
  }
  .count .icon {
    font-size: 0.7em;
  }
  .waiting,
  .making {
    animation: wait 0.4s step-end;
  }
  .making {
    position: absolute;
    left: 50%;
    top: 36%;
    align-items: center;
    padding: 26px 24px 14px;
    border: 3px solid var(--direct-deep);
    font-weight: 800;
    translate: -50% -50%;
    pointer-events: none;
  }
  .making span {
    display: grid;
    padding: 16px 10px;
    border-radius: 14px;
    background: var(--direct-tint);
    box-shadow: inset 0 0 0 3px var(--direct);
    font-size: 40px;
    animation: hop 0.9s calc(var(--turn) * 0.15s) ease-in-out infinite;
  }
  @keyframes hop {
    25% {
      translate: 0 -14px;
    }
    50% {
      translate: 0;
    }
  }
  @keyframes land {
    from {
      scale: 1.5;
      opacity: 0;
    }
  }
  @keyframes wait {
    from {
      opacity: 0;
    }
  }
  @media (max-width: 620px) {
    .state p {
      font-size: var(--text-small);
    }
    .state:has(.left) p {
      display: none;
    }
    .bar sm-button::part(button) {
      flex-direction: column;
      gap: 0;
      padding-inline: 10px;
      font-size: var(--text-small);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .ear.on {
      box-shadow: 0 0 0 8px
        color-mix(in srgb, var(--danger) calc(15% + var(--level) * 50%), transparent);
    }
  }
`;
