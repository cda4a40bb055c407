/**
 * An act for two. The one whose card it is leads and keeps all of its state. While it holds its
 * partner, each part also says how that one answers, and the partner's own task waits.
 */
import type { ActType } from '../../../../scene/actions/registry.ts';
import type { TogetherType } from '../../../../scene/actions/together.ts';
import type { TaskStatus } from '../../../runner/performer.ts';
import type { CastWorld } from '../../cast.ts';
import type { Playing } from '../../doings.ts';
import type { FigureState } from '../../state.ts';
import type { Duet, Task } from '../../task.ts';
import type { Phase } from '../act.ts';

export interface Pair {
  readonly task: Task<TogetherType>;
  readonly duet: Duet;
  readonly tick: number;
  readonly own: FigureState;
  readonly other: FigureState;
  readonly world: CastWorld;
}

export interface Beat {
  lead(pair: Pair): Playing;
  answer?(pair: Pair): Playing;
  review(pair: Pair): TaskStatus | 'next';
  /** From this tick on, it no longer matters what becomes of the partner. */
  readonly doneAt?: number;
}

function pairOf(task: Task<TogetherType>, own: FigureState, world: CastWorld): Pair | undefined {
  const other = world.cast.get(task.action.other_id);
  if (!other || other === own) return undefined;
  const duet = (task.duet ??= { holds: false, side: 0, closest: Infinity, wasted: 0 });
  task.goalAt = other.locomotion.position.x;
  return { task, duet, tick: task.tick, own, other, world };
}

/** A finger has taken the partner before the deed. The act begins again when that one is back. */
const isLeftWaiting = ({ doneAt = Infinity }: Beat, { other, tick }: Pair): boolean =>
  other.detour !== undefined && tick <= doneAt;

export const phaseOf = (beat: Beat): Phase<TogetherType> => ({
  doneAt: beat.doneAt,
  direct(task, own, world) {
    const pair = pairOf(task, own, world);
    if (pair && isLeftWaiting(beat, pair)) return { face: 'surprised' };
    return pair ? beat.lead(pair) : {};
  },
  answer(task, own, world) {
    const pair = pairOf(task, own, world);
    return (pair && beat.answer?.(pair)) ?? {};
  },
  review(task, own, world) {
    const pair = pairOf(task, own, world);
    if (!pair) return 'blocked';
    if (isLeftWaiting(beat, pair)) {
      Object.assign(task, { phase: 0, tick: 0, duet: undefined });
      return 'running';
    }
    const isThere = !pair.other.out && !pair.other.ragdoll;
    return isThere || task.tick > (beat.doneAt ?? Infinity) ? beat.review(pair) : 'blocked';
  },
});

/** The figure whose act this one is answering. */
export function leaderOf({ id, answering }: FigureState, { cast }: CastWorld) {
  const leader = answering === undefined ? undefined : cast.get(answering);
  const task = leader?.drive?.direction ? undefined : leader?.task;
  const isHeld = task?.duet?.holds && 'other_id' in task.action && task.action.other_id === id;
  return isHeld ? leader : undefined;
}

/** These cannot be left half done. */
const UNBROKEN: readonly ActType[] = ['climb', 'resize', 'vanish'];

/** A figure is in one duet at a time, so that none can wait for another in a circle. */
export function isFree({ other, world }: Pair): boolean {
  const { flight, stagger, landing } = other.locomotion;
  if (other.state !== 'animated' || flight || stagger || landing?.hard) return false;
  if (other.task && UNBROKEN.includes(other.task.action.type)) return false;
  return !other.task?.duet?.holds && !leaderOf(other, world);
}

export function hold({ duet, own, other }: Pair): void {
  duet.holds = true;
  other.answering = own.id;
}

export const release = ({ duet }: Pair): void => void (duet.holds = false);

/** The partner has this very card for the leader. */
const isMutual = ({ task, own, other: { task: theirs } }: Pair): boolean =>
  theirs?.action.type === task.action.type && theirs.action.other_id === own.id;

/** Two who both meant to hug have hugged. */
export function finishBoth(pair: Pair): void {
  if (!isMutual(pair)) return;
  pair.other.task = undefined;
  pair.other.taskStatus = 'finished';
}
