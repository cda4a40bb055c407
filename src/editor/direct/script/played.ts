import type { Id } from '../../../scene/types.ts';
import { noteSpan, type Span } from '../../../sim/jobs/spans.ts';
import type { Run } from '../../../sim/timeline/run.ts';

export interface Played {
  readonly spans: ReadonlyMap<Id, Span>;
  /** In whichever round of a Repeat. */
  readonly running: ReadonlySet<Id>;
}

export const NOT_PLAYED: Played = { spans: new Map(), running: new Set() };

/** What a run has played by a tick. The answer stays the same object until a card begins or ends. */
export class PlayedSoFar {
  #played = NOT_PLAYED;
  #tick = 0;

  constructor(private readonly run: Run) {}

  at(tick: number): Played {
    if (tick < this.#tick) [this.#played, this.#tick] = [NOT_PLAYED, 0];
    const events = this.run.between(this.#tick, tick).events.filter((event) => 'action' in event);
    this.#tick = tick;
    if (events.length === 0) return this.#played;
    const [spans, running] = [new Map(this.#played.spans), new Set(this.#played.running)];
    for (const event of events) {
      noteSpan(spans, event);
      if (event.type === 'action_started') running.add(event.action.id);
      else running.delete(event.action.id);
    }
    return (this.#played = { spans, running });
  }
}
