/** A take names the tick on which an input takes effect. A run logs it at the one before. */
import { isLeadInput, type Performance } from '../../scene/performance.ts';
import type { Take } from '../../scene/takes.ts';
import type { HandInput, Input } from '../events.ts';
import type { LoggedInput } from '../jobs/protocol.ts';

/** Tick 0 is the scene as it begins, so an input there counts for the first step. */
export const logOf = (take: Take | Performance['inputs']): LoggedInput[] =>
  take.map(({ tick, ...input }) => ({ tick: Math.max(0, tick - 1), input }));

export const takeOf = (log: readonly LoggedInput[]): Take =>
  log.flatMap(({ tick, input }) => (isLeadInput(input) ? [] : { tick: tick + 1, ...input }));

export const leadsOf = (log: readonly LoggedInput[]): Performance['inputs'] =>
  log.flatMap(({ tick, input }) => (isLeadInput(input) ? { tick: tick + 1, ...input } : []));

/** What to step a simulation with, by the tick that it is at. */
export function inputsByTick(take: Take): Map<number, Input[]> {
  const inputs = new Map<number, Input[]>();
  for (const { tick, input } of logOf(take)) {
    if (!inputs.get(tick)?.push(input)) inputs.set(tick, [input]);
  }
  return inputs;
}

/** A release for each finger that is still holding after the inputs. */
export function releasesAfter(inputs: readonly Input[]): HandInput[] {
  const holding = new Set<number>();
  for (const input of inputs) {
    if (input.type === 'grab') holding.add(input.finger);
    if (input.type === 'release') holding.delete(input.finger);
  }
  return [...holding].map((finger) => ({ type: 'release', finger }));
}
