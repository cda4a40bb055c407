/** A figure's one choice that makes a game, and the hearts that come with it. */
import { html, nothing } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { givePart } from '../../src/scene/commands/parts.ts';
import { changeFigures } from '../../src/scene/commands/things.ts';
import { HEARTS, heartsOf, partOf, PARTS, type Part } from '../../src/scene/game/parts.ts';
import type { Stickman } from '../../src/scene/types.ts';
import '../kit/stepper.ts';
import { tile } from '../kit/tile.ts';

const HEART_STEPS = [HEARTS.least, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, HEARTS.most];

/** Shows the figure's part, and opens the sheet in which it is chosen. */
export function partTile({ edit, offersGames }: Editor, figure: Stickman) {
  if (!offersGames) return nothing;
  const part = partOf(figure);
  const { icon, label, colour } = PARTS[part];
  const open = () => edit.showDetails(true);
  return part === 'actor'
    ? tile('ph:game-controller', msg('Game part'), open)
    : tile(icon, label(), open, { colour });
}

export function partChoice(editor: Editor, figure: Stickman) {
  if (!editor.offersGames) return nothing;
  const ids = [figure.id];
  const heartsStepper = html`<sm-stepper
    label=${msg('Hearts')}
    .value=${heartsOf(figure)}
    .text=${numberText(heartsOf(figure))}
    .steps=${HEART_STEPS}
    @sm-change=${({ detail: hearts }: CustomEvent<number>) => editor.apply(changeFigures(ids, { hearts }))}
  ></sm-stepper>`;
  return html`<div class="grid" role="group" aria-label=${msg('Game part')} .style=${'--cell: 22%'}>
      ${Object.entries(PARTS).map(([part, { icon, label, colour }]) =>
        tile(icon, label(), () => editor.apply(givePart(ids, part as Part)), {
          colour,
          pressed: part === partOf(figure),
        }),
      )}
    </div>
    ${partOf(figure) === 'actor' ? nothing : heartsStepper}`;
}
