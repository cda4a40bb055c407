import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../src/i18n/words.ts';
import { BENDING_JOINTS } from '../../src/scene/body.ts';
import { changeFigures, changeProps, untieRopes } from '../../src/scene/commands/things.ts';
import { thingsIn } from '../../src/scene/lookup.ts';
import { substanceOf } from '../../src/scene/made-of.ts';
import { hasTrait, PROPS } from '../../src/scene/props.ts';
import { skeletonOf } from '../../src/scene/skeleton/skeleton.ts';
import { JOINT_WORDS, nameOf } from '../../src/scene/summary.ts';
import type { Prop, Stickman } from '../../src/scene/types.ts';
import { secondsStepper } from '../direct/seconds-stepper.ts';
import { paintTiles } from '../kit/paints.ts';
import '../kit/sheet.ts';
import { baseStyles } from '../kit/styles.ts';
import { button, tile, tilesOf } from '../kit/tile.ts';
import '../kit/toggle.ts';
import { measuringDetails } from '../measure/details.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { deedsOf } from './deeds.ts';
import { turnDeeds } from './drawers.ts';
import { draftField } from './draft-field.ts';
import { propNameField, propStaging } from './prop-details.ts';

const USUAL_REST_SECONDS = 1.5;

/** More: the tiles that the dock has no room for, and the settings of the one chosen thing. */
@customElement('sm-details')
export class SmDetails extends EditorElement {
  @state() private asksForScene = false;

  static override styles = baseStyles;

  override render() {
    const { scene, edit } = this.editor;
    const [only] = edit.selection.length === 1 ? edit.selection : [];
    const { stickmen, props } = thingsIn(scene, only ? [only] : []);
    const heading = only ? nameOf(scene, only) : msg('Chosen things');
    return html`<sm-sheet icon="ph:dots-three" heading=${heading}>
      ${this.renderRest()} ${stickmen.map((figure) => this.renderFigure(figure))}
      ${props.map((prop) => this.renderProp(prop))}
      ${button('ph:check', msg('Done'), () => edit.showDetails(false), { look: 'solid', slot: 'footer' })}
    </sm-sheet>`;
  }

  private renderRest() {
    const { editor } = this;
    const travels = editor.story.scenes.length > 1 && !editor.edit.workbench.selection.joint;
    const tiles = [
      ...tilesOf(deedsOf(editor).rest),
      ...(travels ? [tile('ph:share', msg('To a scene'), () => (this.asksForScene = true))] : []),
    ];
    return html`${tiles.length > 0 ? html`<div class="grid">${tiles}</div>` : nothing}
    ${this.asksForScene ? html`<sm-scene-picker .editor=${editor} @sm-close=${() => (this.asksForScene = false)}></sm-scene-picker>` : nothing}`;
  }

  private renderFigure(figure: Stickman) {
    const change = (patch: Partial<Stickman>) =>
      this.editor.apply(changeFigures([figure.id], patch));
    const getsUp = figure.auto_recover ?? true;
    return html`${draftField(this.editor.drafts, { label: msg('Name'), value: figure.name, thingId: figure.id })}
      <sm-toggle
        label=${msg('Faces the audience')}
        .checked=${figure.facing === 'forward'}
        @sm-change=${() => change({ facing: figure.facing === 'forward' ? 'right' : 'forward' })}
      ></sm-toggle>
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
      ${hasTrait(prop, 'stretches') ? nothing : propStaging(editor, prop)}
      <sm-toggle
        icon="ph:eye-slash"
        label=${msg('Hidden until a rule shows it')}
        .checked=${prop.hidden ?? false}
        @sm-change=${() => change({ hidden: prop.hidden ? undefined : true })}
      ></sm-toggle>
      ${tied ? button('ph:scissors', msg('Cut its ropes'), () => editor.apply(untieRopes([prop.id]))) : nothing}
      ${prop.kind === 'tape' ? html`<div class="grid" .style=${'--cell: 45%'}>${tilesOf(turnDeeds(editor))}</div>` : nothing}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-details': SmDetails;
  }
}
