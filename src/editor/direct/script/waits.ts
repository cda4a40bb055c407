/** What keeps a card from starting. */
import { rowsOf } from '../../../scene/script/rows.ts';
import { cardsAfter, scriptOf, type Entry, type Script } from '../../../scene/script/script.ts';
import type { Id, Scene } from '../../../scene/types.ts';
import type { Frame } from '../../../sim/frame.ts';
import type { Spans } from '../../../sim/jobs/spans.ts';
import { begunIn } from '../progress.ts';
import { leadsBy } from './times.ts';

/** Somebody else's card, an earlier one of its own, or nothing that will ever come. */
export type Wait = Entry | 'own' | 'never';

function awaited(
  script: Script,
  entry: Entry,
  hasBegun: (lead: Entry) => boolean,
  isRunning: (lead: Entry) => boolean,
): Entry | undefined {
  const { begun, ended } = leadsBy(script, entry);
  return [
    ...ended.filter(isRunning),
    ...[...ended, ...begun].filter((lead) => !hasBegun(lead)),
  ].find(({ row, isPlayed }) => row !== entry.row && isPlayed);
}

/** In Play: the next card of each row that stands idle for somebody else's. */
export function waitsInPlay(scene: Scene, frame: Frame, running: ReadonlySet<Id>): Map<Id, Wait> {
  const script = scriptOf(scene);
  const hasBegun = ({ row, index }: Entry) => index < begunIn(frame, row.id);
  const waits = new Map<Id, Wait>();
  for (const { id, queue } of rowsOf(scene)) {
    const entry = script.get(queue[begunIn(frame, id)]?.id ?? 0);
    if (!entry || queue.some((card) => running.has(card.id))) continue;
    const lead = awaited(script, entry, hasBegun, ({ card }) => running.has(card.id));
    if (lead) waits.set(entry.card.id, lead);
  }
  return waits;
}

/** Before Play: the cards that had not begun when the forecast ended. */
export function waitsForecast(script: Script, { byId }: Spans): Map<Id, Wait> {
  const hasBegun = ({ card }: Entry) => byId.has(card.id);
  const isRunning = (entry: Entry) => hasBegun(entry) && byId.get(entry.card.id)?.end === undefined;
  const entries = [...script.values()];
  const heldUp = new Set(
    entries.filter(isRunning).flatMap(({ card }) => [...cardsAfter(script, card.id)]),
  );
  return new Map(
    entries
      .filter((entry) => !hasBegun(entry))
      .map((entry) => [
        entry.card.id,
        entry.isPlayed && heldUp.has(entry.card.id)
          ? (awaited(script, entry, hasBegun, isRunning) ?? 'own')
          : 'never',
      ]),
  );
}
