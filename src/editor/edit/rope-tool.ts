import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { tieRope } from '../../scene/commands/things.ts';
import { actorAt } from '../../scene/geometry/hit.ts';
import { propIn } from '../../scene/lookup.ts';
import type { Id } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import type { Editor } from '../editor.ts';
import type { Tool } from '../tool.ts';

/** Tap one prop and then another, or drag from one to the other. */
export function ropeTool(editor: Editor): Tool {
  const firstId = signal<Id | undefined>(undefined);
  const looseEnd = signal<Point | undefined>(undefined);

  function propAt(at: Point) {
    const props = editor.scene.props.filter(({ kind }) => kind !== 'area');
    return actorAt({ stickmen: [], props }, at, editor.camera.reach);
  }

  function hold(id?: Id, end?: Point) {
    [firstId.value, looseEnd.value] = [id, end];
  }

  function tieTo(at?: Point) {
    const [from, to] = [firstId.value, at && propAt(at)];
    hold();
    if (from !== undefined && to !== undefined) editor.apply(tieRope(from, to));
  }

  return {
    hint() {
      if (editor.scene.props.length < 2) return msg('A rope joins two things. Add them first.');
      return propIn(editor.scene, firstId.value)
        ? msg('Now tap the other thing')
        : msg('Tap a thing to tie');
    },
    tap(at) {
      if (propIn(editor.scene, firstId.value)) tieTo(at);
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
          tieTo(looseEnd.value);
        },
        cancel: hold,
      };
    },
    overlays(): Overlay[] {
      const at = propIn(editor.scene, firstId.value)?.position;
      if (!at) return [];
      return [
        { kind: 'ring', at, radius: 56, flat: false, tone: 'edit' },
        { kind: 'path', points: [at, looseEnd.value ?? at], tone: 'edit' },
      ];
    },
  };
}
