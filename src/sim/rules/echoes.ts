import { isLine } from '../../scene/actions/order.ts';
import type { Id, Rule } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';

const isAboutAnyCard = ({ trigger }: Rule): boolean =>
  trigger.type === 'action_finished' && !trigger.params.action_type;

/** Tells when a rule would only be answering itself, as in "When Pip finishes any card, Pip speaks". */
export class Echoes {
  /** By the id of an action. */
  readonly #owners: ReadonlyMap<Id, Rule>;

  constructor(rules: readonly Rule[]) {
    this.#owners = new Map(rules.flatMap((rule) => rule.actions.map(({ id }) => [id, rule])));
  }

  /** The end of a speech is told just before the end of its action, which is then `next`. */
  isEcho(rule: Rule, event: SimEvent, next?: SimEvent): boolean {
    const end = event.type === 'speech_finished' ? next : event;
    if (end?.type !== 'action_finished') return false;
    const owner = this.#owners.get(end.action.id);
    if (!owner) return false;
    // In an old file any other loop, such as a jump after each jump, may be part of the plot.
    if (!rule.in_order) return owner === rule && isAboutAnyCard(rule) && isLine(end.action);
    // Two rules about any card of one figure would set each other off just as well.
    const isTwin = isAboutAnyCard(owner) && owner.trigger.source_id === rule.trigger.source_id;
    return owner === rule || (isAboutAnyCard(rule) && isTwin);
  }
}
