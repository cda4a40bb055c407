/** Camera cards that come too late for the deed that they were meant for. */
import { msg } from '../../i18n/words.ts';
import { moveAction } from '../commands/queue.ts';
import { coveredBy, isDeed } from '../script/covered.ts';
import { CREW, rowIn } from '../script/rows.ts';
import { scriptOf, type Entry, type Script } from '../script/script.ts';
import type { Id, Scene } from '../types.ts';
import type { Warning } from './reasons.ts';

/** None behind a Wait, with which the child has timed the shot for something that has no card. */
function deedBefore(script: Script, cardId: Id): Entry | undefined {
  const passed = new Set<Entry>();
  for (let entry = script.get(cardId); entry && !passed.has(entry);) {
    if (entry.card.type === 'wait') return undefined;
    if (isDeed(entry)) return entry;
    passed.add(entry);
    entry = entry.link && script.get(entry.link.leadId);
  }
  return undefined;
}

export function* shotsOfNothing(scene: Scene): Generator<[Id, Warning]> {
  for (const card of rowIn(scene, CREW.camera.id)?.queue ?? []) {
    const needsDeed =
      card.type === 'slow_motion' || (card.type === 'close_up' && card.thing_id === undefined);
    if (!needsDeed || coveredBy(scene, card.id).deeds.length > 0) continue;
    const deed = deedBefore(scriptOf(scene), card.id);
    if (!deed) continue;
    const command = moveAction(card.id, { how: 'with', cardId: deed.card.id });
    yield [
      card.id,
      { reason: 'nothing_to_film', mend: { label: () => msg('Same time'), command } },
    ];
  }
}
