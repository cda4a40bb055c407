import { goTogether, isAside, isLine, takesTurn } from '../../scene/actions/order.ts';
import { roleOf, type Action } from '../../scene/actions/registry.ts';
import type { InterruptReason } from '../events.ts';
import { actionsToCome, placeAfterEdit, putOnTop, topLane, type Lane } from './agenda.ts';
import type { RunnerWorld, BehaviourContext, Speaking } from './behaviour.ts';
import { behaviourOf } from './behaviours.ts';
import { clash, countDown, hasPaused, putBy, takeDue } from './delays.ts';
import type { Doer } from './performer.ts';
import type { Firing, Progress } from './schedule.ts';
import { frameOf, isCard, type RunnerFrame, type RunnerState, type Turn } from './state.ts';

const isPaused = ({ action }: Turn): boolean => action.type === 'wait' || action.type === 'gesture';

/**
 * Performs a figure's queue, and what rules hand it. A tick has two halves, `tick` and `proceed`,
 * with the rules between them: so a rule that answers the end of one card never costs the next.
 */
export class ActionRunner implements BehaviourContext<Doer> {
  constructor(
    private readonly state: RunnerState,
    private queue: readonly Action[],
    readonly performer: Doer,
    readonly world: RunnerWorld,
  ) {}

  get lapTicks(): number {
    return this.state.lapTicks;
  }

  /** Nothing more will happen unless somebody else makes it. */
  get isIdle(): boolean {
    const { current, overlays, asides, handed, next } = this.state;
    if (overlays.length + asides.length + handed.length > 0) return false;
    if (current) return this.isWaitingForOthers;
    if (topLane(this.state)) return false;
    return next >= this.queue.length || this.world.turns().keepsWaiting(this.performer.id);
  }

  /** How far it has got with its queue. */
  get progress(): Progress {
    const { laps, next, current, asides, overlays } = this.state;
    const cards = this.#cards().map(({ action }) => action);
    const isFree = !current && cards.length === 0 && !topLane(this.state);
    const waiting = this.isWaitingForOthers ? current?.action : undefined;
    const begun = overlays.filter(({ firing, action }) => !firing && isAside(action));
    return { laps, next, cards, isFree, waiting, asides: { toBegin: asides, begun } };
  }

  get isWaitingForOthers(): boolean {
    const { current } = this.state;
    return current !== undefined && behaviourOf(current.action.type).passive === true;
  }

  /** Advances what is running, and ends what is done. */
  tick(): void {
    const { state } = this;
    state.lapTicks++;
    countDown(state, this.performer.isCalledAway === true);
    for (const turn of this.#running()) {
      // A line is finished wherever the speaker is, and a message is heard there.
      if (this.performer.isCalledAway && isCard(turn) && isPaused(turn)) continue;
      turn.ticks++;
      this.#review(turn);
    }
  }

  /** Takes all of one firing's actions for this figure, to begin on `proceed`. */
  hand(lane: Lane): void {
    this.state.handed.push(lane);
  }

  /** Whether it can begin the action now, and cut nothing short that a later firing gave it. */
  isFreeFor(action: Action, firing: Firing): boolean {
    const { current, bubble, lanes, handed } = this.state;
    if (this.performer.isWinded || this.#isHeld(action, firing)) return false;
    const unfinished = [...lanes, ...handed].filter(({ actions }) => actions.length > 0);
    const inTheWay = [
      ...(takesTurn(action) ? [current?.firing, ...unfinished] : []),
      ...(isLine(action) ? [bubble?.firing] : []),
    ];
    return !inTheWay.some((other) => other && other.number > firing.number);
  }

  /** Begins one of a rule's actions. Its role decides what becomes of those that are running. */
  begin(action: Action, firing: Firing): void {
    const { state } = this;
    if (this.#isNeedless(action)) return;
    const turn = { action, ticks: 0, firing };
    const role = roleOf(action);
    if (role === 'overlay') return this.#overlay(turn);
    if (state.current) this.#interrupt(state.current, 'rule');
    if (state.pause) state.pause.ticks = 0;
    if (role === 'takeover' && state.bubble && state.bubble.firing !== firing) {
      this.#interrupt(state.bubble, 'rule');
    }
    this.#start((state.current = turn));
  }

  isDoing(action: Action, firing: Firing): boolean {
    return this.#running().some((turn) => turn.firing === firing && turn.action.id === action.id);
  }

  /** Starts whatever is due, and says whether a card of the queue was among that. */
  proceed(): boolean {
    const { state } = this;
    this.#beginAsides();
    if (this.performer.isWinded) return false;
    for (const lane of state.handed.splice(0)) this.#follow(lane);
    for (let hasBegun = false; ;) {
      const lane = topLane(state);
      if (lane) {
        const [action] = lane.actions;
        if (state.current || !action || this.#isHeld(action, lane)) return hasBegun;
        this.#follow(lane);
      } else if (this.#beginNextCard()) hasBegun = true;
      else return hasBegun;
    }
  }

  showBubble(line: Speaking): void {
    const old = this.state.bubble;
    // A line that has the turn keeps its timer without its bubble. An overlay has nothing left.
    if (old && old !== this.state.current) this.#interrupt(old, 'rule');
    this.state.bubble = line;
  }

  hideBubble(line: Speaking): boolean {
    if (this.state.bubble !== line) return false;
    this.state.bubble = undefined;
    return true;
  }

  /** Whether a Get Up is still to come, so that the figure should not get up by itself. */
  willRecover(): boolean {
    const scheduled = this.world.schedule().actionsToCome(this.performer.id);
    const toCome = [...actionsToCome(this.state, this.queue), ...scheduled];
    return toCome.some(({ type }) => type === 'recover');
  }

  /** Goes on with an edited queue, after the cards that have already begun. */
  redirect(queue: readonly Action[]): void {
    this.state.next = placeAfterEdit(this.state.next, this.queue, queue);
    this.queue = queue;
  }

  /** The figure has left the world. */
  abandon(reason: InterruptReason): void {
    const { state } = this;
    const { queueIndex } = this.frame();
    for (const turn of this.#running()) this.#interrupt(turn, reason);
    Object.assign(state, { next: queueIndex, lanes: [], handed: [], asides: [], pause: undefined });
  }

  frame(): RunnerFrame {
    return frameOf(this.state);
  }

  #running(): Turn[] {
    const { current, overlays } = this.state;
    return current ? [...overlays, current] : [...overlays];
  }

  #cards(): Turn[] {
    return this.#running().filter(isCard);
  }

  #beginNextCard(): boolean {
    const { state, performer } = this;
    const action = this.queue[state.next];
    if (state.current?.firing || performer.isCalledAway) return false;
    if (!action) {
      this.#tellIfFinished();
      return false;
    }
    const turns = this.world.turns();
    const fitsBeside = ({ action: other }: Turn) =>
      turns.shareATurn(other.id, action.id) && goTogether(other, action);
    if (state.current && !fitsBeside(state.current)) return false;
    if (!this.#cards().every(fitsBeside) || turns.keepsWaiting(performer.id)) return false;
    if (this.#isHeld(action)) return false;
    const isInTheWay = (turn: Turn) => !turn.firing && clash(turn.action, action);
    if (!isAside(action) && state.overlays.some(isInTheWay)) return false;
    if (takesTurn(action) && !hasPaused(state, action)) return false;
    state.next++;
    state.unfinished = true;
    if (isAside(action)) {
      putBy(state.asides, action);
      this.#beginAsides();
      return true;
    }
    const turn = { action, ticks: 0 };
    // Of two cards at the same time, the one that takes the body is the one that a rule cuts short.
    if (state.current && !takesTurn(action)) state.overlays.push(turn);
    else {
      if (state.current) state.overlays.push(state.current);
      state.current = turn;
    }
    this.#start(turn);
    return true;
  }

  #beginAsides(): void {
    const { asides } = this.state;
    for (let action; asides.length && (action = takeDue(asides, this.#running()));)
      this.#overlay({ action, ticks: 0 });
  }

  /** Starts a lane's actions, up to the first one that takes the turn. */
  #follow(lane: Lane): void {
    const { state } = this;
    for (let action; (action = lane.actions.shift());) {
      const before = state.current;
      if (takesTurn(action) && !this.#isNeedless(action)) putOnTop(state, lane);
      this.begin(action, lane);
      if (state.current && state.current !== before) return;
    }
  }

  /** A rule's Flop changes nothing in a figure that is already limp. */
  #isNeedless({ type }: Action): boolean {
    return type === 'ragdoll' && this.performer.state === 'ragdoll';
  }

  #isHeld(action: Action, firing?: Firing): boolean {
    const wouldWipeLine = !firing && isLine(action) && this.state.bubble?.firing?.inOrder;
    return wouldWipeLine === true || this.world.schedule().holds(this.performer.id, action, firing);
  }

  #overlay(turn: Turn): void {
    const same = this.state.overlays.find(({ action }) => action.type === turn.action.type);
    if (same) this.#interrupt(same, 'rule');
    this.state.overlays.push(turn);
    this.#start(turn);
  }

  #start(turn: Turn): void {
    this.world.emit({ type: 'action_started', id: this.performer.id, action: turn.action });
    behaviourOf(turn.action.type).start?.(turn, this);
    this.#review(turn);
  }

  #review(turn: Turn): void {
    const status = behaviourOf(turn.action.type).tick(turn, this);
    if (status === 'running') return;
    this.#end(turn, status);
    if (!turn.firing) this.#tellIfFinished();
  }

  #interrupt(turn: Turn, reason: InterruptReason): void {
    behaviourOf(turn.action.type).cancel?.(turn, this);
    this.#end(turn, reason);
  }

  /** The one place where an action ends. */
  #end(turn: Turn, how: 'finished' | InterruptReason): void {
    const { state, world } = this;
    const [{ id }, { action }] = [this.performer, turn];
    if (state.current === turn) state.current = undefined;
    else state.overlays = state.overlays.filter((each) => each !== turn);
    if (behaviourOf(action.type).rewinds) {
      state.next = state.lapTicks = 0;
      state.laps++;
    }
    if (how === 'finished') world.emit({ type: 'action_finished', id, action });
    else world.emit({ type: 'action_interrupted', id, action, reason: how });
  }

  #tellIfFinished(): void {
    const { state } = this;
    if (!state.unfinished || state.next < this.queue.length || state.asides.length > 0) return;
    if (this.#running().some(({ firing }) => !firing)) return;
    state.unfinished = false;
    this.world.emit({ type: 'queue_finished', id: this.performer.id });
  }
}
