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
  .card {
    position: relative;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 1px;
    min-inline-size: 88px;
    max-inline-size: 168px;
    min-block-size: 76px;
    padding: 4px 10px;
    border: 3px solid var(--direct);
    border-radius: var(--radius);
    background: var(--white);
    color: var(--ink);
    font: inherit;
    font-size: 15px;
    font-weight: 800;
    cursor: pointer;
  }
  .card > .icon {
    font-size: 36px;
    color: var(--direct-deep);
  }
  .card[aria-expanded='true'] {
    border-color: var(--ink);
    background: var(--direct);
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  .card[aria-expanded='true'] > .icon {
    color: var(--ink);
  }
  .card.warned:not([aria-expanded='true'], [aria-current]) {
    border-color: var(--danger);
  }
  .card.unfinished {
    border-style: dashed;
    background: none;
  }
  .card.done {
    border-color: var(--line);
    background: var(--paper-shade);
    color: var(--ink-soft);
  }
  .card.done > .icon {
    color: var(--ink-soft);
  }
  .card[aria-current='step'] {
    border-color: var(--play-deep);
    background: var(--play);
    color: var(--white);
    box-shadow: 0 0 0 3px var(--play-tint);
  }
  .card[aria-current='step'] > .icon {
    color: var(--white);
  }
  .corner {
    position: absolute;
    inset-block-start: 3px;
    inset-inline-start: 5px;
    font-size: 15px;
    line-height: 1;
  }
  .corner::before {
    content: attr(data-flag);
  }
  .corner.warning {
    inset-inline: auto 3px;
    color: var(--danger);
    font-size: 22px;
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
