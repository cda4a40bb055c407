import { css } from 'lit';

/** A wide dialog of story pictures, and what it shows when there are none. */
export const galleryStyles = css`
  sm-dialog {
    --dialog-width: 900px;
  }
  .grid {
    /* Fewer pictures are larger. */
    grid-template-columns: repeat(auto-fit, minmax(var(--cell, 180px), 1fr));
    gap: 14px;
    margin-block-start: 14px;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    padding: 6px;
    border: 3px solid var(--line);
    border-radius: 20px;
    background: var(--white);
    font-weight: 800;
    text-align: center;
  }
  .nothing {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 28px;
    text-align: center;
  }
  .nothing .icon {
    color: var(--direct);
    font-size: 96px;
  }
`;
