import { css } from 'lit';

/** Shared by the parts of the teacher's form. */
export const fieldStyles = css`
  p {
    font-weight: 600;
  }
  .problem {
    padding: 8px 14px;
    border-radius: var(--radius);
    background: var(--danger-tint);
    overflow-wrap: anywhere;
  }
  .part {
    display: flex;
    flex-direction: column;
    gap: 12px;
  }
  .tiles {
    --cell: 96px;
  }
`;
