import { css } from 'lit';
import { SIZES } from './geometry.ts';

export const scriptStyles = css`
  :host {
    display: block;
    inline-size: 100%;
    --head: ${SIZES.head}px;
    --ruler: ${SIZES.ruler}px;
    --lane: ${SIZES.lane}px;
  }
  .panel {
    align-items: stretch;
    gap: 4px;
    padding: 6px 8px;
  }
  .board {
    max-block-size: clamp(
      var(--ruler) + 2.5 * var(--lane),
      100vh - 500px,
      var(--script-height, 36vh)
    );
    border-radius: var(--radius);
    scroll-padding: var(--ruler) var(--head) 0;
    scrollbar-width: none;
    isolation: isolate;
  }
  .page {
    position: relative;
    min-inline-size: 100%;
  }
  .ruler {
    position: sticky;
    inset-block-start: 0;
    z-index: 4;
    block-size: var(--ruler);
    background: var(--paper);
    color: var(--ink-soft);
    font-size: 13px;
    line-height: var(--ruler);
  }
  .ruler span {
    position: absolute;
    margin-inline-start: var(--head);
    padding-inline-start: 4px;
    border-inline-start: 2px solid var(--line);
    white-space: nowrap;
  }
  .ruler .clock {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    display: grid;
    place-items: center;
    inline-size: var(--head);
    block-size: 100%;
    margin: 0;
    border: none;
    background: var(--paper);
    font-size: 18px;
  }
  .band {
    position: absolute;
    inset-inline: 0;
    margin-block-start: var(--ruler);
    background: var(--paper);
    box-shadow: inset 0 1px 0 var(--line);
  }
  .band.chosen {
    background: var(--direct-tint);
  }
  .head {
    position: sticky;
    inset-inline-start: 0;
    z-index: 3;
    align-items: center;
    justify-content: center;
    gap: 0;
    inline-size: var(--head);
    block-size: 100%;
    padding: 0 3px;
    border: none;
    background: inherit;
    box-shadow: inherit;
    color: var(--ink);
    font: inherit;
    font-size: 13px;
    font-weight: 900;
    line-height: 1.1;
    cursor: pointer;
    touch-action: inherit;
  }
  .head[aria-pressed='true'] {
    border-radius: 12px;
    box-shadow: inset 0 0 0 3px var(--direct-deep);
  }
  .head > .icon {
    font-size: 28px;
  }
  .head bdi {
    max-inline-size: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .head .corner {
    inset-inline: auto 3px;
    font-size: 18px;
  }
  .card,
  .join,
  .mark,
  .line {
    position: absolute;
    margin-inline-start: var(--head);
  }
  .card {
    z-index: 1;
    gap: 4px;
    block-size: calc(var(--lane) - 4px);
    margin-block-start: 2px;
    padding: 0 4px;
    border-radius: 14px;
    font-size: 14px;
    line-height: 1.1;
    text-align: start;
    touch-action: none;
    --picture-size: 26px;
  }
  .card.fixed {
    touch-action: inherit;
  }
  /* The words of a long card stay in sight while its beginning has scrolled away. */
  .face {
    position: sticky;
    inset-inline-start: calc(var(--head) + 6px);
    gap: 4px;
    min-inline-size: 0;
  }
  .words {
    min-inline-size: 0;
  }
  .detail {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .waits .detail {
    -webkit-line-clamp: 1;
  }
  .card .corner.warning {
    position: static;
    flex: none;
    margin-inline-start: auto;
  }
  .card.carried {
    z-index: 5;
    opacity: 0.85;
    box-shadow: var(--shadow);
    cursor: grabbing;
  }
  .card.beside {
    outline: 4px solid var(--ink);
  }
  .join {
    z-index: 2;
    inline-size: 7px;
    margin-inline-start: calc(var(--head) - 2px);
    margin-block-start: var(--ruler);
    border-radius: 4px;
    background: var(--direct-deep);
    pointer-events: none;
  }
  .mark,
  .line {
    inset-block: 0;
    inset-inline-start: -3px;
    z-index: 2;
    inline-size: 5px;
    border-radius: 3px;
    background: var(--ink);
    pointer-events: none;
  }
  .line {
    inline-size: 4px;
    background: var(--play-deep);
    box-shadow: 0 0 0 1px var(--white);
    will-change: translate;
  }
  .line.behind {
    z-index: 0;
  }
  .tools {
    flex: none;
    justify-content: space-between;
    gap: 4px;
    inline-size: calc(2 * var(--touch));
  }
  .act-out {
    margin-block-end: auto;
  }
  .pages {
    gap: 0;
    --button-size: var(--touch);
  }
  /* One above another, the tools would be taller than the rows. */
  @media (max-height: 699px) {
    .tools {
      flex-flow: row-reverse wrap;
      align-content: space-between;
      inline-size: 248px;
    }
    .pages {
      flex-basis: 100%;
      justify-content: end;
    }
  }
`;
