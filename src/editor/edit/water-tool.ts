import { msg } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import { terrainBounds } from '../../scene/geometry/outlines.ts';
import { commandDrag } from '../command-drag.ts';
import type { Tool } from '../tool.ts';
import { waterCode } from '../water-code.ts';
import type { Workbench } from './workbench.ts';

/** px of a new pond that are brought into view, down from its surface. */
const SEEN = 280;

export function waterTool(parts: Workbench<'document' | 'camera'>): Tool {
  const { document, camera } = parts;
  const pour = (stroke: readonly Point[]) => waterCode()?.pourWater(stroke);

  /** A pond that is dug at the foot of the screen would lie under the tray. */
  function showing({ x }: Point, edit: () => void) {
    const before = document.scene.terrain;
    edit();
    const water = document.scene.terrain.at(-1);
    if (!water || document.scene.terrain === before) return;
    const { top, bottom } = terrainBounds(water);
    camera.reveal({ left: x, right: x, top, bottom: Math.min(bottom, top + SEEN) });
  }

  return {
    hint: () => msg('Tap to pour, or drag to make a pond'),
    hover: (at) => document.preview(at && pour([at])),
    tap(at) {
      const command = pour([at]);
      if (command) showing(at, () => document.apply(command));
    },
    drag(from) {
      const stroke = [from];
      const drag = commandDrag(parts, (to) => {
        stroke.push(to);
        return pour([...stroke]);
      });
      return { ...drag, end: () => showing(from, () => drag.end()) };
    },
  };
}
