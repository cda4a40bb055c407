import { msg } from '../../i18n/words.ts';
import { distance, type Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { addProp } from '../../scene/commands/things.ts';
import { batch, signal } from '../../state/signals.ts';
import type { Tool } from '../tool.ts';
import { shapeOfStroke } from '../shapes/stroke-shape.ts';
import type { Workbench } from './workbench.ts';

/** Draw round a shape, or tap its corners one by one and then the first again. It becomes a prop. */
export function drawTool(
  parts: Workbench<'document' | 'camera' | 'drafts' | 'options' | 'snapped'>,
): Tool {
  const { document, camera, drafts, options, snapped } = parts;
  const stroke = signal<readonly Point[]>([]);
  const corners = () => drafts.openOf('corners')?.state.corners ?? [];
  const isAtFirst = (at: Point) =>
    corners().length > 2 && distance(corners()[0] ?? at, at) < 1.5 * camera.reach;

  function addCorners(points: readonly Point[]) {
    const state = {
      kind: 'corners',
      sceneKey: document.scene.key,
      colour: options().colour,
    } as const;
    const draft =
      drafts.openOf('corners') ?? drafts.begin({ ...state, corners: [] as readonly Point[] });
    draft.change({ ...state, corners: [...draft.state.corners, ...points] });
  }

  /** Each corner that was put by is a step again, so that Undo can take it back. */
  function takeUp() {
    const [putBy] = drafts.here('corners');
    if (!putBy) return;
    batch(() => {
      drafts.forget(putBy);
      for (const corner of putBy.state.corners) addCorners([corner]);
    });
  }

  function endStroke() {
    const points = stroke.value;
    stroke.value = [];
    // A tap that slips, among corners, is one more corner and not a new shape.
    if (corners().length > 0) {
      const closes = points.slice(-1).some(isAtFirst);
      addCorners(points);
      if (closes) close();
      return;
    }
    const shape = shapeOfStroke(points);
    if (shape) document.apply(addProp({ kind: 'drawn', colour: options().colour, ...shape }));
  }

  function close() {
    addCorners([]);
    drafts.settle();
    // Corners in one line make no shape yet.
    takeUp();
  }

  takeUp();
  return {
    takeUp,
    hint: () => msg('Draw a shape, or tap its corners'),
    get answers() {
      const cancel = {
        label: () => msg('Cancel'),
        icon: 'ph:x',
        choose: () => drafts.discard(),
      } as const;
      const done = { label: () => msg('Done'), icon: 'ph:check', choose: close } as const;
      return corners().length > 2 ? [cancel, done] : corners().length > 0 ? [cancel] : [];
    },
    tap(at) {
      const last = corners().at(-1);
      if (isAtFirst(at)) close();
      else if (!last || distance(last, snapped(at)) > 0) addCorners([snapped(at)]);
    },
    drag(from) {
      stroke.value = [from];
      return {
        move: (to) => void (stroke.value = [...stroke.value, to]),
        end: () => batch(endStroke),
        cancel: () => void (stroke.value = []),
      };
    },
    overlays(): Overlay[] {
      const points = [...corners(), ...stroke.value];
      return points.slice(0, 1).flatMap((at) => [
        { kind: 'path', points, tone: 'edit' },
        { kind: 'ring', at, radius: camera.reach, flat: false, tone: 'edit' },
      ]);
    },
  };
}
