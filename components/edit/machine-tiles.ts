/** The tray's tiles for joints, motors and kept machines. They load after the first picture. */
import { html, nothing, type TemplateResult } from 'lit';
import { moveJointByTap } from '../../src/editor/edit/machines/chosen-joint.ts';
import type { Editor } from '../../src/editor/editor.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { PACES, type Pace } from '../../src/scene/actions/machines.ts';
import { changeSort, holdMotor, spinMotor, takeOff } from '../../src/scene/commands/joints.ts';
import { hasMotor, JOINT_NAMES, sortOf, type JointSort } from '../../src/scene/joints.ts';
import { sceneOfKept } from '../../src/scene/machines/kept.ts';
import {
  drivesOf,
  gangOf,
  leaderOf,
  MOTOR_SPEEDS,
  pacesIn,
  spinOf,
} from '../../src/scene/machines/motors.ts';
import { jointsOn, machineOf } from '../../src/scene/machines/parts.ts';
import type { Joint } from '../../src/scene/types.ts';
import type { IconName } from '../../src/theme/icon-name.ts';
import { tile } from '../kit/tile.ts';

const sortTile = (sort: JointSort, pressed: boolean, choose: () => void) =>
  tile({ kind: 'joint', sort }, JOINT_NAMES[sort](), choose, { pressed });

/** What the Join tool makes. */
export const joinTiles = ({ edit }: Editor, inHand: JointSort): TemplateResult =>
  html`<hr />
    ${(Object.keys(JOINT_NAMES) as JointSort[]).map((sort) =>
      sortTile(sort, sort === inHand, () => edit.take({ kind: 'join', sort, tab: 'machines' })),
    )}
    <hr />`;

function motorTiles(editor: Editor, joint: Joint): TemplateResult {
  const { scene } = editor;
  const spin = spinOf(scene, leaderOf(scene, gangOf(scene, joint)));
  const set = (to: number) => () => editor.apply(spinMotor(joint.id, to));
  const way = (icon: IconName, label: string, sign: number) =>
    tile(icon, label, set(sign * (Math.abs(spin) || MOTOR_SPEEDS.medium)), {
      pressed: Math.sign(spin) === sign,
    });
  const ways = drivesOf(scene, joint.a_id).includes(joint)
    ? [way('ph:arrow-fat-left', msg('Go left'), -1), way('ph:arrow-fat-right', msg('Go right'), 1)]
    : [
        way('ph:arrows-counter-clockwise', msg('Spin left'), -1),
        way('ph:arrows-clockwise', msg('Spin right'), 1),
      ];
  const speeds = (Object.keys(PACES) as Pace[]).map((speed) => {
    const { label, icon } = PACES[speed];
    const pressed = spin !== 0 && pacesIn(scene).get(joint.id) === speed;
    return tile(icon, label(), set((Math.sign(spin) || 1) * MOTOR_SPEEDS[speed]), { pressed });
  });
  return html`<span class="ways" dir="ltr">${ways}</span>
    <hr />
    ${speeds}`;
}

export function jointTiles(editor: Editor, joint: Joint): TemplateResult {
  const { id, kind, stopped = false } = joint;
  const move = () => moveJointByTap(editor.edit.workbench, joint, editor.errands);
  const moveTile = tile('ph:arrows-out-cardinal', msg('Move it'), move);
  if (kind === 'spring') return moveTile;
  const sorts = (['glue', 'hinge', 'motor'] as const).map((sort) =>
    sortTile(sort, sort === sortOf(joint), () => editor.apply(changeSort(id, sort))),
  );
  const wait = () => editor.apply(holdMotor(id, !stopped));
  return html`${sorts}
    <hr />
    ${
      hasMotor(joint)
        ? html`${motorTiles(editor, joint)}
            <hr />
            ${tile('ph:pause', msg('Starts off'), wait, { pressed: stopped })}`
        : nothing
    }
    ${moveTile}`;
}

/** For chosen things that are joined: Take off for one part, and Keep it for a whole machine. Motor leads to its settings. */
export function joinedTiles(editor: Editor): TemplateResult {
  const { scene, edit } = editor;
  const { ids, partId } = edit.workbench.selection;
  if (jointsOn(scene, ids).length === 0) return html``;
  const isWhole = !partId && machineOf(scene, ids[0] ?? 0).length === ids.length;
  const keep = () => edit.shelfRequests.send({ kind: 'keep', ids });
  const motor = jointsOn(scene, ids).find(hasMotor);
  const toMotor =
    motor &&
    tile({ kind: 'joint', sort: 'motor' }, JOINT_NAMES.motor(), () => edit.select([motor.id]));
  return html`${toMotor}${ids.length === 1 ? tile('ph:link-break', msg('Take off', { id: 'Take off #part' }), () => editor.apply(takeOff(ids))) : nothing}
  ${isWhole ? tile('ph:archive', msg('Keep it'), keep) : nothing}`;
}

/** The machines on the child's shelf. The one in hand can be put in the bin. */
export function keptTiles({ edit }: Editor): TemplateResult[] {
  const { myMachines, brush } = edit;
  return myMachines.map((machine, index) => {
    const number = myMachines.length - index;
    const pressed = brush.kind === 'kept' && brush.machine.key === machine.key;
    const take = () => edit.take({ kind: 'kept', machine, tab: 'machines' });
    const remove = () => edit.shelfRequests.send({ kind: 'remove', key: machine.key });
    return html`${index === 0 ? html`<hr />` : nothing}
    ${tile({ kind: 'machine', scene: sceneOfKept(machine) }, msg(str`Machine ${number}`), take, { pressed })}
    ${pressed ? tile('ph:trash', msg('Remove'), remove, { once: true }) : nothing}`;
  });
}
