import { css } from 'lit';

/** A card's colours and parts. The strip and the script each give it a shape. */
export const cardStyles = css`
  .card {
    position: relative;
    border: 3px solid var(--direct);
    border-radius: var(--radius);
    background: var(--white);
    color: var(--ink);
    font: inherit;
    font-size: 15px;
    font-weight: 800;
    cursor: pointer;
    --picture-colour: var(--direct-deep);
  }
  .picture {
    display: flex;
    flex: none;
    align-items: center;
    font-size: var(--picture-size);
    color: var(--picture-colour);
  }
  .tie {
    display: flex;
    align-items: center;
    gap: 3px;
    max-inline-size: 100%;
    font-size: 13px;
    line-height: 18px;
  }
  .tie .icon {
    flex: none;
    font-size: 15px;
  }
  /* They are the card's description, and no part of its name. */
  [data-words]::before {
    content: attr(data-words);
  }
  [data-words] {
    unicode-bidi: plaintext;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .card.waits,
  .card.unfinished {
    border-style: dashed;
  }
  .card.unfinished {
    background: none;
  }
  .card.warned:not([aria-expanded='true'], [aria-current]) {
    border-color: var(--danger);
  }
  .card.done {
    border-color: var(--line);
    background: var(--paper-shade);
    color: var(--ink-soft);
    --picture-colour: var(--ink-soft);
  }
  .card[aria-expanded='true'] {
    border-color: var(--ink);
    background: var(--direct);
    box-shadow: inset 0 0 0 1px var(--ink);
    --picture-colour: var(--ink);
  }
  .card[aria-current='step'] {
    border-color: var(--play-deep);
    background: var(--play);
    color: var(--white);
    box-shadow: 0 0 0 3px var(--play-tint);
    --picture-colour: var(--white);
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
`;
