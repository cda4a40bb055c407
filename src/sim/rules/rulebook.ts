import { TRIGGERS } from '../../scene/triggers.ts';
import type { Id, Rule } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';
import type { World } from '../world.ts';
import { Echoes } from './echoes.ts';
import type { Sequencer } from './sequencer.ts';
import { watchOf } from './triggers.ts';

export interface RulebookState {
  /** For each rule that has fired: when it last did, and how many times in a rush before that. */
  readonly firings: Map<Id, { readonly tick: number; readonly streak: number }>;
  /** The rules that were called while their lists were playing, and fire once more afterwards. */
  readonly owed: Set<Id>;
}

export const newRulebookState = (): RulebookState => ({ firings: new Map(), owed: new Set() });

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
  readonly #echoes: Echoes;

  constructor(
    rules: readonly Rule[],
    private readonly state: RulebookState,
    private readonly sequencer: Pick<Sequencer, 'isPlaying' | 'begin'>,
    private readonly world: Pick<World, 'emit'>,
  ) {
    this.#echoes = new Echoes(rules);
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
  fire(tick: number, events: readonly SimEvent[]): void {
    const { owed } = this.state;
    const due = new Set(this.#timed.filter((rule) => dueFrom(rule, tick) === tick));
    if (owed.size > 0) for (const rule of this.#places.keys()) if (owed.has(rule.id)) due.add(rule);
    owed.clear();
    if (this.#listening.size > 0)
      events.forEach((event, at) => this.#noteAnswers(event, events[at + 1], due));
    const placeOf = (rule: Rule) => this.#places.get(rule) ?? 0;
    for (const rule of [...due].sort((a, b) => placeOf(a) - placeOf(b))) {
      if (this.#isPaused(rule)) continue;
      if (this.sequencer.isPlaying(rule.id)) {
        if (watchOf(rule.trigger).keeps) owed.add(rule.id);
        continue;
      }
      this.#count(rule, tick);
      const isPaused = this.#isPaused(rule);
      this.world.emit({ type: isPaused ? 'rule_paused' : 'rule_fired', id: rule.id });
      if (!isPaused) this.sequencer.begin(rule);
    }
  }

  #noteAnswers(event: SimEvent, next: SimEvent | undefined, due: Set<Rule>): void {
    for (const key of [event.type, `${event.type} ${event.id}`]) {
      for (const rule of this.#listening.get(key) ?? []) {
        const isMeant = watchOf(rule.trigger).means?.(rule.trigger.params, event) ?? true;
        if (isMeant && !this.#echoes.isEcho(rule, event, next)) due.add(rule);
      }
    }
  }

  #count({ id, trigger }: Rule, tick: number): void {
    const last = this.state.firings.get(id);
    // A quick timer was asked to be quick, so only one that never rests counts.
    const gap = watchOf(trigger).event ? RUNAWAY.gap : 1;
    this.state.firings.set(id, {
      tick,
      streak: last && tick - last.tick <= gap ? last.streak + 1 : 0,
    });
  }

  #isPaused({ id }: Rule): boolean {
    return (this.state.firings.get(id)?.streak ?? 0) >= RUNAWAY.streak;
  }
}

const dueFrom = ({ trigger }: Rule, tick: number): number =>
  watchOf(trigger).dueFrom?.(trigger.params, tick) ?? Infinity;
