/** When each card plays: as it was simulated, or else as near as can be guessed. */
import { delayOf, goTogether, isAside, takesTurn } from '../../../scene/actions/order.ts';
import type { Card } from '../../../scene/actions/registry.ts';
import { turnOf } from '../../../scene/script/same-time.ts';
import { inOrder, turnUpTo, type Entry, type Script } from '../../../scene/script/script.ts';
import type { Id } from '../../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../../sim/frame.ts';
import type { Spans } from '../../../sim/jobs/spans.ts';

export interface Timed {
  readonly entry: Entry;
  /** Ticks. */
  readonly start: number;
  readonly end: number;
}

const GUESSED_TICKS = 2 * TICKS_PER_SECOND;

function guessedLength(card: Card, earlier?: Spans): number {
  if ('duration' in card && typeof card.duration === 'number')
    return Math.round(card.duration * TICKS_PER_SECOND);
  const span = earlier?.byId.get(card.id);
  if (span?.end !== undefined) return span.end - span.start;
  return takesTurn(card) && card.type !== 'repeat' ? GUESSED_TICKS : 0;
}

/** The cards that it starts with, and those that must have ended first. */
export function leadsBy(script: Script, entry: Entry): { begun: Entry[]; ended: Entry[] } {
  const { card, row, index, link } = entry;
  const before = script.get(row.queue[index - 1]?.id ?? 0);
  const isBeside = (other: Entry) =>
    turnOf(script, card.id).includes(other) && goTogether(other.card, card);
  const own = before ? turnOf(script, before.card.id) : [];
  const earlier = own.filter((other) => other.row === row && other.index < index);
  const turn = link ? turnUpTo(script, link.leadId) : [];
  const ended = new Set([
    ...earlier.filter((other) => !isBeside(other)),
    ...(link?.how === 'after' ? turn : []),
  ]);
  // A row does not wait for its own aside, only for what came before it.
  const isPassed = (lead: Entry) => lead.row === row && isAside(lead.card);
  for (const lead of ended) {
    const ahead = isPassed(lead) && script.get(lead.row.queue[lead.index - 1]?.id ?? 0);
    if (ahead) ended.add(ahead);
  }
  return {
    begun: [...earlier.filter(isBeside), ...(link?.how === 'with' ? turn.slice(0, 1) : [])],
    ended: [...ended].filter((lead) => !isPassed(lead)),
  };
}

/** Each after its leads. `earlier` is of another version of the scene, and lends its lengths to the guesses. */
export function timesOf(script: Script, known: Spans, earlier?: Spans): Timed[] {
  const times = new Map<Id, Timed>();
  const timeOf = ({ card }: Entry) => times.get(card.id);
  function guessedStart(entry: Entry): number {
    const { begun, ended } = leadsBy(script, entry);
    const delay = delayOf(entry.card) ?? 0;
    const reached = Math.max(
      0,
      ...begun.map((lead) => timeOf(lead)?.start ?? 0),
      ...ended.map((lead) => timeOf(lead)?.end ?? 0),
    );
    return Math.max(
      entry.isPlayed ? known.until : 0,
      reached + Math.round(delay * TICKS_PER_SECOND),
    );
  }
  for (const entry of new Set([...inOrder(script), ...script.values()])) {
    const span = known.byId.get(entry.card.id);
    const start = span?.start ?? guessedStart(entry);
    const end =
      span?.end ?? Math.max(start + guessedLength(entry.card, earlier), span ? known.until : 0);
    times.set(entry.card.id, { entry, start, end });
  }
  return [...times.values()];
}
