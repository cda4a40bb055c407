import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import { toScreen } from '../../maths/view.ts';
import { signal } from '../../state/signals.ts';
import type { Tool } from '../tool.ts';
import type { Workbench } from './workbench.ts';

/** Any touch opens the paint box. A line goes along, so that a child can just begin to draw. */
export function paintTool({ camera, paintRequests }: Workbench<'camera' | 'paintRequests'>): Tool {
  const stroke = signal<readonly Point[]>([]);
  const cancel = () => void (stroke.value = []);
  return {
    hint: () => msg('Draw anything you like'),
    tap: () => paintRequests.send({ kind: 'new' }),
    drag(from) {
      stroke.value = [from];
      return {
        move: (to) => void (stroke.value = [...stroke.value, to]),
        end() {
          const line = stroke.value.map((at) => toScreen(camera.view, at));
          cancel();
          paintRequests.send({ kind: 'new', line });
        },
        cancel,
      };
    },
    overlays: () =>
      stroke.value.length > 0 ? [{ kind: 'path', points: stroke.value, tone: 'edit' }] : [],
  };
}
