import type { MachineActionType } from '../../scene/actions/machines.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { Id, Prop, Scene } from '../../scene/types.ts';
import { pivotOf } from '../../scene/works/swivel.ts';
import type { Props } from '../props/props.ts';
import { placeOf, type PropState } from '../props/state.ts';
import type { StickmanRig } from '../rig/rig.ts';
import type { Workings } from '../runner/behaviour.ts';
import type { TaskStatus } from '../runner/performer.ts';
import { TICK } from '../tuning.ts';
import type { World } from '../world.ts';
import { Battery, type Loaded } from './battery.ts';
import { UNPRESSED, weigh, type Press } from './buttons.ts';
import { beginDrive, endDrive, follow, hasArrived, hasGivenUp, steer, trackOf } from './drives.ts';
import type { Drive, Moving } from './drives.ts';
import { attract, isIron } from './magnets.ts';
import { cut, throwSwitch } from './switches.ts';

/** The first three are by the prop's id. */
export const newWorksState = () => ({
  drives: new Map<Id, Drive>(),
  presses: new Map<Id, Press>(),
  loaded: new Map<Id, Loaded>(),
  /** How each action went, or is going, by its id. */
  outcomes: new Map<Id, TaskStatus>(),
});
export type WorksState = ReturnType<typeof newWorksState>;

/** The one door to what makes machines go: their cards, and the props that work by themselves. */
export class Works implements Workings {
  readonly #buttons: readonly PropState[];
  readonly #belts: readonly PropState[];
  /** None unless there is a magnet. */
  readonly #irons: readonly PropState[];
  readonly #battery: Battery;

  constructor(
    private readonly state: WorksState,
    private readonly run: { readonly scene: Scene },
    private readonly world: World,
    private readonly props: Props,
    private readonly rigs: ReadonlyMap<Id, StickmanRig>,
  ) {
    const all = run.scene.props.flatMap(({ id }) => props.find(id) ?? []);
    const ofKind = (kind: string) => all.filter(({ start }) => start.kind === kind);
    this.#buttons = ofKind('button');
    this.#belts = ofKind('conveyor');
    this.#irons = ofKind('magnet').length > 0 ? all.filter(isIron) : [];
    this.#battery = new Battery(state.loaded, ofKind('cannon'), run, world, props, rigs);
  }

  get isStill(): boolean {
    const { drives, presses } = this.state;
    const isCarried = ({ standingOn }: StickmanRig) =>
      this.#belts.some(({ placed, bodies }) => placed.id === standingOn && bodies[0]?.tag.belt);
    return (
      drives.size === 0 &&
      this.#battery.isStill &&
      [...presses.values()].every(({ left, isBorne }) => left === 0 || isBorne) &&
      ![...this.rigs.values()].some(isCarried)
    );
  }

  /** With a rule's id, it tells of the start and the end itself, since no runner does. */
  begin(action: Action<MachineActionType>, ruleId?: Id): void {
    const { run, props, world } = this;
    if (ruleId !== undefined) world.emit({ type: 'action_started', id: ruleId, action });
    if (action.type === 'slide' || action.type === 'swivel') return this.#move(action, ruleId);
    const isDone =
      action.type === 'fire'
        ? this.#battery.obey(action)
        : action.type === 'cut'
          ? cut(action.link_id, run.scene, props, world)
          : throwSwitch(action, run.scene, props, world);
    this.#end({ action, ruleId }, isDone ? 'finished' : 'missing');
  }

  statusOf({ id }: Action): TaskStatus {
    return this.state.outcomes.get(id) ?? 'finished';
  }

  /** Before the physics steps. */
  drive(): void {
    const { physics } = this.world;
    for (const [prop, drive] of this.#drives()) steer(drive, prop, this.rigs, this.world);
    if (this.#irons.length > 0) attract(this.#irons, physics);
    for (const belt of this.#belts) {
      const { flip, scale = 1 } = belt.placed;
      const step = ((belt.bodies[0]?.tag.belt ?? 0) * (flip ? -TICK : TICK)) / scale;
      belt.travel = step * belt.travel < 0 ? step : belt.travel + step;
    }
  }

  /** After the figures have moved. */
  react(): void {
    const { state, world } = this;
    for (const [prop, drive] of this.#drives()) {
      follow(drive, prop, world.physics);
      if (hasArrived(drive, prop)) this.#stop(prop, drive.wanted, 'finished');
      else if (hasGivenUp(drive)) this.#stop(prop, prop.placed, 'blocked');
    }
    const figures = this.#buttons.length > 0 ? [...this.rigs.values()] : [];
    for (const button of this.#buttons) {
      const { id } = button.placed;
      state.presses.set(id, weigh(button, state.presses.get(id) ?? UNPRESSED, figures, world));
    }
    this.#battery.tick();
  }

  /** Those whose things no other card has taken away meanwhile, and no glue has pinned down again. */
  *#drives(): Generator<[PropState, Drive]> {
    for (const [id, drive] of this.state.drives) {
      const prop = this.props.find(id);
      if (prop?.bodies[0] === drive.servo.b) yield [prop, drive];
      else if (prop?.placed.driven) this.#stop(prop, prop.placed, 'blocked');
      else this.#drop(id, 'rule');
    }
  }

  #move(action: Moving, ruleId?: Id): void {
    const { state, props, world } = this;
    const { prop_id: id } = action;
    const prop = props.find(id);
    if (!prop || prop.hidden) return this.#end({ action, ruleId }, 'missing');
    const old = state.drives.get(id)?.tracks ?? [];
    for (const track of old) if (track.action.type === action.type) this.#end(track, 'rule');
    const others = old.filter((track) => track.action.type !== action.type);
    const pivot = pivotOf(prop.start, this.run.scene.joints);
    const track = trackOf(action, { ...prop.placed, ...placeOf(prop) }, pivot, ruleId);
    state.drives.set(id, beginDrive(prop, [...others, track], pivot, props, world));
    state.outcomes.set(action.id, 'running');
    if (track.left > 1) world.cue({ type: 'whirr', id, at: prop.placed.position });
  }

  #stop(prop: PropState, place: Prop, status: TaskStatus): void {
    endDrive(prop, place, this.props);
    this.world.cue({ type: 'clunk', id: place.id, at: place.position });
    this.#drop(place.id, status);
  }

  #drop(id: Id, status: TaskStatus): void {
    for (const track of this.state.drives.get(id)?.tracks ?? []) this.#end(track, status);
    this.state.drives.delete(id);
  }

  #end({ action, ruleId: id }: { action: Action; ruleId?: Id }, status: TaskStatus): void {
    this.state.outcomes.set(action.id, status);
    if (id === undefined || status === 'running') return;
    if (status === 'finished') this.world.emit({ type: 'action_finished', id, action });
    else this.world.emit({ type: 'action_interrupted', id, action, reason: status });
  }
}
