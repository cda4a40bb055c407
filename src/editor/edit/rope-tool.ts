import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { tieRope } from '../../scene/commands/things.ts';
import { actorAt } from '../../scene/geometry/hit.ts';
import { propIn } from '../../scene/lookup.ts';
import type { Id } from '../../scene/types.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';

/** Tap one prop and then another, or drag from one to the other. */
export function ropeTool(editor: Editor): Tool {
  let firstId: Id | undefined;
  let looseEnd: Point | undefined;

  function propAt(at: Point) {
    const props = editor.scene.props.filter(({ kind }) => kind !== 'area');
    return actorAt({ stickmen: [], props }, at, editor.reach);
  }

  function hold(id?: Id, end?: Point) {
    [firstId, looseEnd] = [id, end];
    editor.changed();
  }

  function tieTo(at?: Point) {
    const [from, to] = [firstId, at && propAt(at)];
    hold();
    if (from !== undefined && to !== undefined) editor.apply(tieRope(from, to));
  }

  return {
    hint() {
      if (editor.scene.props.length < 2) return msg('A rope joins two things. Add them first.');
      return propIn(editor.scene, firstId)
        ? msg('Now tap the other thing')
        : msg('Tap a thing to tie');
    },
    tap(at) {
      if (propIn(editor.scene, firstId)) tieTo(at);
      else hold(propAt(at));
    },
    drag(from) {
      const id = propAt(from);
      if (id === undefined) return undefined;
      return {
        move(to) {
          hold(id, to);
        },
        end() {
          tieTo(looseEnd);
        },
        cancel: hold,
      };
    },
    overlays(): Overlay[] {
      const at = propIn(editor.scene, firstId)?.position;
      if (!at) return [];
      return [
        { kind: 'ring', at, radius: 56, flat: false, tone: 'edit' },
        { kind: 'path', points: [at, looseEnd ?? at], tone: 'edit' },
      ];
    },
  };
}
