import { css } from 'lit';

/** A page of the teacher's corner: a column of cards, each a `section` with a heading. */
export const pageStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 16px;
  }
  section {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 18px 22px;
    border-radius: var(--radius-large);
    background: var(--paper);
    box-shadow: var(--shadow);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  h2 .icon {
    flex: none;
    color: var(--accent);
    font-size: 32px;
  }
  p {
    font-weight: 600;
  }
  .problem {
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--danger-tint);
    overflow-wrap: anywhere;
  }
`;
