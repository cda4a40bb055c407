/** What a list has after its Go to scene is cut off with the scene. */
import { msg } from '../../i18n/words.ts';
import type { ActionType } from '../actions/registry.ts';
import type { SceneCommand } from '../commands/command.ts';
import { moveAction, reorderAction } from '../commands/queue.ts';
import { replaceRule } from '../commands/rules.ts';
import { cardsAfter, inOrder, type Script } from '../script/script.ts';
import type { Id, Rule } from '../types.ts';
import type { Warning } from './reasons.ts';

interface Listed {
  readonly id: Id;
  readonly type: ActionType;
}

const leaves = ({ type }: Listed) => type === 'go_to_scene';

/** A sound begins in the same instant, and a Repeat at the end spoils nothing. */
const isCutOff = ({ type }: Listed) => type !== 'play_sound' && type !== 'repeat';

function afterLeaving<Item extends Listed>(
  list: readonly Item[],
  putLast: (leaving: Item) => SceneCommand,
): [Id, Warning][] {
  const leaving = list.find(leaves);
  if (!leaving) return [];
  const later = list.slice(list.indexOf(leaving) + 1).filter(isCutOff);
  const mend = { label: () => msg('Put Go to scene last'), command: putLast(leaving) };
  // Of two scenes to go to, only the child can say which was meant.
  const warning: Warning = { reason: 'after_leaving', ...(!later.some(leaves) && { mend }) };
  return later.map(({ id }) => [id, warning]);
}

/** The cards of any row that follow a Go to scene. */
export function* cardsAfterLeaving(script: Script): Generator<[Id, Warning]> {
  const cutOff = new Set<Id>();
  for (const { card, row, isPlayed } of inOrder(script)) {
    if (!leaves(card) || !isPlayed || cutOff.has(card.id)) continue;
    const after = cardsAfter(script, card.id);
    const later = inOrder(script).filter((each) => each.isPlayed && after.has(each.card.id));
    const last = later.findLast((each) => isCutOff(each.card));
    const repeat = row.queue.find(({ type }) => type === 'repeat');
    for (const id of after) cutOff.add(id);
    yield* afterLeaving([card, ...later.map((each) => each.card)], () =>
      !last || later.every((each) => each.row === row)
        ? reorderAction(row.id, card.id, repeat?.id)
        : moveAction(card.id, { how: 'after', cardId: last.card.id }),
    );
  }
}

export const actionsAfterLeaving = (rule: Rule): [Id, Warning][] =>
  afterLeaving(rule.actions, (action) =>
    replaceRule({ ...rule, actions: [...rule.actions.filter((each) => each !== action), action] }),
  );
