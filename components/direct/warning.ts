/** How a card or a rule that will not work says so. */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { SceneCommand } from '../../src/scene/commands/command.ts';
import { REASONS, type Warning } from '../../src/scene/warnings/reasons.ts';
import { icon } from '../kit/icon.ts';
import { button } from '../kit/tile.ts';

export const warningStyles = css`
  .warning-note {
    inline-size: 100%;
    justify-content: center;
    color: var(--danger-deep);
    font-weight: 800;
  }
  .warning-note .reason {
    flex: 1 1 auto;
  }
  .warning-note .reason > .icon {
    flex: none;
    font-size: 26px;
  }
`;

/** The reason in words, with its mend if there is one and `apply` can make it. */
export function warningNote(
  warning: Warning | undefined,
  apply?: (command: SceneCommand) => void,
): TemplateResult | typeof nothing {
  if (!warning) return nothing;
  const { reason, mend } = warning;
  return html`<div class="row wrap warning-note">
    <div class="row reason">
      ${icon(REASONS[reason].icon)}
      <p class="grow" role="status">${REASONS[reason].text()}</p>
    </div>
    ${mend && apply ? button('ph:wrench', mend.label(), () => apply(mend.command), { look: 'solid' }) : nothing}
  </div>`;
}
