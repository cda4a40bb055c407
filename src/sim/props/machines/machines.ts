/** The one door to a scene's joints. All that it knows is in its `MachinesState`. */
import { propsOfJoint } from '../../../scene/joints.ts';
import type { Id, Joint, Prop } from '../../../scene/types.ts';
import { isIdle, wake } from '../../physics/bodies.ts';
import type { Body } from '../../physics/body.ts';
import { repoint, unglue } from '../../physics/glue.ts';
import { arePartsOfOne, linkageOf } from '../../physics/linkage.ts';
import type { Physics } from '../../physics/state.ts';
import { MACHINES } from '../../tuning.ts';
import type { PropState } from '../state.ts';
import { assemble, braceHinges, type Yard } from './assemble.ts';
import { endsOf, isTorn, placeToRejoin } from './ends.ts';
import { isRoadWheel, turnMotor } from './motors.ts';
import { linkOf, type Link, type Machine, type MachinesState, type Motor } from './state.ts';
import { isDriven, isRepeating, keepSwinging, noteRoaming, rub } from './winding-down.ts';

export class Machines {
  /** By the id of each of their props and joints. */
  readonly #machines = new Map<Id, Machine>();
  readonly #links = new Map<Id, Link>();

  constructor(
    private readonly state: MachinesState,
    private readonly yard: Yard,
    private readonly physics: Physics,
  ) {
    for (const machine of state.machines) {
      for (const link of machine.links) this.#links.set(link.joint.id, link);
      for (const id of [...machine.ids, ...machine.links.map(({ joint }) => joint.id)])
        this.#machines.set(id, machine);
    }
  }

  get cutIds(): readonly Id[] | undefined {
    return this.state.cutIds;
  }

  has(id: Id): boolean {
    return this.#links.has(id);
  }

  isCut(id: Id): boolean {
    return this.state.cutIds?.includes(id) ?? false;
  }

  motorOf(id: Id): Motor | undefined {
    return this.#links.get(id)?.motor;
  }

  /** Does nothing to a joint that has no motor. */
  setMotor(id: Id, change: Partial<Motor>): void {
    const [link, machine] = [this.#links.get(id), this.#machines.get(id)];
    if (!link?.motor || !machine) return;
    const motor = { ...link.motor, ...change };
    if (motor.speed === link.motor.speed && motor.isRunning === link.motor.isRunning) return;
    link.motor = motor;
    machine.roamed.clear();
    machine.isRepeating = false;
    for (const body of link.hold ? [link.hold.a, link.hold.b] : []) wake(this.physics, body);
  }

  cut(id: Id): boolean {
    if (this.isCut(id)) return false;
    this.state.cutIds = [...(this.state.cutIds ?? []), id];
    this.#spoil(id);
    return true;
  }

  /** Before it comes into the world, or leaves it. */
  noteChangeOf({ start, bodies }: PropState): void {
    for (const body of bodies) unglue(this.physics, body);
    this.#spoil(start.id);
  }

  /** The motor wheels of the vehicle that a prop is part of, each with the way that it must turn to go right. */
  wheelsOf(propId: Id): { readonly id: Id; readonly forward: 1 | -1 }[] {
    const group = this.physics.groupsById.get(propId);
    return (this.#machines.get(propId)?.links ?? []).flatMap((link) => {
      const { joint, motor, hold, rotor } = link;
      if (!motor?.speed || !hold || !rotor || !isRoadWheel(link)) return [];
      const wheel = (rotor.side > 0 ? hold.b : hold.a).tag.group;
      return wheel !== group && arePartsOfOne(wheel, group)
        ? { id: joint.id, forward: rotor.side }
        : [];
    });
  }

  /** The props that joints not yet cut lead to from this one, through those that pass a test. Each comes after one that it is joined to. */
  reachedFrom(prop: PropState, passes: (other: PropState, joint: Joint) => boolean): PropState[] {
    const joints = this.#uncutOf(prop.start.id);
    const reached = new Set([prop]);
    for (const { start } of reached) {
      for (const joint of joints) {
        if (joint.a_id !== start.id && joint.b_id !== start.id) continue;
        const other = this.yard.find(joint.a_id === start.id ? (joint.b_id ?? 0) : joint.a_id);
        if (other && passes(other, joint)) reached.add(other);
      }
    }
    return [...reached];
  }

  /** A prop comes back on whatever it is glued or hinged to, wherever that has gone meanwhile. */
  placeFor(prop: PropState, placed: Prop): Prop {
    const { id } = prop.start;
    for (const joint of this.#uncutOf(id)) {
      if (joint.kind === 'spring' || !propsOfJoint(joint).includes(id)) continue;
      const other = endsOf(joint, this.yard.find).find((end) => end.prop !== prop);
      if (other && !other.prop?.hidden) return placeToRejoin(prop, placed, joint, other);
    }
    return placed;
  }

  /** Mends a prop's machine, and sets its motors as they began. Gives all its props. */
  restore(prop: PropState): PropState[] {
    const { state } = this;
    const machine = this.#machines.get(prop.start.id);
    if (!machine) return [prop];
    state.cutIds &&= state.cutIds.filter((id) => this.#machines.get(id) !== machine);
    for (const link of machine.links) Object.assign(link, linkOf(link.joint), { hold: link.hold });
    machine.anchored.clear();
    return machine.ids.flatMap((id) => this.yard.find(id) ?? []);
  }

  /** Whether a motor only keeps this prop going round, as it may for ever. */
  keepsTurning(id: Id): boolean {
    const machine = this.#machines.get(id);
    return machine !== undefined && machine.isRepeating;
  }

  /** Puts together again whatever has changed. */
  settle(): void {
    const { stale } = this.state;
    if (stale.size === 0) return;
    for (const machine of stale) {
      const cut = new Set(this.state.cutIds);
      const holding = machine.links
        .map(({ joint }) => joint)
        .filter((joint) => {
          const ends = endsOf(joint, this.yard.find);
          if (cut.has(joint.id) || ends.some(({ prop }) => prop?.hidden)) return false;
          return !(isTorn(joint, ends) && this.cut(joint.id));
        });
      assemble(machine, holding, this.yard, this.physics);
      machine.roamed.clear();
      machine.coasted = 0;
    }
    repoint(this.physics);
    stale.forEach(braceHinges);
    stale.clear();
  }

  /** Before the physics steps. */
  tick(): void {
    if (this.#machines.size === 0) return;
    this.settle();
    for (const { a, b, speed } of this.physics.blows) {
      for (const { tag } of speed > MACHINES.knock ? [a, b] : []) {
        const machine = this.#machines.get(tag.id);
        if (machine) machine.coasted = 0;
      }
    }
    for (const machine of this.state.machines) this.#run(machine);
  }

  #run(machine: Machine): void {
    const bodies = machine.ids.flatMap((id) => this.yard.find(id)?.bodies[0] ?? []);
    const moving = bodies.filter((body) => !isIdle(body));
    if (moving.length === 0) return void (machine.coasted = 0);
    noteCarrying(bodies);
    const driven = machine.links.some(isDriven);
    // A finger keeps whatever it holds as if just woken.
    const isFresh = driven || moving.every(({ tag }) => tag.calm.awake <= 1);
    machine.coasted = isFresh ? 0 : machine.coasted + 1;
    if (machine.links.some(({ hold }) => hold)) keepSwinging(machine, moving);
    if (driven) noteRoaming(machine, moving);
    machine.isRepeating = driven && isRepeating(machine);
    for (const link of machine.links) (link.motor ? turnMotor : rub)(link, machine);
  }

  #spoil(id: Id): void {
    const machine = this.#machines.get(id);
    if (machine) this.state.stale.add(machine);
  }

  #uncutOf(id: Id): Joint[] {
    const cut = new Set(this.state.cutIds);
    const joints = this.#machines.get(id)?.links.map(({ joint }) => joint) ?? [];
    return joints.filter((joint) => !cut.has(joint.id));
  }
}

function noteCarrying(bodies: readonly Body[]): void {
  const carried = new Set(bodies.filter(({ tag }) => tag.heldBy !== undefined).map(linkageOf));
  for (const linkage of bodies.map(linkageOf))
    if (linkage) linkage.isCarried = carried.has(linkage);
}
