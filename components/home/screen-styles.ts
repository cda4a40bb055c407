import { css } from 'lit';

/** A full screen over the stage: a sky with clouds and hills, a top bar, and a `main` that scrolls. */
export const screenStyles = css`
  :host {
    --wood: #dc9f5c;
    --wood-light: #f3c98d;
    --wood-deep: #a96c32;
    position: fixed;
    z-index: 10;
    inset: 0;
    display: flex;
    flex-direction: column;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    background:
      radial-gradient(60% 150px at 18% 100%, #8fd67c 99%, transparent),
      radial-gradient(64% 210px at 84% 100%, #b3e5a1 99%, transparent),
      radial-gradient(46px 40px at 66% 84px, #fff 98%, transparent),
      radial-gradient(92px 26px at 66.6% 102px, #fff 98%, transparent),
      radial-gradient(52px 44px at 93% 46%, #fff 98%, transparent),
      radial-gradient(104px 28px at 92% calc(46% + 20px), #fff 98%, transparent),
      radial-gradient(38px 32px at 5% 64%, #fff 98%, transparent),
      radial-gradient(78px 22px at 5.6% calc(64% + 14px), #fff 98%, transparent),
      linear-gradient(#9bd7ff, var(--sky) 45%, #fff6dc);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--gap);
    padding: 34px 16px 8px;
    /* A puppet theatre's striped awning. */
    background:
      radial-gradient(24px 16px at 24px 0, #ef4b4b 96%, transparent) 0 12px / 96px 16px repeat-x,
      radial-gradient(24px 16px at 72px 0, var(--paper) 96%, transparent) 0 12px / 96px 16px
        repeat-x,
      linear-gradient(90deg, #ef4b4b 50%, var(--paper) 0) 0 0 / 96px 12px repeat-x,
      radial-gradient(24px 16px at 24px 0, rgb(43 42 74 / 14%) 96%, transparent) 0 16px / 48px 16px
        repeat-x;
  }
  h1 {
    min-inline-size: 0;
    font-size: clamp(22px, 4vw, 38px);
    font-weight: 900;
    line-height: 1.15;
    overflow-wrap: anywhere;
    outline: none !important;
  }
  main {
    flex: 1;
    padding: 8px max(16px, (100% - 1200px) / 2) calc(32px + env(safe-area-inset-bottom));
  }
`;
