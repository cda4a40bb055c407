import { TRIGGERS } from '../../scene/triggers.ts';
import type { Id, Rule } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';
import type { World } from '../world.ts';
import { watchOf } from './triggers.ts';

/** For each rule that has fired: when it last did, and how many times in a rush before that. */
export type Firings = Map<Id, { readonly tick: number; readonly streak: number }>;

const RUNAWAY = {
  /** Ticks between firings that count as a rush. A ring of rules gives each a turn this often. */
  gap: 4,
  /** Firings in one rush after which the rule is paused. */
  streak: 30,
} as const;

/** Decides which rules fire. What they do is somebody else's job. */
export class Rulebook {
  /** By the event that they watch and, if they have one, their source. */
  readonly #listening = new Map<string, Rule[]>();
  readonly #timed: Rule[] = [];
  readonly #places = new Map<Rule, number>();

  constructor(
    rules: readonly Rule[],
    private readonly firings: Firings,
    private readonly world: Pick<World, 'emit'>,
  ) {
    for (const rule of rules.filter(({ enabled = true }) => enabled)) {
      const { trigger } = rule;
      const { event } = watchOf(trigger);
      const key =
        TRIGGERS[trigger.type].source === 'none' ? event : `${event} ${trigger.source_id}`;
      this.#places.set(rule, this.#places.size);
      if (event && key) this.#listening.set(key, [...(this.#listening.get(key) ?? []), rule]);
      else this.#timed.push(rule);
    }
  }

  /** Whether the clock alone will yet fire a rule. */
  hasPlansAfter(tick: number): boolean {
    return this.#timed.some((rule) => !this.#isPaused(rule) && dueFrom(rule, tick + 1) < Infinity);
  }

  /** Fires each rule at most once, in the order of the scene. */
  fire(tick: number, events: readonly SimEvent[], perform: (rule: Rule) => void): void {
    const due = new Set(this.#timed.filter((rule) => dueFrom(rule, tick) === tick));
    if (this.#listening.size > 0) for (const event of events) this.#noteAnswers(event, due);
    const placeOf = (rule: Rule) => this.#places.get(rule) ?? 0;
    for (const rule of [...due].sort((a, b) => placeOf(a) - placeOf(b))) {
      if (this.#isPaused(rule)) continue;
      this.#count(rule, tick);
      const isPaused = this.#isPaused(rule);
      this.world.emit({ type: isPaused ? 'rule_paused' : 'rule_fired', id: rule.id });
      if (!isPaused) perform(rule);
    }
  }

  #noteAnswers(event: SimEvent, due: Set<Rule>): void {
    for (const key of [event.type, `${event.type} ${event.id}`]) {
      for (const rule of this.#listening.get(key) ?? []) {
        if (watchOf(rule.trigger).means?.(rule.trigger.params, event) ?? true) due.add(rule);
      }
    }
  }

  #count({ id, trigger }: Rule, tick: number): void {
    const last = this.firings.get(id);
    // A quick timer was asked to be quick, so only one that never rests counts.
    const gap = watchOf(trigger).event ? RUNAWAY.gap : 1;
    this.firings.set(id, { tick, streak: last && tick - last.tick <= gap ? last.streak + 1 : 0 });
  }

  #isPaused({ id }: Rule): boolean {
    return (this.firings.get(id)?.streak ?? 0) >= RUNAWAY.streak;
  }
}

const dueFrom = ({ trigger }: Rule, tick: number): number =>
  watchOf(trigger).dueFrom?.(trigger.params, tick) ?? Infinity;
