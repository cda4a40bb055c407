/** Among a chosen thing's further settings: what it is made of, and how it is measured. */
import { html, nothing } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { pickThing } from '../../src/editor/errands/pick-thing.ts';
import { metresText } from '../../src/i18n/measures.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { upTo } from '../../src/maths/scatter.ts';
import { changeFigures, changeProps } from '../../src/scene/commands/things.ts';
import { surfaceFor } from '../../src/scene/geometry/ground.ts';
import { SUBSTANCES, type Substance } from '../../src/scene/made-of.ts';
import { heightOf, isOverWater, putAtHeight } from '../../src/scene/measuring/height.ts';
import { FINISHES } from '../../src/scene/measuring/instruments.ts';
import { endsOf, headingOf, layTape, metresOf } from '../../src/scene/measuring/tape.ts';
import { timedBy, untilOf } from '../../src/scene/measuring/timings.ts';
import { bodyOf, PROPS } from '../../src/scene/props.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { Prop, Stickman } from '../../src/scene/types.ts';
import '../kit/stepper.ts';
import { button, tile } from '../kit/tile.ts';
import '../kit/toggle.ts';
import { FINISH_SIGNS } from './finishes.ts';

const halvesUpTo = (metres: number) => upTo(2 * metres + 1).map((halves) => halves / 2);
const HEIGHTS = halvesUpTo(10);
const LENGTHS = [...halvesUpTo(10).slice(1), 12, 15, 20, 25, 30, 40, 50];

const metresStepper = (
  label: string,
  metres: number,
  steps: readonly number[],
  change: (metres: number) => void,
) =>
  html`<sm-stepper
    label=${label}
    .value=${Math.round(metres * 100) / 100}
    .steps=${steps}
    .text=${metresText(metres)}
    @sm-change=${({ detail }: CustomEvent<number>) => change(detail)}
  ></sm-stepper>`;

/** A second tap on the chosen one makes the thing as it came. */
function madeOf(editor: Editor, { id, kind, outline, material }: Prop) {
  const sample = kind === 'picture' ? { kind: 'drawn' as const } : { kind, outline };
  const choose = (each: Substance) => () =>
    editor.apply(changeProps([id], { material: each === material ? undefined : each }));
  return html`<h3 id="made-of">${msg('What is it made of?')}</h3>
    <div class="grid" role="group" aria-labelledby="made-of" .style=${'--cell: 22%'}>
      ${(Object.keys(SUBSTANCES) as Substance[]).map((each) =>
        tile(
          { kind: 'prop', prop: { ...sample, material: each } },
          SUBSTANCES[each].label(),
          choose(each),
          {
            pressed: each === material,
          },
        ),
      )}
    </div>`;
}

function trailToggle(editor: Editor, thing: Prop | Stickman) {
  const change = 'kind' in thing ? changeProps : changeFigures;
  return html`<sm-toggle
    icon="ph:dots-three-outline"
    label=${msg('Leave a trail and measure it')}
    .checked=${thing.trail ?? false}
    @sm-change=${() => editor.apply(change([thing.id], { trail: thing.trail ? undefined : true }))}
  ></sm-toggle>`;
}

function heightStepper(editor: Editor, { id }: Prop) {
  const metres = heightOf(editor.scene, id);
  if (metres === undefined) return nothing;
  const change = (height: number) => editor.apply(putAtHeight(id, height));
  const label = isOverWater(editor.scene, id) ? msg('Above the water') : msg('Above the ground');
  return metresStepper(label, metres, HEIGHTS, change);
}

function tapeSettings(editor: Editor, tape: Prop) {
  const [[from, to], metres] = [endsOf(tape), metresOf(tape)];
  const foot = surfaceFor(editor.scene.terrain, tape.position) ?? tape.position;
  const lay = (...how: Parameters<typeof layTape>) => editor.apply(layTape(...how));
  return html`${metresStepper(msg('Length'), metres, LENGTHS, (length) => lay(tape.id, from, headingOf(from, to), length))}
    <div class="grid" .style=${'--cell: 45%'}>
      ${button('ph:arrows-horizontal', msg('Lay it flat'), () => lay(tape.id, from, 0, metres))}
      ${button('ph:arrows-vertical', msg('Stand it up'), () => lay(tape.id, foot, -Math.PI / 2, metres))}
    </div>`;
}

function askWhatToTime(editor: Editor) {
  const chosen = (id?: number) => {
    const isFigure = editor.scene.stickmen.some((figure) => figure.id === id);
    if (id) editor.apply((isFigure ? changeFigures : changeProps)([id], { trail: true }));
  };
  const hint = () => msg('Tap what the stopwatch should time');
  editor.errands.start(pickThing(editor, { hint, wanted: 'mover', chosen }));
}

function stopwatchSettings(editor: Editor, watch: Prop) {
  const timed = timedBy(editor.scene, watch);
  const name = nameOf(editor.scene, timed?.id);
  return html`${
      timed
        ? html`<p>${msg(str`It times the nearest thing with a trail: ${name}`)}</p>`
        : button('ph:hand-tap', msg('Choose what to time'), () => askWhatToTime(editor), {
            look: 'solid',
          })
    }
    <h3 id="until">${msg('When should it stop?')}</h3>
    <div class="column" role="group" aria-labelledby="until">
      ${FINISHES.map((until) => {
        const { icon, label } = FINISH_SIGNS[until];
        const choose = () => editor.apply(changeProps([watch.id], { until }));
        return button(icon, label(), choose, { pressed: until === untilOf(watch) });
      })}
    </div>`;
}

export function measuringDetails(editor: Editor, thing: Prop | Stickman) {
  if (editor.basicsOnly) return nothing;
  if (!('kind' in thing)) return trailToggle(editor, thing);
  if (thing.kind === 'tape') return tapeSettings(editor, thing);
  if (thing.kind === 'stopwatch') return stopwatchSettings(editor, thing);
  return html`${PROPS[thing.kind].plain ? madeOf(editor, thing) : nothing}
  ${bodyOf(thing) === 'loose' || thing.trail ? trailToggle(editor, thing) : nothing}
  ${thing.trail ? heightStepper(editor, thing) : nothing}`;
}
