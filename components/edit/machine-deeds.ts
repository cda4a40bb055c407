/** What can be done to a chosen joint, and to things that are joined. */
import { moveJointByTap } from '../../src/editor/edit/machines/chosen-joint.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg } from '../../src/i18n/words.ts';
import { PACES, type Pace } from '../../src/scene/actions/machines.ts';
import { changeSort, holdMotor, spinMotor, takeOff } from '../../src/scene/commands/joints.ts';
import { hasMotor, JOINT_NAMES, sortOf } from '../../src/scene/joints.ts';
import {
  drivesOf,
  gangOf,
  leaderOf,
  MOTOR_SPEEDS,
  pacesIn,
  spinOf,
} from '../../src/scene/machines/motors.ts';
import { jointsOn, machineOf } from '../../src/scene/machines/parts.ts';
import type { Joint, Scene } from '../../src/scene/types.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { deed, leftAndRight, newSpot, type Deed } from './deed.ts';

const spinOfGang = (scene: Scene, joint: Joint) =>
  spinOf(scene, leaderOf(scene, gangOf(scene, joint)));

function wayDeeds(editor: Editor, joint: Joint): Deed[] {
  const spin = spinOfGang(editor.scene, joint);
  const speed = Math.abs(spin) || MOTOR_SPEEDS.medium;
  const way = (icon: IconName, label: string, sign: number) =>
    deed(icon, label, () => editor.apply(spinMotor(joint.id, sign * speed)), {
      pressed: Math.sign(spin) === sign,
    });
  return drivesOf(editor.scene, joint.a_id).includes(joint)
    ? leftAndRight(
        way('ph:arrow-fat-left', msg('Go left'), -1),
        way('ph:arrow-fat-right', msg('Go right'), 1),
      )
    : leftAndRight(
        way('ph:arrows-counter-clockwise', msg('Spin left'), -1),
        way('ph:arrows-clockwise', msg('Spin right'), 1),
      );
}

export function speedDeeds(editor: Editor, joint: Joint): Deed[] {
  const spin = spinOfGang(editor.scene, joint);
  return (Object.keys(PACES) as Pace[]).map((pace) => {
    const { label, icon } = PACES[pace];
    const set = () =>
      editor.apply(spinMotor(joint.id, (Math.sign(spin) || 1) * MOTOR_SPEEDS[pace]));
    const pressed = spin !== 0 && pacesIn(editor.scene).get(joint.id) === pace;
    return deed(icon, label(), set, { pressed });
  });
}

export function jointDeeds(editor: Editor, joint: Joint): Deed[] {
  const { id, kind, stopped = false } = joint;
  const { workbench } = editor.edit;
  const move = newSpot(() => moveJointByTap(workbench, joint, editor.errands));
  if (kind === 'spring') return [move];
  const sorts = (['glue', 'hinge', 'motor'] as const).map((sort) =>
    deed({ kind: 'joint', sort }, JOINT_NAMES[sort](), () => editor.apply(changeSort(id, sort)), {
      pressed: sort === sortOf(joint),
    }),
  );
  if (!hasMotor(joint)) return [...sorts, move];
  const wait = () => editor.apply(holdMotor(id, !stopped));
  return [
    ...sorts,
    ...wayDeeds(editor, joint),
    deed('ph:gauge', msg('Speed'), () => workbench.selection.openDrawer('speed')),
    deed('ph:pause', msg('Starts off'), wait, { pressed: stopped }),
    move,
  ];
}

/** Take off for one part, and Keep it for a whole machine. Motor leads to its settings. */
export function joinedDeeds(editor: Editor): Deed[] {
  const { scene, edit } = editor;
  const { ids, partId } = edit.workbench.selection;
  const joints = jointsOn(scene, ids);
  if (joints.length === 0) return [];
  const isWhole = !partId && machineOf(scene, ids[0] ?? 0).length === ids.length;
  const motor = joints.find(hasMotor);
  const takeItOff = () => editor.apply(takeOff(ids));
  const keep = () => edit.shelfRequests.send({ kind: 'keep', ids });
  return [
    motor &&
      deed({ kind: 'joint', sort: 'motor' }, JOINT_NAMES.motor(), () => edit.select([motor.id])),
    ids.length === 1 && deed('ph:link-break', msg('Take off', { id: 'Take off #part' }), takeItOff),
    isWhole && deed('ph:archive', msg('Keep it'), keep),
  ].filter((each) => typeof each === 'object');
}
