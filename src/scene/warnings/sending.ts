/** The most messages that a scene can send, whatever the physics and the viewer do. */
import { takesTurn, stepOf } from '../actions/order.ts';
import type { Action } from '../actions/registry.ts';
import type { MessageColour } from '../choices.ts';
import { rowsOf } from '../script/rows.ts';
import type { Id, Rule, Scene } from '../types.ts';

/** Messages counted by colour and sender. */
export class MessageCounts {
  readonly #counts = new Map<MessageColour, Map<Id, number>>();

  add(colour: MessageColour, senderId: Id, times = 1): void {
    const bySender = this.#counts.get(colour) ?? new Map<Id, number>();
    this.#counts.set(colour, bySender.set(senderId, (bySender.get(senderId) ?? 0) + times));
  }

  from(senderId: Id, colour: MessageColour): number {
    return this.#counts.get(colour)?.get(senderId) ?? 0;
  }

  /** A figure never hears its own. A rule's When, with no listener, hears all. */
  reach(colour: MessageColour, listenerId: Id | undefined, needed = 1): boolean {
    let heard = 0;
    for (const [senderId, count] of this.#counts.get(colour) ?? []) {
      if (senderId !== listenerId && (heard += count) >= needed) return true;
    }
    return false;
  }
}

export interface Sending {
  /** Every Send, whether or not it gets a turn. */
  readonly written: MessageCounts;
  readonly sent: MessageCounts;
  /** The Wait for cards at which a message is lacking. */
  readonly unanswered: ReadonlySet<Id>;
}

/** Up to and with the first Repeat. */
export const cardsPlayed = (queue: readonly Action[]): readonly Action[] =>
  queue.slice(0, queue.findIndex(({ type }) => type === 'repeat') + 1 || queue.length);

const firesOnce = ({ trigger }: Rule): boolean =>
  trigger.type === 'scene_started' || (trigger.type === 'timer' && !trigger.params.repeat);

function countCards(counts: MessageCounts, id: Id, cards: readonly Action[], times = 1): void {
  for (const card of cards) if (card.type === 'send_message') counts.add(card.colour, id, times);
}

function countRule(counts: MessageCounts, rule: Rule): void {
  for (const { action, performerId = rule.id } of rule.actions.map(stepOf))
    countCards(counts, performerId, [action], firesOnce(rule) ? 1 : Infinity);
}

/** Each plays as far as it can, and yields wherever it needs a message that has not been sent. */
function* playRule(rule: Rule, sent: MessageCounts) {
  const { trigger } = rule;
  while (trigger.type === 'message' && !sent.reach(trigger.params.colour, undefined)) yield rule;
  countRule(sent, rule);
}

export function sendingIn(scene: Scene): Sending {
  const [rows, rules] = [rowsOf(scene), scene.rules];
  const [written, sent, awaited] = [new MessageCounts(), new MessageCounts(), new MessageCounts()];
  for (const { id, queue } of rows) countCards(written, id, queue);
  for (const rule of rules) countRule(written, rule);

  const switchedOn = rules.filter(({ enabled = true }) => enabled);
  const steps = switchedOn.flatMap(({ actions }) => actions.map(stepOf));
  const calledAway = new Set(
    steps.filter(({ action }) => takesTurn(action)).map(({ performerId }) => performerId),
  );
  const waits = new Map<Id, () => boolean>();

  function* playQueue(id: Id, cards: readonly Action[]) {
    for (const card of cards) {
      if (card.type === 'repeat') countCards(sent, id, cards, Infinity);
      else countCards(sent, id, [card]);
      if (card.type !== 'wait_for_message') continue;
      awaited.add(card.colour, id);
      const needed = awaited.from(id, card.colour);
      const isAnswered = () => sent.reach(card.colour, id, needed);
      waits.set(card.id, isAnswered);
      // A rule may cut the wait short, and then the later cards do play.
      while (!calledAway.has(id) && !isAnswered()) yield card;
    }
  }

  const lists = [
    ...rows.map(({ id, queue }) => playQueue(id, cardsPlayed(queue))),
    ...switchedOn.map((rule) => playRule(rule, sent)),
  ];
  const stops = new Map<Iterator<object>, object>(lists.map((list) => [list, list]));
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const [list, before] of stops) {
      const next = list.next();
      if (next.done) stops.delete(list);
      else stops.set(list, next.value);
      hasMoved ||= next.value !== before;
    }
  }
  const unanswered = [...waits].flatMap(([id, isAnswered]) => (isAnswered() ? [] : [id]));
  return { written, sent, unanswered: new Set(unanswered) };
}
