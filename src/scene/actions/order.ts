/** Which actions of a list wait for which. The simulation and the editor's warnings both ask here. */
import { crewIdFor } from '../script/fit.ts';
import {
  ACTIONS,
  roleOf,
  toQueueForm,
  type Action,
  type ActionType,
  type RuleAction,
} from './registry.ts';

/** It has a bubble or a caption, and a speaker has only one. */
export const isLine = ({ type }: Action): boolean =>
  type === 'speak' || type === 'think' || type === 'narrate';

export const takesTurn = (action: Action): boolean => roleOf(action) !== 'overlay';

/** Seconds. Only a card has one: a rule's actions have an order of their own. */
export const delayOf = (action: Action): number | undefined =>
  'delay' in action && 'delay' in ACTIONS[action.type].fields ? action.delay : undefined;

/** A line or a wave with a `delay`. It begins that much later, and its row goes straight on. */
export const isAside = (card: Action): boolean => delayOf(card) !== undefined && !takesTurn(card);

/** Whether one performer can do both at once: it has one body, one bubble and one pair of arms. */
export const goTogether = (a: Action, b: Action): boolean =>
  a.type !== b.type && !(takesTurn(a) && takesTurn(b)) && !(isLine(a) && isLine(b));

/** Begun beside a line, these would leave it unseen or come too soon. */
const AFTER_A_LINE: readonly ActionType[] = ['wait', 'send_message', 'go_to_scene'];

/** An action, and the figure, prop, narrator or camera that does it. */
export interface Step {
  readonly action: Action;
  readonly performerId?: number;
}

/** Whether, in a rule that is `in_order`, the later step cannot begin while the earlier one runs. */
export function holdsBack(earlier: Step, later: Step): boolean {
  const [first, second] = [earlier.action, later.action];
  if (takesTurn(first)) return true;
  if (isLine(first)) return isLine(second) || AFTER_A_LINE.includes(second.type);
  // One pair of arms cannot wave and cheer at once.
  return earlier.performerId === later.performerId && first.type === second.type;
}

export const stepOf = (written: RuleAction): Step => ({
  action: toQueueForm(written),
  performerId: crewIdFor(written.type) ?? written.target_id,
});
