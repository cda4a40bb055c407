/** Things that would stay where they are put, but are built into something that moves. */
import { perObject, remembered } from '../maths/memory.ts';
import { connectedBy } from './joints.ts';
import { bodyOf, PROPS } from './props.ts';
import type { Id, Prop, Scene } from './types.ts';

/** One wheel on a house is a mill. */
const WHEELS_OF_A_VEHICLE = 2;

const isLoose = (prop?: Prop): boolean => !!prop && bodyOf(prop) === 'loose' && !prop.pinned;

const canBeMounted = (prop?: Prop): boolean =>
  !!prop && bodyOf(prop) === 'fixed' && !prop.pinned && !PROPS[prop.kind].tilts;

/**
 * The fixed props that are glued to a loose one, as a basket is to a catapult's arm, or that have been
 * given wheels. They are loose in Play. Scenery and whatever is pinned always stay put.
 */
export const mountedIn = perObject(
  ({ props, joints = [] }: Pick<Scene, 'props' | 'joints'>): ReadonlySet<Id> => {
    const byId = new Map(props.map((prop) => [prop.id, prop]));
    const units = connectedBy(joints.filter(({ kind }) => kind === 'glue'));
    const unitOf = (id: Id) => units.get(id)?.[0] ?? id;
    const wheels = new Map<Id, Set<Id>>();
    for (const { kind, a_id, b_id = 0 } of joints) {
      for (const [id, on] of [
        [a_id, b_id],
        [b_id, a_id],
      ] as const) {
        const wheel = byId.get(id);
        if (kind === 'hinge' && wheel && isLoose(wheel) && PROPS[wheel.kind].round)
          remembered(wheels, unitOf(on), () => new Set()).add(id);
      }
    }
    const loose = new Set(props.filter(isLoose).map(({ id }) => unitOf(id)));
    const moves = (unit: Id) =>
      loose.has(unit) || (wheels.get(unit)?.size ?? 0) >= WHEELS_OF_A_VEHICLE;
    return new Set(
      props.filter((prop) => canBeMounted(prop) && moves(unitOf(prop.id))).map(({ id }) => id),
    );
  },
);
