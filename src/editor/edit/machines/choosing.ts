import { msg } from '../../../i18n/words.ts';
import type { Point } from '../../../maths/point.ts';
import { actorAt } from '../../../scene/geometry/hit.ts';
import { jointIn } from '../../../scene/joints.ts';
import { besideMarks, jointAt } from '../../../scene/machines/marks.ts';
import { jointsOn, machineOf } from '../../../scene/machines/parts.ts';
import { troublesIn, type Trouble } from '../../../scene/machines/troubles.ts';
import type { Tool } from '../../tool.ts';
import type { Workbench } from '../workbench.ts';
import { deleteJointHandle, jointDrag, jointRings } from './chosen-joint.ts';

/**
 * Adds machines to the tool that chooses. A tap on a mark chooses that joint, and anywhere else the
 * whole machine. Another tap goes in to the one part, and the next comes out again.
 */
export function choosingInMachines(plain: Tool, parts: Workbench): Tool {
  const { document, camera, gestures, selection, options } = parts;
  const shownJoint = () => jointIn(document.shown, selection.joint?.id);

  function tappedInside(at: Point): boolean {
    const { scene } = document;
    const { ids, joint, partId } = selection;
    const [markId, id] = [jointAt(scene, at, camera.reach), actorAt(scene, at, camera.reach)];
    const machine = id === undefined ? [] : machineOf(scene, id);
    const isInside = machine.includes(joint?.a_id ?? ids[0] ?? 0) && ids.length <= machine.length;
    if (id !== undefined && id === partId) selection.choose([id]);
    else if (markId !== undefined && markId !== joint?.id) selection.choose([markId]);
    else if (id !== undefined && isInside) selection.choosePart(id);
    else return markId !== undefined;
    return true;
  }

  function trouble(): Trouble | undefined {
    const { scene } = document;
    const joints = selection.joint ? [selection.joint] : jointsOn(scene, selection.ids);
    return joints.flatMap(({ id }) => troublesIn(scene).get(id) ?? [])[0];
  }

  return {
    tap(at) {
      if (options().several || !tappedInside(at)) plain.tap?.(at);
    },
    drag(from) {
      const { joint } = selection;
      const isHeld =
        joint && jointAt({ ...document.scene, joints: [joint] }, from, 2 * camera.reach);
      return isHeld ? jointDrag(parts, joint, from) : plain.drag?.(from);
    },
    aimAt: (id) => besideMarks(document.scene, id, camera.reach),
    overlays() {
      const joint = shownJoint();
      return joint ? jointRings(joint) : (plain.overlays?.() ?? []);
    },
    handles() {
      const joint = shownJoint();
      if (!joint) return plain.handles?.() ?? [];
      return gestures.isCarrying ? [] : [deleteJointHandle(parts, joint)];
    },
    get hint() {
      const { ids, partId } = selection;
      const isWhole =
        ids.length > 1 && machineOf(document.scene, ids[0] ?? 0).length === ids.length;
      if (gestures.isCarrying) return plain.hint;
      const guide = isWhole
        ? () => msg('Tap one part to change just that part')
        : partId && (() => msg('Drag this part to a new place, or right off'));
      return trouble()?.text ?? (guide || plain.hint);
    },
    get answers() {
      const mend = gestures.isCarrying ? undefined : trouble()?.mend;
      if (!mend) return [];
      const choose = () => void document.apply(mend.command);
      return [{ label: mend.label, icon: 'ph:wrench', choose } as const];
    },
  };
}
