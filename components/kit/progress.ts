import { css, html, type TemplateResult } from 'lit';

export const progressStyles = css`
  [role='progressbar'] {
    inline-size: 100%;
    block-size: 28px;
    overflow: hidden;
    border: 3px solid var(--play-deep);
    border-radius: 14px;
    background: var(--play-tint);
  }
  [role='progressbar'] div {
    block-size: 100%;
    overflow: hidden;
    background: var(--play);
  }
  /* The browser moves a transform by itself, so the stripes go on while a script holds the page. */
  [role='progressbar'] div::before {
    content: '';
    display: block;
    block-size: 100%;
    margin-inline: -60px;
    background: linear-gradient(90deg, rgb(255 255 255 / 25%) 50%, transparent 0) 0 / 40px;
    transform: skewX(-30deg);
    animation: march 0.8s linear infinite;
  }
  @keyframes march {
    from {
      transform: translateX(-40px) skewX(-30deg);
    }
  }
`;

/** `share` is from 0 to 1. */
export const progressBar = (label: string, share: number): TemplateResult =>
  html`<div role="progressbar" aria-label=${label} aria-valuenow=${Math.round(share * 100)}>
    <div .style=${`inline-size: ${share * 100}%`}></div>
  </div>`;
