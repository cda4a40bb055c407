/** Actions as tiles in groups, each group with its own picture and colour. */
import { css, html, nothing, type TemplateResult } from 'lit';
import { msg, type Words } from '../../src/i18n/words.ts';
import type { ActionGroup } from '../../src/scene/actions/entry.ts';
import { ACTIONS, type ActionType } from '../../src/scene/actions/registry.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { COLOURS, PAINTS } from '../../src/theme/tokens.ts';
import { icon } from '../kit/icon.ts';
import '../kit/strip.ts';
import { tile } from '../kit/tile.ts';

const GROUPS: Record<ActionGroup, { name: Words; icon: IconName; colour: string }> = {
  basic: { name: () => msg('What happens?'), icon: 'ph:star', colour: COLOURS.directDeep },
  game: { name: () => msg('Game'), icon: 'ph:game-controller', colour: PAINTS.red },
  machines: { name: () => msg('Machines'), icon: 'ph:gear-six', colour: PAINTS.teal },
  body: { name: () => msg('Body'), icon: 'ph:person-simple', colour: PAINTS.blue },
  together: { name: () => msg('Together'), icon: 'ph:users', colour: PAINTS.orange },
  entrance: { name: () => msg('Come and go'), icon: 'ph:door', colour: PAINTS.green },
  things: { name: () => msg('With things'), icon: 'ph:basketball', colour: PAINTS.brown },
  story: { name: () => msg('Story'), icon: 'ph:book-open', colour: PAINTS.purple },
  camera: { name: () => msg('Camera'), icon: 'ph:video-camera', colour: COLOURS.inkSoft },
  prop: { name: () => msg('To things'), icon: 'ph:cube', colour: PAINTS.teal },
};

/** About as many as a sheet shows without scrolling. */
const FEW = 16;

export const actionGroupStyles = css`
  .jumps {
    position: sticky;
    inset-block-start: -12px;
    z-index: 1;
    margin: 0 -14px -4px;
    padding-inline: 6px;
    border-block-end: 2px solid var(--line);
    background: var(--paper-shade);
    --icon-size: 28px;
    --button-size: 56px;
  }
  .jumps sm-button {
    inline-size: max-content;
    min-inline-size: 68px;
  }
  .jumps:first-child {
    margin-block-start: -12px;
  }
  .action-group {
    scroll-margin-block-start: 80px;
  }
  .action-group h3 .icon {
    font-size: 26px;
  }
`;

/** `root` is where they are drawn. When they are many, a row of pictures leads to each group. */
export function actionGroups(
  root: ParentNode,
  types: readonly ActionType[],
  choose: (type: ActionType) => void,
  first?: ActionGroup,
): TemplateResult {
  const groups = Object.entries(GROUPS)
    .map(([key, group]) => ({
      ...group,
      key,
      members: types.filter((type) => ACTIONS[type].group === key),
    }))
    .filter(({ members }) => members.length > 0)
    .sort((a, b) => +(b.key === first) - +(a.key === first));
  const jumpTo = (key: string) => () =>
    root.querySelector(`[data-group=${key}]`)?.scrollIntoView({
      behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth',
    });
  return html`${
    types.length > FEW
      ? html`<sm-strip class="jumps">
          ${groups.map(({ key, name, icon, colour }) => tile(icon, name(), jumpTo(key), { look: 'quiet', colour }))}
        </sm-strip>`
      : nothing
  }
  ${groups.map(
    (group) =>
      html`<div
        class="action-group column"
        role="group"
        aria-label=${group.name()}
        data-group=${group.key}
      >
        <h3 class="row">${icon(group.icon, group.colour)} ${group.name()}</h3>
        <div class="grid">
          ${group.members.map((type) => {
            const { icon, label, colour = group.colour } = ACTIONS[type];
            return tile(icon, label(), () => choose(type), { colour });
          })}
        </div>
      </div>`,
  )}`;
}
