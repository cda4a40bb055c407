/** Links between cards that cannot be kept. */
import { msg } from '../../i18n/words.ts';
import { setOnItsOwn, setSameTime } from '../commands/queue.ts';
import { isCrowdedOut } from '../script/same-time.ts';
import { cardsAfter, inOrder, type Script } from '../script/script.ts';
import type { Id } from '../types.ts';
import type { Warning } from './reasons.ts';

export function* brokenLinks(script: Script): Generator<[Id, Warning]> {
  const ordered = new Set(inOrder(script));
  for (const [id, entry] of script) {
    const { link, row, index } = entry;
    if (!link) continue;
    const isOwnOrder = link.leadId === row.queue[index - 1]?.id;
    if (!ordered.has(entry) && !isOwnOrder && cardsAfter(script, id).has(link.leadId)) {
      const mend = { label: () => msg('Do not wait'), command: setOnItsOwn(id) };
      yield [id, { reason: 'circle', mend }];
    } else if (isCrowdedOut(script, entry)) {
      const mend = { label: () => msg('One at a time'), command: setSameTime(id, false) };
      yield [id, { reason: 'not_together', ...(link.how === 'with' && { mend }) }];
    }
  }
}
