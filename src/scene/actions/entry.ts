import type { Words } from '../../i18n/words.ts';
import type { IconName } from '../../theme/icon-name.ts';
import type { Fields, Values } from '../fields.ts';
import type { PlanName } from '../skeleton/plans.ts';

/**
 * What happens when a rule hands a figure the action. `sequential` cancels the current action,
 * `overlay` runs beside it, and `takeover` cancels speech too and holds the queue.
 */
export type Role = 'sequential' | 'overlay' | 'takeover';

/** Who acts. A rule names only a figure or a prop. A `thing` is either. A `stage` action may also stand in a queue. */
export type Performer = 'figure' | 'prop' | 'thing' | 'stage' | 'narrator' | 'camera';

/** Where the menu lists it. `basic` actions are always one tap away. */
export type ActionGroup =
  | 'basic'
  | 'body'
  | 'together'
  | 'entrance'
  | 'things'
  | 'story'
  | 'camera'
  | 'prop'
  | 'machines'
  | 'game';

export interface ActionEntry<Table extends Fields = Fields> {
  readonly label: Words;
  readonly icon: IconName;
  /** Of its icon, so that a child who cannot read can tell the first cards apart at a glance. */
  readonly colour?: string;
  readonly group: ActionGroup;
  readonly performer: Performer;
  readonly fields: Table;
  role(values: Values<Table>): Role;
  /** The field whose value follows the label on a card, as in "Move To · Run". */
  readonly summary?: string;
  /** Makes no sense in a rule. */
  readonly queueOnly?: boolean;
  /** It does something only in a game, and only from a rule. */
  readonly forGames?: boolean;
  /** The body plans that cannot do it. It is not offered to them, and they pass it over. */
  readonly notFor?: readonly PlanName[];
  /** It takes the whole body, so the compiler asks for its animation in `src/sim/rig/acts`. */
  readonly isAct?: true;
}

/** Keeps the exact type of the fields, from which the action's own type is derived. */
export const defineAction = <const Table extends Fields>(
  entry: ActionEntry<Table>,
): ActionEntry<Table> => entry;

export const sequential = (): Role => 'sequential';
export const overlay = (): Role => 'overlay';
export const takeover = (): Role => 'takeover';

type ActWords<Table extends Fields> = Omit<ActionEntry<Table>, 'performer' | 'role' | 'isAct'> &
  Partial<Pick<ActionEntry<Table>, 'role'>>;

/** An action that a figure does with its whole body, one at a time. */
export const defineAct = <const Table extends Fields>(
  entry: ActWords<Table>,
): ActionEntry<Table> & { readonly isAct: true } => ({
  performer: 'figure',
  role: sequential,
  ...entry,
  isAct: true,
});
