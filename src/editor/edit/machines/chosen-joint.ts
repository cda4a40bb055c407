/** Moving and showing the one joint that is chosen. */
import { msg } from '../../../i18n/words.ts';
import { add, between, distance, subtract, type Point } from '../../../maths/point.ts';
import type { Overlay } from '../../../render/shot.ts';
import type { SceneCommand } from '../../../scene/commands/command.ts';
import { moveJoint, stretchSpring } from '../../../scene/commands/joints.ts';
import { removeThings } from '../../../scene/commands/things.ts';
import { MARK_RADIUS } from '../../../scene/machines/marks.ts';
import { endAt, type End } from '../../../scene/machines/sites.ts';
import type { Joint } from '../../../scene/types.ts';
import { commandDrag } from '../../command-drag.ts';
import type { Errands } from '../../errands/errands.ts';
import type { Drag, Handle } from '../../tool.ts';
import type { Workbench } from '../workbench.ts';
import { ringAt } from './join-tool.ts';

type Parts = Workbench<'document' | 'camera'>;

/** CSS px between a joint's ring and the middle of its Delete. */
const STANDOFF_PX = 44;

/** The nearer end first. Both are at one place but for a spring. */
function endsOf({ a_id, b_id, position, b_position = position }: Joint, near: Point): [End, End] {
  const [a, b] = [
    { id: a_id, position },
    { id: b_id, position: b_position },
  ];
  return distance(position, near) <= distance(b_position, near) ? [a, b] : [b, a];
}

/** Of a spring, it moves the end that is nearer to `grip`, onto whatever is there. */
function moveTo({ document, camera }: Parts, joint: Joint, grip: Point, to: Point): SceneCommand {
  if (joint.kind !== 'spring') return moveJoint(joint.id, to);
  const [, far] = endsOf(joint, grip);
  return stretchSpring(far, endAt(document.scene, to, camera.reach, far.id), joint.id);
}

export function jointDrag(parts: Parts, joint: Joint, from: Point): Drag {
  const [{ position }] = endsOf(joint, from);
  const command = (to: Point) => moveTo(parts, joint, from, add(position, subtract(to, from)));
  return { ...commandDrag(parts, command), carries: true };
}

/** A tap on what one end of a spring holds, be it the sky, moves that end. Any other moves the nearer. */
function moveByTap(parts: Parts, joint: Joint, at: Point): SceneCommand {
  const { id } = endAt(parts.document.scene, at, parts.camera.reach);
  const held = endsOf(joint, at).find((end) => end.id === id);
  return moveTo(parts, joint, held?.position ?? at, at);
}

/** What a drag does, in one tap. */
export function moveJointByTap(parts: Parts, joint: Joint, errands: Errands): void {
  const { document } = parts;
  errands.start({
    hint: () => msg('Tap where it should go'),
    leave: () => document.preview(undefined),
    hover: (at) => document.preview(at && moveByTap(parts, joint, at)),
    tap(at) {
      errands.end();
      document.apply(moveByTap(parts, joint, at));
    },
  });
}

export const jointRings = ({ kind, position, b_position = position }: Joint): Overlay[] =>
  (kind === 'spring' ? [position, b_position] : [position]).map(ringAt);

/** It stands clear of the joint, so that a second tap there deletes nothing. */
export function deleteJointHandle({ document, camera }: Parts, joint: Joint): Handle {
  const { id, position, b_position = position } = joint;
  const away = STANDOFF_PX + MARK_RADIUS * camera.view.zoom;
  const side = (b_position.x - position.x) * (b_position.y - position.y) < 0 ? -1 : 1;
  return {
    key: 'delete',
    at: between(position, b_position, 0.5),
    offset: { x: side * away, y: -away },
    shape: 'knob',
    tone: 'bad',
    icon: 'ph:trash',
    label: msg('Delete'),
    tap: () => void document.apply(removeThings([id])),
  };
}
