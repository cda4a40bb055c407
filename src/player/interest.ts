import type { Id } from '../scene/types.ts';
import type { SimEvent } from '../sim/events.ts';
import { TICKS_PER_SECOND } from '../sim/frame.ts';

/** How long a scene may do only what it has done before. */
export const PATIENCE_TICKS = 10 * TICKS_PER_SECOND;

function nameOf(event: SimEvent): string {
  const detail = 'action' in event ? event.action.id : 'other_id' in event ? event.other_id : '';
  return `${event.type} ${event.id} ${detail}`;
}

/** Tells when a scene that never comes to rest, such as an endless dance, has nothing more to show. */
export class Interest {
  readonly #seen = new Set<string>();
  /** The actions that are under way for their first time. */
  readonly #debuts = new Set<number>();
  #lastNewTick = 0;

  constructor(private readonly tappable: ReadonlySet<Id>) {}

  notice(event: SimEvent): void {
    if (event.type === 'action_finished' || event.type === 'action_interrupted') {
      this.#debuts.delete(event.action.id);
    }
    if (event.type === 'tapped') {
      // A poke is no news, but whatever a rule makes of a tap is, however often it has been seen.
      if (!this.tappable.has(event.id)) return;
      this.#seen.clear();
    }
    const name = nameOf(event);
    if (this.#seen.has(name)) return;
    this.#seen.add(name);
    this.#lastNewTick = event.tick;
    // A message may never come.
    if (event.type === 'action_started' && event.action.type !== 'wait_for_message') {
      this.#debuts.add(event.action.id);
    }
  }

  isSpent(tick: number): boolean {
    return this.#debuts.size === 0 && tick - this.#lastNewTick >= PATIENCE_TICKS;
  }
}
