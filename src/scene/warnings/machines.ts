import type { Action } from '../actions/registry.ts';
import { propsOfJoint } from '../joints.ts';
import { actionsIn, propIn } from '../lookup.ts';
import { bodyOf, PROPS } from '../props.ts';
import type { Id, Scene } from '../types.ts';
import { hasSwitch, motorsMeant } from '../works/targets.ts';
import type { Reason, Warning } from './reasons.ts';

function faultOf(scene: Scene, action: Action, cutIds: ReadonlySet<Id>): Reason | undefined {
  if ('machine_id' in action) {
    const kind = propIn(scene, action.machine_id)?.kind;
    const isAble = kind && (action.type === 'reverse' ? PROPS[kind].reversible : hasSwitch(kind));
    return isAble || motorsMeant(scene, action.machine_id).length > 0
      ? undefined
      : 'nothing_to_switch';
  }
  const shot = action.type === 'fire' && propIn(scene, action.shot_id);
  if (!shot) return undefined;
  const isHeld = scene.joints?.some(
    (joint) => !cutIds.has(joint.id) && propsOfJoint(joint).includes(shot.id),
  );
  return isHeld || bodyOf(shot) !== 'loose' ? 'cannot_fly' : undefined;
}

/** Machine cards, and rules' actions, whose machines cannot do what they say. */
export function* idleMachineCards(scene: Scene): Generator<[Id, Warning]> {
  const actions = actionsIn(scene);
  const cutIds = new Set(
    actions.flatMap((action) => (action.type === 'cut' ? action.link_id : [])),
  );
  for (const action of actions) {
    const reason = faultOf(scene, action, cutIds);
    if (reason) yield [action.id, { reason }];
  }
}
