import type { Action } from '../../scene/actions/registry.ts';
import { perObject } from '../../maths/memory.ts';
import { actionsIn } from '../../scene/lookup.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { bodyOf } from '../../scene/props.ts';
import { propsOfJoint } from '../../scene/joints.ts';
import type { Props } from '../props/props.ts';
import type { PropState } from '../props/state.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import { fire, swallow } from './cannons.ts';

/** What is inside a cannon, and for how many ticks it has been. */
export interface Loaded {
  readonly id: Id;
  ticks: number;
}

const FUSE = ticksIn(0.7);

/** The cannons that wait for a card to fire what is inside. Any other fires by itself. */
const waitingIn = perObject((scene: Scene): ReadonlySet<Id> => {
  const actions = actionsIn(scene);
  return new Set(
    actions.flatMap((each) => (each.type === 'fire' && !each.shot_id ? each.cannon_id : [])),
  );
});

/** A scene's cannons: what each holds, and when it fires. */
export class Battery {
  constructor(
    private readonly loaded: Map<Id, Loaded>,
    private readonly cannons: readonly PropState[],
    private readonly run: { readonly scene: Scene },
    private readonly world: World,
    private readonly props: Props,
    private readonly rigs: ReadonlyMap<Id, StickmanRig>,
  ) {}

  get isStill(): boolean {
    return [...this.loaded.keys()].every(
      (id) => waitingIn(this.run.scene).has(id) || this.props.find(id)?.hidden,
    );
  }

  /** False if the cannon, or what it was to fire, is not to be had. */
  obey({ cannon_id, shot_id, speed }: Action<'fire'>): boolean {
    const cannon = this.props.find(cannon_id);
    if (!cannon || cannon.hidden) return false;
    const shot = this.#shotOf(shot_id ?? this.loaded.get(cannon_id)?.id);
    fire(cannon, shot, speed, this.props, this.world);
    this.#forgetThoseOutside();
    return shot !== undefined;
  }

  tick(): void {
    const { loaded, props, world } = this;
    this.#forgetThoseOutside();
    for (const cannon of this.cannons) {
      if (cannon.hidden) continue;
      const { id } = cannon.placed;
      const inside = loaded.get(id);
      const isDue = inside && ++inside.ticks > FUSE && !waitingIn(this.run.scene).has(id);
      if (isDue || cannon.pokedAt === cannon.age - 1)
        fire(cannon, this.#shotOf(inside?.id), 'medium', props, world);
      else if (!inside) {
        const taken = swallow(cannon, (each) => this.#isFree(each), props, world);
        if (taken) loaded.set(id, { id: taken, ticks: 0 });
      }
    }
  }

  /** Fired, or brought out by a rule. */
  #forgetThoseOutside(): void {
    for (const [cannonId, { id }] of this.loaded)
      if (!this.props.find(id)?.hidden) this.loaded.delete(cannonId);
  }

  /** No joint holds it. */
  #isFree(id: Id): boolean {
    const { joints = [] } = this.run.scene;
    return !joints.some(
      (joint) => propsOfJoint(joint).includes(id) && !this.props.machines.isCut(joint.id),
    );
  }

  #shotOf(id: Id | undefined): PropState | StickmanRig | undefined {
    if (id === undefined) return undefined;
    const [rig, prop] = [this.rigs.get(id), this.props.find(id)];
    if (rig) return rig.out ? undefined : rig;
    return prop && bodyOf(prop.placed) === 'loose' && this.#isFree(id) ? prop : undefined;
  }
}
