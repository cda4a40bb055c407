/** What makes any prop the child's own: its name, whether it is only scenery, and its layer. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { changeProps } from '../../src/scene/commands/things.ts';
import { PROPS, type Layer } from '../../src/scene/props.ts';
import type { Prop } from '../../src/scene/types.ts';
import { hasSwitch } from '../../src/scene/works/targets.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { tile } from '../kit/tile.ts';
import '../kit/toggle.ts';
import { draftField } from './draft-field.ts';

export const propNameField = ({ drafts }: Editor, { id, kind, name }: Prop): TemplateResult =>
  draftField(drafts, {
    label: msg('Name'),
    value: name ?? PROPS[kind].label(),
    thingId: id,
    namesProp: true,
  });

export function propStaging(editor: Editor, prop: Prop): TemplateResult {
  const change = (patch: Partial<Prop>) => editor.apply(changeProps([prop.id], patch));
  const layerTile = (icon: IconName, label: string, layer: Layer) =>
    tile(icon, label, () => change({ layer: prop.layer === layer ? undefined : layer }), {
      pressed: prop.layer === layer,
    });
  const waits = html`<sm-toggle
    icon="ph:power"
    label=${msg('Off until a card switches it on')}
    .checked=${prop.stopped ?? false}
    @sm-change=${() => change({ stopped: prop.stopped ? undefined : true })}
  ></sm-toggle>`;
  return html`${hasSwitch(prop.kind) ? waits : nothing}
    <div class="grid" .style=${'--cell: 45%'}>
      ${layerTile('ph:selection-background', msg('Behind'), 'behind')}
      ${layerTile('ph:selection-foreground', msg('In front'), 'front')}
    </div>
    ${
      PROPS[prop.kind].body === 'scenery'
        ? nothing
        : html`<sm-toggle
            icon="ph:mountains"
            label=${msg('Scenery: nothing bumps into it')}
            .checked=${prop.scenery ?? false}
            @sm-change=${() => change({ scenery: prop.scenery ? undefined : true, pinned: undefined })}
          ></sm-toggle>`
    }`;
}
