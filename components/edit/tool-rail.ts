import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { PictureSubject } from '../../src/art/pictures.ts';
import type { Brush } from '../../src/editor/edit/workbench.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg, type Words } from '../../src/i18n/words.ts';
import { PIP, READY_MADE_CAST } from '../../src/scene/cast.ts';
import type { ToolName } from '../../src/scene/task/toolbox.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { PAINTS } from '../../src/theme/tokens.ts';
import { baseStyles } from '../kit/styles.ts';
import { tile } from '../kit/tile.ts';
import { EditorElement } from '../shell/editor-element.ts';
import { railStyles } from '../shell/panel-styles.ts';
import { firstThing } from './things-tray.ts';

interface RailTool {
  readonly label: Words;
  readonly picture: IconName | PictureSubject;
  readonly colour?: string;
  /** It is offered while one of these is allowed, and always if there are none. */
  readonly needs?: readonly ToolName[];
  /** The brush that it starts with. */
  brush(editor: Editor): Brush;
  /** Other kinds of brush that live in its tray. */
  readonly also?: readonly Brush['kind'][];
}

/** Someone who is not on stage yet, if there is anyone. */
function newcomer({ scene: { stickmen } }: Editor): Brush {
  const absent = READY_MADE_CAST.filter(
    ({ name }) => !stickmen.some((figure) => figure.name === name),
  );
  const [member] = absent.length > 0 ? absent : READY_MADE_CAST;
  return member ? { kind: 'figure', member } : { kind: 'select' };
}

const TOOLS: readonly RailTool[] = [
  {
    label: () => msg('Select'),
    picture: 'ph:hand',
    colour: PAINTS.blue,
    brush: () => ({ kind: 'select' }),
  },
  {
    label: () => msg('Figures'),
    picture: { kind: 'figure', look: PIP.look, crop: 'head' },
    needs: ['figures'],
    brush: newcomer,
  },
  {
    label: () => msg('Land'),
    picture: { kind: 'terrain', shape: 'step', material: 'grass' },
    needs: ['land'],
    brush: () => ({ kind: 'terrain', shape: 'ground', flip: false }),
  },
  {
    label: () => msg('Things'),
    picture: { kind: 'prop', prop: { kind: 'beach_ball' } },
    needs: ['things', 'joints'],
    brush: firstThing,
    also: ['rope', 'join', 'kept'],
  },
  {
    label: () => msg('Draw'),
    picture: 'ph:paint-brush',
    colour: PAINTS.purple,
    needs: ['draw'],
    brush: () => ({ kind: 'paint' }),
    also: ['draw'],
  },
  {
    label: () => msg('Sky'),
    picture: 'ph:sun',
    colour: PAINTS.orange,
    needs: ['sky'],
    brush: () => ({ kind: 'backdrop' }),
  },
  {
    label: () => msg('Erase', { id: 'Erase #tool' }),
    picture: 'ph:eraser',
    colour: PAINTS.pink,
    brush: () => ({ kind: 'erase' }),
  },
];

/** Edit's tools. Each opens its own tray in the dock. */
@customElement('sm-tool-rail')
export class SmToolRail extends EditorElement {
  static override styles = [baseStyles, railStyles];

  override render() {
    const { editor } = this;
    const inHand = editor.edit.brush.kind;
    return html`<div class="panel column scrolls" role="group" aria-label=${msg('Tools')}>
      ${TOOLS.filter(({ needs }) => needs?.some(editor.allows) ?? true).map((tool) =>
        tile(tool.picture, tool.label(), () => editor.edit.take(tool.brush(editor)), {
          look: 'quiet',
          colour: tool.colour,
          pressed: [tool.brush(editor).kind, ...(tool.also ?? [])].includes(inHand),
        }),
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sm-tool-rail': SmToolRail;
  }
}
