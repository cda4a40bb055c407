import { holdsBack, isLine, stepOf, takesTurn, type Step } from '../../scene/actions/order.ts';
import type { Action } from '../../scene/actions/registry.ts';
import type { Id, Rule } from '../../scene/types.ts';
import { placeAfterEdit } from '../runner/agenda.ts';
import type { Firing, Schedule } from '../runner/schedule.ts';
import type { ActionRunner } from '../runner/runner.ts';
import { ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import type { Performers } from './performers.ts';

/** One firing of a rule that is `in_order`. Plain data, since it is part of a snapshot. */
interface Sequence extends Firing {
  /** The steps that have not begun. */
  toCome: Step[];
  readonly begun: Step[];
  /** Those of them that have not ended. */
  running: Step[];
  /** The figures that keep themselves free for it: whom it is about, and who has begun their part. */
  readonly involved: Set<Id | undefined>;
  /** A Wait takes its time even if its figure is called away. `isOwn` if no figure began it. */
  wait?: { readonly action: Action; readonly until: number; readonly isOwn: boolean };
  /** It waits for what may never come: a message, or the viewer's answer. */
  isStalled: boolean;
}

export interface SequencerState {
  /** How many firings there have been. */
  count: number;
  /** The oldest first. */
  sequences: Sequence[];
}

export const newSequencerState = (): SequencerState => ({ count: 0, sequences: [] });

const actionOf = ({ action }: Step): Action => action;

const isUnfinished = ({ toCome, running, wait }: Sequence): boolean =>
  toCome.length + running.length > 0 || wait !== undefined;

/** Hands out the actions of rules that have fired, each when its time has come. */
export class Sequencer implements Schedule {
  constructor(
    private readonly state: SequencerState,
    private readonly performers: Performers,
    private readonly world: Pick<World, 'emit'>,
    private readonly clock: { readonly tick: number },
  ) {}

  /** Nothing more will come of it unless somebody else makes it. */
  get isIdle(): boolean {
    return this.state.sequences.every(({ isStalled }) => isStalled);
  }

  isPlaying(ruleId: Id): boolean {
    return this.state.sequences.some((sequence) => sequence.ruleId === ruleId);
  }

  /** Before the rules fire, so that one whose list has just ended can fire again. */
  noteEnds(): void {
    const { state } = this;
    for (const sequence of state.sequences) this.#noteEnds(sequence);
    state.sequences = state.sequences.filter(isUnfinished);
  }

  begin({ id: ruleId, trigger, actions, in_order: inOrder = false }: Rule): void {
    const firing = { ruleId, number: ++this.state.count, inOrder };
    const steps = actions.map(stepOf);
    if (!inOrder) return this.#handOutAtOnce(firing, steps);
    const involved = new Set([trigger.source_id]);
    const sequence = {
      ...firing,
      toCome: steps,
      begun: [],
      running: [],
      involved,
      isStalled: false,
    };
    this.#advance(sequence);
    if (sequence.toCome.length > 0) this.state.sequences.push(sequence);
  }

  /** After the rules, and the newest first, so that what cuts in never costs an older list a step. */
  advance(): void {
    const { state } = this;
    for (const sequence of [...state.sequences].reverse()) this.#advance(sequence);
    state.sequences = state.sequences.filter(isUnfinished);
  }

  holds(id: Id, action: Action, firing?: Firing): boolean {
    const needsTurn = !firing || takesTurn(action);
    const wouldCut = ({ performerId, action: later }: Step) =>
      performerId === id && ((needsTurn && takesTurn(later)) || (isLine(action) && isLine(later)));
    return this.state.sequences.some(
      ({ number, isStalled, involved, toCome }) =>
        number > (firing?.number ?? 0) && !isStalled && involved.has(id) && toCome.some(wouldCut),
    );
  }

  actionsToCome(id: Id): Action[] {
    return this.state.sequences.flatMap(({ toCome }) =>
      toCome.flatMap(({ performerId, action }) => (performerId === id ? [action] : [])),
    );
  }

  /** Goes on with edited rules, after the steps that have begun. One that is gone, or off, stops. */
  redirect(rules: readonly Rule[]): void {
    for (const sequence of this.state.sequences) {
      const rule = rules.find(({ id, enabled = true }) => enabled && id === sequence.ruleId);
      const steps = rule?.actions.map(stepOf) ?? [];
      const [begun, edited] = [sequence.begun.map(actionOf), steps.map(actionOf)];
      sequence.toCome = steps.slice(placeAfterEdit(begun.length, begun, edited));
      sequence.isStalled = false;
    }
  }

  /** Without `in_order` each figure does its own share in order, and waits for nobody. */
  #handOutAtOnce(firing: Firing, steps: readonly Step[]): void {
    const shares = new Map<ActionRunner, Action[]>();
    for (const step of steps) {
      const runner = this.performers.runnerOf(step);
      if (runner) shares.set(runner, [...(shares.get(runner) ?? []), step.action]);
      else this.performers.doAtOnce(step, firing.ruleId);
    }
    for (const [runner, actions] of shares) runner.hand({ ...firing, actions });
  }

  #advance(sequence: Sequence): void {
    this.#noteEnds(sequence);
    for (let step; (step = sequence.toCome[0]) && this.#mayBegin(sequence, step);) {
      sequence.toCome.shift();
      sequence.begun.push(step);
      this.#beginStep(sequence, step);
      this.#noteEnds(sequence);
    }
    sequence.isStalled = this.#isStalled(sequence);
  }

  #noteEnds(sequence: Sequence): void {
    const { performers } = this;
    sequence.running = sequence.running.filter(
      (step) => performers.isDoing(step, sequence) && !performers.isHopeless(step),
    );
    const { wait, ruleId: id } = sequence;
    if (!wait || this.clock.tick < wait.until) return;
    sequence.wait = undefined;
    if (wait.isOwn) this.world.emit({ type: 'action_finished', id, action: wait.action });
  }

  #mayBegin(sequence: Sequence, step: Step): boolean {
    if (sequence.wait || sequence.running.some((earlier) => holdsBack(earlier, step))) return false;
    if (step.action.type === 'wait') return true;
    return !this.performers.isArriving(step) && this.#isFree(sequence, step);
  }

  /** A list gives way to one that fired after it. */
  #isFree(sequence: Sequence, step: Step): boolean {
    return this.performers.runnerOf(step)?.isFreeFor(step.action, sequence) ?? true;
  }

  #beginStep(sequence: Sequence, step: Step): void {
    const { performers } = this;
    const { action } = step;
    if (performers.isHopeless(step)) return;
    const runner = this.#isFree(sequence, step) ? performers.runnerOf(step) : undefined;
    if (action.type === 'wait' && sequence.toCome.length > 0) {
      sequence.wait = { action, until: this.clock.tick + ticksIn(action.duration), isOwn: !runner };
      if (!runner) this.world.emit({ type: 'action_started', id: sequence.ruleId, action });
    }
    sequence.running.push(step);
    if (!runner) return performers.doAtOnce(step, sequence.ruleId);
    sequence.involved.add(step.performerId);
    runner.begin(action, sequence);
  }

  #isStalled({ wait, running, toCome: [next] }: Sequence): boolean {
    if (wait) return false;
    const { performers } = this;
    const isIdle = (step: Step) => performers.runnerOf(step)?.isWaitingForOthers === true;
    if (running.some((step) => takesTurn(step.action) && isIdle(step))) return true;
    if (!next || running.some((step) => holdsBack(step, next))) return false;
    return performers.isArriving(next) || isIdle(next);
  }
}
