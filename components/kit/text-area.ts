import { css } from 'lit';

export const textAreaStyles = css`
  textarea {
    padding: 10px 14px;
    border: 3px solid var(--ink-soft);
    border-radius: var(--radius);
    background: var(--white);
    color: var(--ink);
    font: inherit;
    resize: none;
    touch-action: pan-y;
    -webkit-user-select: text;
    user-select: text;
  }
`;
