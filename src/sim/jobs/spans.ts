/** When each action was played. */
import type { Id } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';

/** The ticks of its first time. It has no end while it runs. */
export interface Span {
  readonly start: number;
  readonly end?: number;
}

/** All that began up to a tick, by the action's id. */
export interface Spans {
  readonly byId: ReadonlyMap<Id, Span>;
  readonly until: number;
}

export function noteSpan(spans: Map<Id, Span>, event: SimEvent): void {
  if (!('action' in event)) return;
  const span = spans.get(event.action.id);
  if (!span) spans.set(event.action.id, { start: event.tick });
  else if (span.end === undefined && event.type !== 'action_started')
    spans.set(event.action.id, { ...span, end: event.tick });
}
