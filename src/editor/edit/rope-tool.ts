import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { tieRope } from '../../scene/commands/things.ts';
import { actorAt } from '../../scene/geometry/hit.ts';
import { propIn } from '../../scene/lookup.ts';
import { hasTrait } from '../../scene/props.ts';
import type { Id } from '../../scene/types.ts';
import { signal } from '../../state/signals.ts';
import type { Tool } from '../tool.ts';
import type { Workbench } from './workbench.ts';

/** Tap one prop and then another, or drag from one to the other. */
export function ropeTool({ document, camera }: Workbench<'document' | 'camera'>): Tool {
  const firstId = signal<Id | undefined>(undefined);
  const looseEnd = signal<Point | undefined>(undefined);

  function propAt(at: Point) {
    const props = document.scene.props.filter((prop) => !hasTrait(prop, 'unseen'));
    return actorAt({ stickmen: [], props }, at, camera.reach);
  }

  function hold(id?: Id, end?: Point) {
    [firstId.value, looseEnd.value] = [id, end];
  }

  function tieTo(at?: Point) {
    const [from, to] = [firstId.value, at && propAt(at)];
    hold();
    if (from !== undefined && to !== undefined) document.apply(tieRope(from, to));
  }

  return {
    hint() {
      if (document.scene.props.length < 2) return msg('A rope joins two things. Add them first.');
      return propIn(document.scene, firstId.value)
        ? msg('Now tap the other thing')
        : msg('Tap a thing to tie');
    },
    tap(at) {
      if (propIn(document.scene, firstId.value)) tieTo(at);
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
      const at = propIn(document.scene, firstId.value)?.position;
      if (!at) return [];
      return [
        { kind: 'ring', at, radius: 56, flat: false, tone: 'edit' },
        { kind: 'path', points: [at, looseEnd.value ?? at], tone: 'edit' },
      ];
    },
  };
}
