import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import type { Point } from '../../src/maths/point.ts';
import { BENDING_JOINTS, FACINGS } from '../../src/scene/body.ts';
import { DIRECTIONS } from '../../src/scene/choices.ts';
import { changeFigures, changeProps, untieRopes } from '../../src/scene/commands/things.ts';
import { stretchThing } from '../../src/scene/commands/transform.ts';
import { thingsIn } from '../../src/scene/lookup.ts';
import { substanceOf } from '../../src/scene/made-of.ts';
import { hasTrait, PROPS } from '../../src/scene/props.ts';
import { skeletonOf } from '../../src/scene/skeleton/skeleton.ts';
import { JOINT_WORDS, nameOf } from '../../src/scene/summary.ts';
import { GRID } from '../../src/scene/terrain.ts';
import type { Id, Prop, Stickman } from '../../src/scene/types.ts';
import { secondsStepper } from '../direct/seconds-stepper.ts';
import { partChoice } from '../game/part-tiles.ts';
import { paintTiles } from '../kit/paints.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile } from '../kit/tile.ts';
import '../kit/toggle.ts';
import { measuringDetails } from '../measure/details.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { draftField } from './draft-field.ts';
import { propNameField, propStaging } from './prop-details.ts';
import { sceneTile, turnTiles } from './selection-tiles.ts';

const USUAL_REST_SECONDS = 1.5;

/** The less usual settings of the one chosen thing. */
@customElement('sm-details')
export class SmDetails extends EditorElement {
  @state() private asksForScene = false;

  static override styles = baseStyles;

  override render() {
    const { scene, edit } = this.editor;
    const { stickmen, props, terrain } = thingsIn(scene, edit.selection);
    return html`<sm-sheet icon="ph:sliders-horizontal" heading=${nameOf(scene, edit.selection[0])}>
      ${stickmen.map((figure) => this.renderFigure(figure))}
      ${props.map((prop) => this.renderProp(prop))}
      ${terrain.map(({ id }) => this.renderStretch(id))}
      ${button('ph:check', msg('Done'), () => edit.showDetails(false), { look: 'solid', slot: 'footer' })}
    </sm-sheet>`;
  }

  private renderFigure(figure: Stickman) {
    const change = (patch: Partial<Stickman>) =>
      this.editor.apply(changeFigures([figure.id], patch));
    const getsUp = figure.auto_recover ?? true;
    return html`${partChoice(this.editor, figure)}${draftField(this.editor.drafts, { label: msg('Name'), value: figure.name, thingId: figure.id })}
      <div
        class="grid"
        role="group"
        aria-label=${msg('Which way?')}
        dir="ltr"
        .style=${'--cell: 30%'}
      >
        ${[FACINGS[0], FACINGS[2], FACINGS[1]].map((facing) =>
          tile(DIRECTIONS[facing].icon, DIRECTIONS[facing].label(), () => change({ facing }), {
            pressed: figure.facing === facing,
          }),
        )}
      </div>
      <sm-toggle
        label=${msg('Falls over when hit hard')}
        .checked=${figure.topples ?? false}
        @sm-change=${() => change({ topples: !figure.topples })}
      ></sm-toggle>
      <sm-toggle
        icon="ph:eye-slash"
        label=${msg('Hidden until they come in')}
        .checked=${figure.hidden ?? false}
        @sm-change=${() => change({ hidden: figure.hidden ? undefined : true })}
      ></sm-toggle>
      <sm-toggle
        label=${msg('Gets up after a flop')}
        .checked=${getsUp}
        @sm-change=${() => change({ auto_recover: !getsUp })}
      ></sm-toggle>
      ${
        getsUp
          ? secondsStepper(
              msg('Lies still for'),
              figure.rest_timeout ?? USUAL_REST_SECONDS,
              (rest_timeout) => change({ rest_timeout }),
            )
          : nothing
      }
      ${measuringDetails(this.editor, figure)}
      ${skeletonOf(figure).plan === 'two_legs' ? this.renderBends(figure) : nothing}
      ${figure.pose ? button('ph:person', msg('Stand normally'), () => change({ pose: undefined })) : nothing}`;
  }

  private renderBends(figure: Stickman) {
    const change = (patch: Partial<Stickman>) =>
      this.editor.apply(changeFigures([figure.id], patch));
    return html`<h3>${msg('Bend the other way')}</h3>
      <div class="grid" .style=${'--cell: 45%'}>
        ${BENDING_JOINTS.map((joint) => {
          const flipped = figure.bends?.[joint] ?? false;
          const flip = () => change({ bends: { ...figure.bends, [joint]: !flipped } });
          return button('ph:arrows-left-right', JOINT_WORDS[joint](), flip, { pressed: flipped });
        })}
      </div>`;
  }

  private renderProp(prop: Prop) {
    const { editor } = this;
    const change = (patch: Partial<Prop>) => editor.apply(changeProps([prop.id], patch));
    const tied = editor.scene.ropes?.some((rope) => [rope.from_id, rope.to_id].includes(prop.id));
    return html`
      ${
        prop.kind === 'sign'
          ? draftField(editor.drafts, {
              label: msg('What does the sign say?'),
              value: prop.text ?? '',
              thingId: prop.id,
            })
          : nothing
      }
      ${propNameField(editor, prop)} ${measuringDetails(editor, prop)}
      ${
        PROPS[prop.kind].paintable && !substanceOf(prop)
          ? html`<div class="grid">${paintTiles(prop.colour, (colour) => change({ colour }))}</div>`
          : nothing
      }
      ${hasTrait(prop, 'stretches') ? this.renderStretch(prop.id) : propStaging(editor, prop)}
      <sm-toggle
        icon="ph:eye-slash"
        label=${msg('Hidden until a rule shows it')}
        .checked=${prop.hidden ?? false}
        @sm-change=${() => change({ hidden: prop.hidden ? undefined : true })}
      ></sm-toggle>
      ${tied ? button('ph:scissors', msg('Cut its ropes'), () => editor.apply(untieRopes([prop.id]))) : nothing}
      <div class="grid" .style=${'--cell: 30%'}>
        ${turnTiles(editor)}${sceneTile(editor, () => (this.asksForScene = true))}
      </div>
      ${this.asksForScene ? html`<sm-scene-picker .editor=${editor} @sm-close=${() => (this.asksForScene = false)}></sm-scene-picker>` : nothing}
    `;
  }

  private renderStretch(id: Id) {
    const stretch = (pull: Point) => () => this.editor.apply(stretchThing(id, pull));
    return html`<div class="grid" .style=${'--cell: 45%'}>
      ${button('ph:arrows-out-line-horizontal', msg('Wider'), stretch({ x: GRID, y: 0 }))}
      ${button('ph:arrows-in-line-horizontal', msg('Thinner'), stretch({ x: -GRID, y: 0 }))}
      ${button('ph:arrows-out-line-vertical', msg('Taller'), stretch({ x: 0, y: -GRID }))}
      ${button('ph:arrows-in-line-vertical', msg('Lower'), stretch({ x: 0, y: GRID }))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-details': SmDetails;
  }
}
