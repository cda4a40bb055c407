import { css } from 'lit';

export const queueStyles = css`
  :host {
    position: relative;
    flex-direction: column;
    align-items: center;
    gap: var(--gap);
  }
  .dock,
  .menu {
    max-inline-size: 100%;
  }
  .over {
    position: absolute;
    inset: auto 0 calc(100% + var(--gap));
    z-index: 1;
    align-items: center;
  }
  .menu {
    display: flex;
    padding: 2px 4px;
    border: 3px solid var(--direct-deep);
  }
  .owner {
    flex: none;
    align-items: center;
    gap: 0;
    inline-size: 76px;
    font-size: var(--text-small);
    font-weight: 900;
  }
  .owner bdi,
  .detail {
    max-inline-size: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .owner > .icon {
    margin-block: 7px;
    font-size: 40px;
  }
  .card {
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0;
    min-inline-size: 88px;
    max-inline-size: 168px;
    min-block-size: 76px;
    padding: 0 10px;
    line-height: 1.2;
    --picture-size: 34px;
  }
  .script {
    margin-inline-end: 4px;
  }
  .fresh {
    box-shadow: inset 0 0 0 3px var(--direct);
    animation: dealt 0.45s ease-out;
  }
  @keyframes dealt {
    from {
      scale: 0.4;
      opacity: 0;
    }
  }
  .act-out {
    margin: 2px 0 5px 2px;
    font-size: 24px;
    --button-size: 80px;
    --button-radius: 22px;
    --icon-size: 48px;
  }
  @media (max-width: 900px) {
    .act-out {
      font-size: var(--text);
      --icon-size: 40px;
    }
    .act-out::part(button) {
      flex-direction: column;
      gap: 0;
      padding-inline: 10px;
    }
  }
  /* The cards need the room, and the ring on the stage shows whose they are. */
  @media (max-width: 620px) {
    .dock:has(.act-out):has(.card) .owner {
      display: none;
    }
  }
  .empty {
    align-self: center;
    padding-inline: 8px 14px;
  }
  .trouble {
    max-inline-size: 100%;
    padding: 6px 16px;
  }
`;
