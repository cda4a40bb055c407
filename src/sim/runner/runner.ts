import type { Action } from '../../scene/actions/registry.ts';
import type { InterruptReason } from '../events.ts';
import type { FigureFrame, SpeechFrame } from '../frame.ts';
import type { Performer } from '../rig/performer.ts';
import { TICK, ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import type { Cast, Run } from './behaviour.ts';
import { behaviourOf } from './behaviours.ts';

export interface RunnerState {
  /** The place in the queue of the action that is running, or is next. */
  index: number;
  current?: Run;
  speech?: Omit<SpeechFrame, 'age'> & { ticks: number };
}

export const newRunnerState = (): RunnerState => ({ index: 0 });

/** Performs a figure's queue in order. */
export class ActionRunner implements Cast {
  constructor(
    private readonly state: RunnerState,
    private readonly queue: readonly Action[],
    readonly performer: Performer,
    private readonly world: Pick<World, 'emit'>,
  ) {}

  tick(): void {
    const { state, world, queue } = this;
    const { id } = this.performer;
    if (state.speech && ++state.speech.ticks >= ticksIn(state.speech.duration)) {
      world.emit({ type: 'speech_finished', id, text: state.speech.text });
      state.speech = undefined;
    }
    if (state.current) state.current.ticks++;
    for (let run = state.current ?? this.#startNext(); run; run = this.#startNext()) {
      const { action } = run;
      const status = behaviourOf(action.type).tick(run, this);
      if (status === 'running') return;
      state.current = undefined;
      if (status === 'finished') world.emit({ type: 'action_finished', id, action });
      else world.emit({ type: 'action_interrupted', id, action, reason: status });
      if (++state.index === queue.length) world.emit({ type: 'queue_finished', id });
    }
  }

  say(speech: Omit<SpeechFrame, 'age'>): void {
    this.state.speech = { ...speech, ticks: 0 };
    this.world.emit({ type: 'speech_started', id: this.performer.id, text: speech.text });
  }

  /** Whether a Get Up is still to come, so that the figure should not get up by itself. */
  willRecover(): boolean {
    return this.queue.slice(this.state.index).some(({ type }) => type === 'recover');
  }

  /** The figure has left the world. */
  abandon(reason: InterruptReason): void {
    const { state, performer } = this;
    const action = state.current?.action;
    if (action) this.world.emit({ type: 'action_interrupted', id: performer.id, action, reason });
    state.current = state.speech = undefined;
  }

  frame(): Pick<FigureFrame, 'queueIndex' | 'busy' | 'speech'> {
    const { index, current, speech } = this.state;
    const frame = { queueIndex: index, busy: current !== undefined };
    if (!speech) return frame;
    const { ticks, ...shown } = speech;
    return { ...frame, speech: { ...shown, age: ticks * TICK } };
  }

  #startNext(): Run | undefined {
    const action = this.queue[this.state.index];
    if (!action || this.performer.isWinded) return undefined;
    const run = (this.state.current = { action, ticks: 0 });
    this.world.emit({ type: 'action_started', id: this.performer.id, action });
    behaviourOf(action.type).start?.(run, this);
    return run;
  }
}
