/** What the machine cards can act on. */
import { perObject } from '../../maths/memory.ts';
import { hasMotor, jointIn, machinesOf } from '../joints.ts';
import { propIn } from '../lookup.ts';
import type { PropTraits } from '../prop-entry.ts';
import { hasTrait, PROPS, type PropKind } from '../props.ts';
import type { Id, Joint, Scene } from '../types.ts';

export const hasSwitch = (kind: PropKind): boolean => hasTrait({ kind }, 'switchable');

/** A see-saw and a swing have a moving part of their own, and the others only watch. */
export function isMovable(kind: PropKind): boolean {
  const { tilts, pressable, watched, instrument } = PROPS[kind];
  return !(tilts ?? pressable ?? watched ?? instrument);
}

/** For each machine that has motors: those motors. */
export const motorsByMachine = perObject((joints: readonly Joint[]) => {
  const motors = new Map<readonly Id[] | undefined, Joint[]>();
  for (const joint of joints.filter(hasMotor)) {
    const machine = machinesOf(joints).get(joint.a_id);
    motors.set(machine, [...(motors.get(machine) ?? []), joint]);
  }
  return motors;
});

/** A motor's id means that motor, and a prop's all those of its machine, unless it has a switch itself. */
export function motorsMeant(scene: Scene, id: Id): readonly Joint[] {
  const [{ joints }, joint, prop] = [scene, jointIn(scene, id), propIn(scene, id)];
  if (joint) return hasMotor(joint) ? [joint] : [];
  if (!joints || !prop || hasSwitch(prop.kind)) return [];
  return motorsByMachine(joints).get(machinesOf(joints).get(id)) ?? [];
}

const has = ({ props }: Scene, trait: keyof PropTraits) =>
  props.some((prop) => hasTrait(prop, trait));
const hasMotors = ({ joints }: Scene) => joints?.some(hasMotor) ?? false;
const canSwitch = (scene: Scene) => hasMotors(scene) || has(scene, 'switchable');
const canMove = ({ props }: Scene) => props.some(({ kind }) => isMovable(kind));
const hasButton = (scene: Scene) => has(scene, 'pressable');

const NEEDS = new Map<string, (scene: Scene) => boolean>([
  ['switch_on', canSwitch],
  ['switch_off', canSwitch],
  ['reverse', (scene) => hasMotors(scene) || has(scene, 'reversible')],
  ['slide', canMove],
  ['swivel', canMove],
  ['cut', ({ joints = [], ropes = [] }) => joints.length + ropes.length > 0],
  ['fire', (scene) => has(scene, 'fires')],
  ['button_pressed', hasButton],
  ['button_released', hasButton],
]);

/** A card or a When for machines is in the menus only while the scene has one for it. Any other needs none. */
export const hasMachineFor = (name: string, scene: Scene): boolean =>
  NEEDS.get(name)?.(scene) ?? true;
