/** Commands on a figure's queue. Each finds its action by id, never by position. */
import { samePoint, type Point } from '../../maths/point.ts';
import type { Action } from '../actions/registry.ts';
import { figureIn, idSource } from '../lookup.ts';
import type { Id, Rule, Scene } from '../types.ts';
import { sceneCommand } from './command.ts';
import { changeSome } from './things.ts';

type Queue = readonly Action[];

const waypointsOf = (queue: Queue) => queue.filter((action) => action.type === 'move_to');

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

const queueCommand = (name: string, figureId: Id, change: (queue: Queue, freeId: Id) => Queue) =>
  sceneCommand(name, (scene) => {
    const figure = figureIn(scene, figureId);
    if (!figure) return scene;
    const queue = change(figure.queue, idSource(scene)());
    return {
      ...scene,
      stickmen: changeSome(scene.stickmen, [figureId], () => ({ ...figure, queue })),
      rules: rulesAfter(scene, figureId, figure.queue, queue),
    };
  });

/** At the end when `beforeId` names no card. */
function inserted(queue: Queue, action: Action, beforeId?: Id): Queue {
  const found = queue.findIndex(({ id }) => id === beforeId);
  const index = found < 0 ? queue.length : found;
  return [...queue.slice(0, index), action, ...queue.slice(index)];
}

/** A Wait for that is added or changed never misses a message that comes too soon. */
const remembering = (action: Action): Action =>
  action.type === 'wait_for_message' ? { ...action, remember: true } : action;

/** The action is given a fresh id, so this also copies one. */
export const addAction = (figureId: Id, action: Action, beforeId?: Id) =>
  queueCommand('add action', figureId, (queue, id) =>
    inserted(queue, remembering({ ...action, id }), beforeId),
  );

export const replaceAction = (figureId: Id, action: Action) =>
  queueCommand('replace action', figureId, (queue) =>
    changeSome(queue, [action.id], () => remembering(action)),
  );

export const reorderAction = (figureId: Id, actionId: Id, beforeId?: Id) =>
  queueCommand('reorder action', figureId, (queue) => {
    const action = queue.find(({ id }) => id === actionId);
    if (!action || beforeId === actionId) return queue;
    const others = queue.filter((other) => other !== action);
    return inserted(others, action, beforeId);
  });

export const removeActions = (figureId: Id, actionIds: readonly Id[]) =>
  queueCommand('remove actions', figureId, (queue) =>
    queue.filter(({ id }) => !actionIds.includes(id)),
  );
