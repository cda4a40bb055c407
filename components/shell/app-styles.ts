import { css } from 'lit';

export const appStyles = css`
  :host {
    position: fixed;
    inset: 0;
    overflow: clip;
  }
  /* Panels float over the stage, in the part of the screen that the keyboard leaves. */
  .chrome {
    position: absolute;
    inset: var(--visible-top, 0) 0 auto;
    block-size: var(--visible-height, 100%);
    display: grid;
    grid-template:
      'top top top top' auto
      'rail clear side sheet' minmax(0, 1fr)
      'dock dock dock sheet' auto
      / auto minmax(0, 1fr) auto auto;
    row-gap: var(--gap);
    padding: max(10px, env(safe-area-inset-top)) max(10px, env(safe-area-inset-right))
      max(6px, env(safe-area-inset-bottom)) max(10px, env(safe-area-inset-left));
    pointer-events: none;
  }
  sm-top-bar {
    grid-area: top;
  }
  .rail {
    grid-area: rail;
    display: flex;
    align-items: start;
    min-block-size: 0;
  }
  .clear {
    position: relative;
    grid-area: clear;
    padding-inline: var(--gap);
  }
  .side {
    grid-area: side;
    align-items: end;
    min-block-size: 0;
  }
  /* A card's menu rises this far above the dock, and farther with a warning on top. */
  .with-menu {
    --menu-room: 96px;
  }
  .with-warning {
    --menu-room: 176px;
  }
  .clear,
  .side {
    margin-block-end: var(--menu-room, 0);
  }
  .with-menu slot[name='owner'] {
    display: none;
  }
  .dock {
    grid-area: dock;
    min-inline-size: 0;
  }
  .play-dock {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: end;
    gap: var(--gap);
  }
  .play-dock > sm-queue-strip {
    flex: 1 1 360px;
    max-inline-size: max-content;
  }
  .with-script .play-dock > sm-queue-strip {
    flex-basis: 100%;
    max-inline-size: 100%;
    --script-height: 30vh;
  }
  .play-dock > sm-transport {
    flex: 1 1 540px;
    min-inline-size: 0;
    max-inline-size: 800px;
  }
  .sheet {
    grid-area: sheet;
    align-self: start;
    display: flex;
    flex-direction: column;
    inline-size: 420px;
    max-block-size: 100%;
    margin-inline-start: var(--gap);
  }
  .sheet > * {
    display: flex;
    flex-direction: column;
    min-block-size: 0;
  }
  @media (orientation: landscape) and (min-width: 801px) {
    .with-script .rail {
      grid-row: 2 / 4;
      margin-inline-end: var(--gap);
    }
    .with-script .dock {
      grid-column: 2 / 4;
    }
  }
  @media (max-height: 759px) and (orientation: landscape) {
    .rail {
      grid-row: 2 / 4;
      margin-inline-end: var(--gap);
    }
    .dock {
      grid-column: 2 / 4;
    }
  }
  @media (orientation: portrait), (max-width: 800px) {
    .chrome {
      grid-template:
        'top top top' auto
        'rail clear side' minmax(0, 1fr)
        'dock dock dock' auto
        / auto minmax(0, 1fr) auto;
    }
    .sheet {
      grid-area: dock;
      justify-self: center;
      inline-size: min(100%, 640px);
      max-block-size: min(56vh, var(--visible-height, 100vh) - 180px);
      margin: 0;
    }
    .rail {
      margin-block-end: var(--menu-room, 0);
    }
    .with-sheet .dock,
    .with-sheet .rail {
      display: none;
    }
  }
`;
