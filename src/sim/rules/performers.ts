import { MACHINE_ACTIONS, type MachineActionType } from '../../scene/actions/machines.ts';
import { takesTurn, type Step } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { Id } from '../../scene/types.ts';
import type { Crew } from '../crew/crew.ts';
import { isGameAction } from '../game/actions.ts';
import type { Game } from '../game/game.ts';
import { playerIn } from '../game/state.ts';
import { isForProp, performOnProp } from '../props/actions.ts';
import type { Props } from '../props/props.ts';
import type { StickmanRig } from '../rig/rig.ts';
import { announcementOf, isForStage } from '../runner/behaviours/announce.ts';
import type { ActionRunner } from '../runner/runner.ts';
import type { Firing } from '../runner/schedule.ts';
import type { World } from '../world.ts';

const isForMachine = (action: Action): action is Action<MachineActionType> =>
  action.type in MACHINE_ACTIONS;

/** Finds who does each of a rule's actions. */
export class Performers {
  constructor(
    private readonly rigs: ReadonlyMap<Id, StickmanRig>,
    private readonly props: Props,
    private readonly world: World,
    private readonly crew: Crew,
    private readonly game?: Game,
  ) {}

  runnerFor(rowId: Id): ActionRunner | undefined {
    return this.rigs.get(rowId)?.runner ?? this.crew.runnerFor(rowId);
  }

  /** It has fallen off, or waits to be brought into a game, so its cards stand still. */
  isAway(rowId: Id): boolean {
    return this.rigs.get(rowId)?.isAway ?? false;
  }

  isKnockedOut(rowId: Id): boolean {
    return this.game !== undefined && playerIn(this.game, rowId)?.fighter.powers.hearts === 0;
  }

  /** The runner that does the step. None if it takes no time, or its figure is out of the world. */
  runnerOf({ action, performerId }: Step): ActionRunner | undefined {
    const rig = performerId === undefined ? undefined : this.rigs.get(performerId);
    return rig && !rig.isAway && !isGameAction(action)
      ? rig.runner
      : this.crew.runnerFor(performerId);
  }

  /** Whether a step that has begun is still going on. */
  isDoing(step: Step, firing: Firing): boolean {
    const { action } = step;
    const runner = this.runnerOf(step);
    if (runner) return runner.isDoing(action, firing);
    return isForMachine(action) && this.world.works().statusOf(action) === 'running';
  }

  /** For a step that has no runner. One for a figure who is out comes to nothing. */
  doAtOnce({ action, performerId }: Step, ruleId: Id): void {
    const id = performerId ?? ruleId;
    if (isGameAction(action)) this.game?.perform(action, id);
    else if (isForStage(action)) this.world.emit(announcementOf(action, ruleId));
    else if (isForMachine(action)) this.world.works().begin(action, ruleId);
    else if (action.type === 'effect') this.#makeEffect(action, id);
    else if (isForProp(action)) performOnProp(action, id, this.props, this.world);
  }

  #makeEffect(action: Action<'effect'>, id: Id): void {
    this.world.emit({ type: 'action_started', id, action });
    this.world.makeEffect(action, id);
    this.world.emit({ type: 'action_finished', id, action });
  }

  /** Its figure has been brought in, and is not there yet. */
  isArriving({ performerId }: Step): boolean {
    return this.game?.state.arriving.some((id) => id === performerId) ?? false;
  }

  /** It needs the body of a figure who is knocked out, so it would never end. */
  isHopeless({ action, performerId }: Step): boolean {
    if (!this.game || performerId === undefined || !takesTurn(action)) return false;
    const worksLyingDown = ['speak', 'wait', 'wait_for_message'].includes(action.type);
    return !worksLyingDown && this.isKnockedOut(performerId);
  }
}
