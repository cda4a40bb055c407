/** What is said to a host, and what it answers. It is plain data, which can cross to a worker. */
import type { ActedRow, Performance } from '../../scene/performance.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Input } from '../events.ts';
import type { Inspection } from '../frame.ts';
import type { Spans } from './spans.ts';
import type { CardForecast } from './forecaster.ts';
import type { TickBuffer } from './tick-buffer.ts';

/** `tick` is the last one without it: the input takes effect in the step that follows. */
export interface LoggedInput {
  readonly tick: number;
  readonly input: Input;
}

/** What the film does not keep of a tick. */
export interface Insides extends Inspection {
  readonly tick: number;
  readonly hash: string;
}

/** `play` is a run, which waits for orders. The others take none, and set to work at once. */
export type JobRequest = Readonly<
  | { job: 'play' | 'forecast'; scene: Scene }
  | { job: 'convert'; scene: Scene; performance: Performance }
>;

export type Order = Readonly<
  /** Simulate this far. */
  | { type: 'reach'; tick: number }
  /** All that came after the tick is void. */
  | { type: 'cut'; tick: number }
  | { type: 'input'; tick: number; input: Input }
  | { type: 'redirect'; tick: number; scene: Scene }
  /** No tick before this one will be asked about again. */
  | { type: 'forget'; tick: number }
  | { type: 'look_inside'; tick: number }
>;

export type Reply = Readonly<
  /** `cuts` is how many the job had heard of when it made them. */
  | { type: 'ticks'; buffer: TickBuffer; cuts: number }
  | { type: 'insides'; insides: Insides }
  | { type: 'rows'; rows: readonly ActedRow[] }
  /** Those that have been forecast since the last such reply, and the times of all. */
  | {
      type: 'cards';
      cards: readonly (readonly [Id, CardForecast])[];
      spans: Spans;
      isDone: boolean;
    }
>;

/** The channel to one job. Orders are obeyed, and replies come, in order. */
export interface JobChannel {
  send(order: Order): void;
  close(): void;
}

/** Where a scene is simulated: on this thread, or on another. */
export interface JobHost {
  /** Replies come later. Otherwise they come before the call that asked for them returns. */
  readonly isRemote: boolean;
  open(request: JobRequest, hear: (reply: Reply) => void): JobChannel;
}
