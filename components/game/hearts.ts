import { html, nothing } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { numberText } from '../../src/i18n/format.ts';
import { msg } from '../../src/i18n/words.ts';
import { changeFigures } from '../../src/scene/commands/things.ts';
import { HEARTS, heartsOf, partOf } from '../../src/scene/game/parts.ts';
import { figureIn } from '../../src/scene/lookup.ts';
import '../kit/stepper.ts';

const HEART_STEPS = [HEARTS.least, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, HEARTS.most];

/** For the chosen figure, if it has a part in a game. */
export function heartsStepper(editor: Editor) {
  const figure = figureIn(editor.scene, editor.edit.selection[0]);
  if (!figure || partOf(figure) === 'actor') return nothing;
  return html`<sm-stepper
    label=${msg('Hearts')}
    .value=${heartsOf(figure)}
    .text=${numberText(heartsOf(figure))}
    .steps=${HEART_STEPS}
    @sm-change=${({ detail: hearts }: CustomEvent<number>) => editor.apply(changeFigures([figure.id], { hearts }))}
  ></sm-stepper>`;
}
