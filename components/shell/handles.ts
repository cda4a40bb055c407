import { css, html, nothing, type TemplateResult } from 'lit';
import type { Camera } from '../../src/editor/camera.ts';
import type { Handle } from '../../src/editor/tool.ts';
import { clamp } from '../../src/maths/number.ts';
import { add, ORIGIN, type Point } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import type { Tone } from '../../src/render/shot.ts';
import { icon } from '../kit/icon.ts';
import { accentStyle, type Accent } from '../kit/theme.ts';

const ACCENTS: Record<Tone, Accent> = {
  edit: 'edit',
  direct: 'direct',
  rule: 'rule',
  good: 'play',
  bad: 'danger',
  faint: 'edit',
};

export const handleStyles = css`
  .handle {
    position: absolute;
    left: -26px;
    top: -26px;
    display: grid;
    place-items: center;
    inline-size: 52px;
    block-size: 52px;
    padding: 0;
    border: none;
    border-radius: 50%;
    background: none;
    font: inherit;
    font-size: 24px;
    font-weight: 900;
    touch-action: none;
    cursor: grab;
  }
  .face {
    display: grid;
    place-items: center;
    inline-size: 46px;
    block-size: 46px;
    border: 3px solid var(--white);
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 2px 6px rgb(43 42 74 / 45%);
  }
  .dot .face {
    inline-size: 30px;
    block-size: 30px;
    font-size: 16px;
  }
  .flag {
    left: -8px;
    top: -76px;
    inline-size: 60px;
    block-size: 84px;
    border-radius: 10px;
    place-items: start;
    direction: ltr;
  }
  .flag::before {
    content: '';
    position: absolute;
    left: 5px;
    top: 0;
    inline-size: 6px;
    block-size: 79px;
    border-radius: 3px;
    background: var(--ink);
  }
  .flag .face {
    margin: 3px 0 0 8px;
    inline-size: 50px;
    block-size: 40px;
    border-color: var(--ink);
    border-radius: 0 20px 20px 0;
    box-shadow: none;
    font-size: 22px;
    line-height: 1;
  }
  [aria-pressed='true'] .face {
    outline: 4px solid var(--white);
    scale: 1.15;
  }
  .handle:disabled {
    pointer-events: none;
    opacity: 0.6;
  }
  .badge {
    position: absolute;
    left: 14px;
    top: -34px;
    display: grid;
    padding: 3px;
    border: 2px solid var(--white);
    border-radius: 50%;
    background: var(--danger);
    color: var(--white);
    font-size: 22px;
  }
`;

/** The knobs of a thing too big for the screen wait at the edge, each on its own side. */
function onScreen({ at, offset = ORIGIN, shape }: Handle, { view, clear }: Camera): Point {
  const point = add(toScreen(view, at), offset);
  if (shape !== 'knob') return point;
  const within = (value: number, least: number, most: number, side: number) =>
    clamp(value, least + (side > 0 ? 86 : 30), most - (side < 0 ? 86 : 30));
  return {
    x: within(point.x, clear.left, clear.right, offset.x),
    y: within(point.y, clear.top, clear.bottom, offset.y),
  };
}

/** Fingers reach a handle through the stage's gestures; `click` here is for keys and screen readers. */
export function renderHandle(handle: Handle, camera: Camera): TemplateResult {
  const { x, y } = onScreen(handle, camera);
  return html`<button
    type="button"
    class="handle ${handle.shape}"
    data-handle=${handle.key}
    aria-label=${handle.label}
    aria-pressed=${handle.chosen ?? nothing}
    ?disabled=${handle.locked}
    .style=${`translate: ${x}px ${y}px`}
    @click=${({ detail }: MouseEvent) => {
      if (detail === 0) handle.tap?.(handle.at);
    }}
  >
    <span class="face" .style=${accentStyle(ACCENTS[handle.tone])}
      >${handle.icon ? icon(handle.icon) : handle.number}</span
    >
    ${handle.badge ? html`<span class="badge">${icon(handle.badge)}</span>` : nothing}
  </button>`;
}
