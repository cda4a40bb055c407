/** The machine cards that take no time. Each says whether there was anything to act on. */
import type { Action } from '../../scene/actions/registry.ts';
import { jointIn } from '../../scene/joints.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { hasSwitch, motorsMeant } from '../../scene/works/targets.ts';
import { renewFields } from '../props/presence.ts';
import type { Props } from '../props/props.ts';
import { placeOf } from '../props/state.ts';
import type { World } from '../world.ts';

export function throwSwitch(
  { type, machine_id }: Action<'switch_on' | 'switch_off' | 'reverse'>,
  scene: Scene,
  props: Props,
  world: World,
): boolean {
  const motors = motorsMeant(scene, machine_id);
  const prop = props.find(motors[0]?.a_id ?? machine_id);
  if (!prop || (motors.length === 0 && !hasSwitch(prop.placed.kind))) return false;
  for (const { id } of motors) {
    const speed = -(props.machines.motorOf(id)?.speed ?? 0);
    props.machines.setMotor(
      id,
      type === 'reverse' ? { speed } : { isRunning: type === 'switch_on' },
    );
  }
  if (motors.length === 0) {
    const { placed } = prop;
    const change =
      type === 'reverse' ? { isReversed: !placed.isReversed } : { stopped: type === 'switch_off' };
    prop.placed = { ...placed, ...change };
    renewFields(world.physics, prop);
  }
  const at = placeOf(prop).position;
  world.cue({ type: type === 'switch_off' ? 'clack' : 'click', id: prop.placed.id, at });
  return true;
}

/** One that is cut already stays so, and that is no fault. */
export function cut(id: Id, scene: Scene, props: Props, world: World): boolean {
  const endId = jointIn(scene, id)?.a_id ?? scene.ropes?.find((rope) => rope.id === id)?.to_id;
  const end = endId === undefined ? undefined : props.find(endId);
  if (end && props.cut(id))
    world.cue({ type: 'snip', id: end.placed.id, at: placeOf(end).position });
  return end !== undefined;
}
