import type { MessageColour } from '../../scene/choices.ts';
import type { Id } from '../../scene/types.ts';
import type { SimEvent } from '../events.ts';

type Counts = Partial<Record<MessageColour, number>>;

/** The messages of a run, up to the tick before. Plain data, since it is part of a snapshot. */
export interface Messages {
  /** Those of the tick before. */
  latest: readonly Extract<SimEvent, { type: 'message' }>[];
  readonly sent: Counts;
  /** By figure: those that it has sent itself, or used to end a wait. */
  readonly spent: Map<Id, Counts>;
  /** Those sent since a finger first made a figure late, which any wait remembers. */
  kept?: Messages;
}

export const newMessages = (): Messages => ({ latest: [], sent: {}, spent: new Map() });

export const keepMessages = (messages: Messages): void => void (messages.kept ??= newMessages());

const countIn = (counts: Counts, colour: MessageColour): void =>
  void (counts[colour] = (counts[colour] ?? 0) + 1);

function spend({ spent }: Messages, id: Id, colour: MessageColour): void {
  const counts = spent.get(id) ?? {};
  spent.set(id, counts);
  countIn(counts, colour);
}

/** At the end of a tick, so that the order of the figures does not decide who hears. */
export function deliver(messages: Messages, events: readonly SimEvent[]): void {
  messages.latest = events.filter((event) => event.type === 'message');
  for (const { id, colour } of messages.latest) {
    countIn(messages.sent, colour);
    spend(messages, id, colour);
  }
  if (messages.kept) deliver(messages.kept, events);
}

/** Uses up one of somebody else's messages, and says whether there was one. */
export function useMessage(
  messages: Messages,
  id: Id,
  colour: MessageColour,
  remember: boolean,
): boolean {
  const wasKept = messages.kept !== undefined && useMessage(messages.kept, id, colour, true);
  const isHeard = remember
    ? (messages.sent[colour] ?? 0) > (messages.spent.get(id)?.[colour] ?? 0)
    : messages.latest.some((message) => message.colour === colour && message.id !== id);
  if (isHeard || wasKept) spend(messages, id, colour);
  return isHeard || wasKept;
}
