/** The tray's tiles for joining and for kept machines. They load after the first picture. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../../src/editor/editor.ts';
import { msg, str } from '../../src/i18n/words.ts';
import { JOINT_NAMES, type JointSort } from '../../src/scene/joints.ts';
import { sceneOfKept } from '../../src/scene/machines/kept.ts';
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
