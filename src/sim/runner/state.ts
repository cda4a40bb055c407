/** What a runner keeps from tick to tick. */
import { isAside } from '../../scene/actions/order.ts';
import type { FigureFrame } from '../frame.ts';
import { TICK } from '../tuning.ts';
import type { Agenda } from './agenda.ts';
import type { Speaking, Running } from './behaviour.ts';
import type { Delays } from './delays.ts';
import type { Firing } from './schedule.ts';

/** With no firing, it is a card of the queue. */
export type Turn = Running & { readonly firing?: Firing };

/** Of those that hold the row up. */
export const isCard = ({ firing, action }: Turn): boolean => !firing && !isAside(action);

export interface RunnerState extends Agenda, Delays {
  current?: Turn;
  /** Those that run beside the current one: at most one of each type. */
  overlays: Turn[];
  bubble?: Speaking & Turn;
  /** How many times the queue has gone back to its first card. */
  laps: number;
  lapTicks: number;
  /** A card has begun since `queue_finished` was last told. */
  unfinished: boolean;
}

export const newRunnerState = (): RunnerState => ({
  next: 0,
  lanes: [],
  handed: [],
  overlays: [],
  asides: [],
  laps: 0,
  lapTicks: 0,
  unfinished: false,
});

export type RunnerFrame = Pick<FigureFrame, 'queueIndex' | 'busy' | 'speech'>;

export function frameOf({ next, current, overlays, bubble }: RunnerState): RunnerFrame {
  const busy = (current !== undefined && !current.firing) || overlays.some(isCard);
  const frame = { queueIndex: busy ? Math.max(0, next - 1) : next, busy };
  if (!bubble) return frame;
  const { action, ticks } = bubble;
  const { text, duration } = action;
  const kind = action.type === 'think' ? 'think' : 'speak';
  const voice = action.type !== 'think' && action.recording ? { recording: action.recording } : {};
  return { ...frame, speech: { kind, text, duration, age: ticks * TICK, ...voice } };
}
