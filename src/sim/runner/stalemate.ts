/** Finds the rows that wait for a card which can never end. */
import { takesTurn, stepOf } from '../../scene/actions/order.ts';
import type { MessageColour } from '../../scene/choices.ts';
import { rowsOf, type Row } from '../../scene/script/rows.ts';
import type { Id, Scene } from '../../scene/types.ts';
import type { Progress } from './schedule.ts';

export interface Standing {
  readonly progress: Progress;
  /** The row whose card it waits for. */
  readonly awaits?: Id;
}

function sendsLater({ queue }: Row, { next }: Progress, colour?: MessageColour): boolean {
  const repeat = queue.findIndex(({ type }) => type === 'repeat');
  const toCome = repeat < 0 ? queue.slice(next) : queue.slice(0, repeat);
  return toCome.some(
    (card) => card.type === 'send_message' && (colour ?? card.colour) === card.colour,
  );
}

const mayRuleEnd = ({ rules }: Scene, rowId: Id, colour: MessageColour): boolean =>
  rules.some(
    ({ enabled = true, actions }) =>
      enabled &&
      actions
        .map(stepOf)
        .some(({ action, performerId }) =>
          action.type === 'send_message'
            ? action.colour === colour
            : performerId === rowId && takesTurn(action),
        ),
  );

/** Those that can go on, now or once others have. */
function rowsThatGoOn(
  scene: Scene,
  rows: ReadonlyMap<Id, Standing>,
  mayRulesFire: boolean,
): Set<Id> {
  const going = new Set<Id>();
  const waiters = new Map([...rows.keys()].map((id) => [id, [] as Id[]]));
  for (const [id, { awaits, progress }] of rows) {
    const { waiting } = progress;
    if (awaits !== undefined) waiters.get(awaits)?.push(id);
    else if (waiting?.type !== 'wait_for_message') going.add(id);
    else if (mayRulesFire && mayRuleEnd(scene, id, waiting.colour)) going.add(id);
    else
      for (const row of rowsOf(scene)) {
        const sender = rows.get(row.id);
        if (sender && sendsLater(row, sender.progress, waiting.colour))
          waiters.get(row.id)?.push(id);
      }
  }
  for (const id of going) for (const waiter of waiters.get(id) ?? []) going.add(waiter);
  return going;
}

/** The rows that should go ahead now. The others that are stuck behind them then take their turns. */
export function rowsToRelease(
  scene: Scene,
  rows: ReadonlyMap<Id, Standing>,
  mayRulesFire: boolean,
): Id[] {
  const going = rowsThatGoOn(scene, rows, mayRulesFire);
  const awaitedBy = (id: Id) => rows.get(id)?.awaits;
  const stuck = rowsOf(scene).filter(({ id }) => !going.has(id) && awaitedBy(id) !== undefined);
  const behindAMessage = stuck.filter(({ id }) => awaitedBy(awaitedBy(id) ?? id) === undefined);
  // Its message may be the very one that is awaited.
  const sender = behindAMessage.find((row) => {
    const standing = rows.get(row.id);
    return standing && sendsLater(row, standing.progress);
  });
  if (behindAMessage.length > 0) return sender ? [sender.id] : behindAMessage.map(({ id }) => id);
  const circle = new Set<Id>();
  for (let id = stuck[0]?.id; id !== undefined; id = awaitedBy(id)) {
    if (circle.has(id)) return [id];
    circle.add(id);
  }
  return [];
}
