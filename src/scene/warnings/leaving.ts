/** What a list has after its Go to scene is cut off with the scene. */
import { msg } from '../../i18n/words.ts';
import type { ActionType } from '../actions/registry.ts';
import type { SceneCommand } from '../commands/command.ts';
import { reorderAction } from '../commands/queue.ts';
import { replaceRule } from '../commands/rules.ts';
import type { Id, Rule, Stickman } from '../types.ts';
import type { Warning } from './reasons.ts';
import { cardsPlayed } from './sending.ts';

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

export function cardsAfterLeaving({ id, queue }: Stickman): [Id, Warning][] {
  const repeat = queue.find(({ type }) => type === 'repeat');
  return afterLeaving(cardsPlayed(queue), (card) => reorderAction(id, card.id, repeat?.id));
}

export const actionsAfterLeaving = (rule: Rule): [Id, Warning][] =>
  afterLeaving(rule.actions, (action) =>
    replaceRule({ ...rule, actions: [...rule.actions.filter((each) => each !== action), action] }),
  );
