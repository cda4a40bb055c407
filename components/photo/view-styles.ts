import { css } from 'lit';

/** The box that holds a camera's live view, or an icon until there is one. */
export const cameraViewStyles = css`
  .view {
    position: relative;
    display: grid;
    place-items: center;
    inline-size: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--white);
    font-size: 84px;
  }
  video {
    position: absolute;
    inline-size: 100%;
    block-size: 100%;
    object-fit: cover;
  }
  .mirror video {
    scale: -1 1;
  }
`;
