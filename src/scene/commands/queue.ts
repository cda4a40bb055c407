/** Commands on the cards of a row. Each finds its card by id, never by position. */
import { samePoint, type Point } from '../../maths/point.ts';
import { isMove, isOwnPartner, type Action } from '../actions/registry.ts';
import { idSource } from '../lookup.ts';
import { fitsRow } from '../script/fit.ts';
import {
  unlinked,
  withCard,
  withLink,
  withoutCards,
  withRowReordered,
  type Place,
} from '../script/rewrite.ts';
import { rowIn, withQueues, type Row } from '../script/rows.ts';
import { lastCard, scriptOf } from '../script/script.ts';
import type { Id, Rule, Scene } from '../types.ts';
import { sceneCommand } from './command.ts';
import { changeSome, patched } from './things.ts';

type Queue = Row['queue'];

const waypointsOf = (queue: Queue) => queue.filter(isMove);

/** Rules about a waypoint follow it when it moves, and go when it goes. */
function rulesAfter(scene: Scene, figureId: Id, before: Queue, after: Queue): readonly Rule[] {
  const remaining = waypointsOf(after);
  const isAt = (place: Point) => (move: { target: Point }) => samePoint(move.target, place);
  return scene.rules.flatMap((rule) => {
    const { trigger } = rule;
    if (trigger.type !== 'arrived_at_waypoint' || trigger.source_id !== figureId) return [rule];
    const place = trigger.params.waypoint_pos;
    const watched = waypointsOf(before).find(isAt(place));
    if (!watched || remaining.some(isAt(place))) return [rule];
    const moved = remaining.find(({ id }) => id === watched.id);
    if (!moved) return [];
    const params = { ...trigger.params, waypoint_pos: moved.target };
    return [{ ...rule, trigger: { ...trigger, params } }];
  });
}

const rowCommand = (name: string, rowId: Id, change: (scene: Scene, row: Row) => Scene) =>
  sceneCommand(name, (scene) => {
    const row = rowIn(scene, rowId);
    const changed = row ? change(scene, row) : scene;
    if (!row || changed === scene) return scene;
    const after = rowIn(changed, rowId)?.queue ?? [];
    if (!after.every((card) => fitsRow(card.type, rowId) && !isOwnPartner(card, rowId)))
      return scene;
    return { ...changed, rules: rulesAfter(scene, rowId, row.queue, after) };
  });

/** The end when `cardId` names no card. */
function indexIn(queue: Queue, cardId?: Id): number {
  const found = queue.findIndex(({ id }) => id === cardId);
  return found < 0 ? queue.length : found;
}

/** A Wait for that is added or changed never misses a message that comes too soon. */
const remembering = (action: Action): Action =>
  action.type === 'wait_for_message' ? { ...action, remember: true } : action;

/** The action is given a fresh id. It comes before one of the row's own cards, or after everybody's. */
export const addAction = (rowId: Id, action: Action, beforeId?: Id) =>
  rowCommand('add action', rowId, (scene, { queue }) => {
    const card = remembering({ ...action, id: idSource(scene)() });
    const index = indexIn(queue, beforeId);
    const next = queue[index];
    if (next) return withCard(scene, rowId, card, index, { how: 'before', cardId: next.id });
    const leadId = lastCard(scriptOf(scene), rowId)?.card.id;
    const added = withCard(scene, rowId, card, index);
    return leadId === undefined ? added : withLink(added, card.id, { how: 'after', leadId });
  });

/** The copy comes straight after the card. */
export const copyAction = (rowId: Id, cardId: Id) =>
  rowCommand('copy action', rowId, (scene, { queue }) => {
    const index = indexIn(queue, cardId);
    const card = queue[index];
    if (!card) return scene;
    const copy = remembering({ ...card, id: idSource(scene)() });
    return withCard(scene, rowId, copy, index + 1, { how: 'after', cardId });
  });

/** The card keeps its place in the script. */
export const replaceAction = (rowId: Id, action: Action) =>
  rowCommand('replace action', rowId, (scene) =>
    withQueues(scene, ({ id, queue }) =>
      changeSome(queue, id === rowId ? [action.id] : [], ({ after_id, with_id }) =>
        patched(unlinked(remembering(action)), { after_id, with_id }),
      ),
    ),
  );

export const reorderAction = (rowId: Id, actionId: Id, beforeId?: Id) =>
  rowCommand('reorder action', rowId, (scene, row) => {
    const card = row.queue.find(({ id }) => id === actionId);
    if (!card || beforeId === actionId) return scene;
    const order = row.queue.filter((other) => other !== card);
    order.splice(indexIn(order, beforeId), 0, card);
    return withRowReordered(scene, row, order);
  });

export const removeActions = (rowId: Id, actionIds: readonly Id[]) =>
  rowCommand('remove actions', rowId, (scene) => {
    const gone = new Set(actionIds);
    return withoutCards(scene, (card, row) => row.id === rowId && gone.has(card.id));
  });

/** Puts a card before, beside or after anybody's. It stays in its own row. */
export const moveAction = (cardId: Id, place: Place) =>
  sceneCommand('move action', (scene) => {
    const script = scriptOf(scene);
    const entry = script.get(cardId);
    if (!entry || place.cardId === cardId || !script.has(place.cardId)) return scene;
    const rest = withoutCards(scene, ({ id }) => id === cardId);
    return withCard(rest, entry.row.id, entry.card, entry.index, place);
  });

/** Starts a card at the same time as the one that it goes by, or after it again. */
export const setSameTime = (cardId: Id, isSameTime: boolean) =>
  sceneCommand('set same time', (scene) => {
    const link = scriptOf(scene).get(cardId)?.link;
    if (!link) return scene;
    return withLink(scene, cardId, { ...link, how: isSameTime ? 'with' : 'after' });
  });

/** The card waits for nobody else: it starts with the scene, or when its row's last card ends. */
export const setOnItsOwn = (cardId: Id) =>
  sceneCommand('set on its own', (scene) => withLink(scene, cardId, undefined));
