/** The scene's joints at play: which of them hold, and what their motors do. */
import { inDrawing } from '../../scene/geometry/joint-ends.ts';
import { propToWorld } from '../../scene/geometry/outlines.ts';
import { hasMotor, machinesOf } from '../../scene/joints.ts';
import type { Id, Joint, Scene } from '../../scene/types.ts';
import type { Point } from '../../maths/point.ts';
import { wake } from '../physics/bodies.ts';
import { addJoint, removeJoint } from '../physics/joints.ts';
import type { Joint as Hold, Physics } from '../physics/state.ts';
import { placeOf, type PropState } from './state.ts';

export interface Motor {
  /** rad/s at which `a` turns against `b` while it runs, clockwise. */
  readonly speed: number;
  /** One that does not run is a brake. */
  readonly isRunning: boolean;
}

interface Link {
  readonly joint: Joint;
  motor?: Motor;
  /** None while it is cut, or one of its props is out of the world. */
  hold?: Hold;
}

export interface MachinesState {
  /** By their joints' ids, in the order of the scene. */
  readonly links: ReadonlyMap<Id, Link>;
  /** Joints and ropes. It is replaced, never changed. */
  cutIds?: readonly Id[];
  /** A joined prop has come or gone since the holds were made. */
  isStale: boolean;
}

const linkOf = (joint: Joint): Link => ({
  joint,
  motor: hasMotor(joint) ? { speed: joint.motor ?? 0, isRunning: !joint.stopped } : undefined,
  hold: undefined,
});

export const newMachinesState = ({ joints = [] }: Scene): MachinesState => ({
  links: new Map(joints.map((joint) => [joint.id, linkOf(joint)])),
  isStale: joints.length > 0,
});

export class Machines {
  constructor(
    private readonly state: MachinesState,
    private readonly scene: Scene,
    private readonly physics: Physics,
    private readonly props: ReadonlyMap<Id, PropState>,
  ) {}

  get cutIds(): readonly Id[] | undefined {
    return this.state.cutIds;
  }

  has(id: Id): boolean {
    return this.state.links.has(id);
  }

  isCut(id: Id): boolean {
    return this.state.cutIds?.includes(id) ?? false;
  }

  motorOf(id: Id): Motor | undefined {
    return this.state.links.get(id)?.motor;
  }

  /** Does nothing to a joint that has no motor. */
  setMotor(id: Id, change: Partial<Motor>): void {
    const link = this.state.links.get(id);
    if (!link?.motor) return;
    link.motor = { ...link.motor, ...change };
    this.#drive(link);
  }

  cut(id: Id): boolean {
    if (this.isCut(id)) return false;
    this.state.cutIds = [...(this.state.cutIds ?? []), id];
    this.state.isStale ||= this.has(id);
    return true;
  }

  noteChangeOf({ start }: PropState): void {
    if (this.scene.joints && machinesOf(this.scene.joints).has(start.id)) this.state.isStale = true;
  }

  tick(): void {
    if (!this.state.isStale) return;
    this.state.isStale = false;
    for (const link of this.state.links.values()) {
      if (link.hold) removeJoint(this.physics, link.hold);
      link.hold = this.isCut(link.joint.id) ? undefined : this.#hold(link.joint);
      this.#drive(link);
    }
  }

  #drive({ hold, motor }: Link): void {
    if (hold?.kind !== 'pin' || !motor) return;
    hold.motor = { speed: motor.isRunning ? motor.speed : 0, torque: 2e6 };
    for (const end of [hold.a, hold.b]) wake(this.physics, end);
  }

  #hold({ kind, a_id, b_id, position, b_position = position }: Joint): Hold | undefined {
    const [own, other] = [this.props.get(a_id), this.props.get(b_id ?? 0)];
    const [b, a] = [own?.bodies[0], other?.bodies[0]];
    if (!own || !b || other?.hidden || (b.isStatic && (a?.isStatic ?? true))) return undefined;
    const now = (prop: PropState, point: Point) =>
      propToWorld({ ...prop.placed, ...placeOf(prop) }, inDrawing(prop.start, point));
    const far = kind === 'spring' ? b_position : position;
    const ends = { a, b, at: other ? now(other, far) : far, to: now(own, position) };
    if (a) b.tag.passes = [...b.tag.passes, a.tag.id];
    if (kind === 'hinge') return addJoint(this.physics, ends, { kind: 'pin' });
    if (kind === 'glue')
      return addJoint(this.physics, ends, { kind: 'weld', angle: b.angle - (a?.angle ?? 0) });
    const length = Math.sqrt((far.x - position.x) ** 2 + (far.y - position.y) ** 2);
    return addJoint(this.physics, ends, { kind: 'spring', length, stiffness: 200, damping: 2 });
  }
}
