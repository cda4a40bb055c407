import { freeNumbers } from '../free-numbers.ts';
import { failure, success, type Result } from '../result.ts';
import { idsLinkedTo, pathOfRow, rowsOf, withQueues } from '../script/rows.ts';
import type { Id, Scene } from '../types.ts';
import { errorAt, placeOf, type FileError, type Path } from './error.ts';
import { NO_ID } from './schemas/directions.ts';

function* idsOf(scene: Scene): Generator<[Id, Path]> {
  for (const list of ['terrain', 'props', 'stickmen', 'rules', 'ropes', 'joints'] as const) {
    for (const [index, { id }] of (scene[list] ?? []).entries()) yield [id, [list, index]];
  }
  for (const [owner, row] of rowsOf(scene).entries()) {
    const path = pathOfRow(row, owner);
    for (const [index, { id }] of row.queue.entries()) yield [id, [...path, index]];
  }
  for (const [owner, { actions }] of scene.rules.entries()) {
    for (const [index, { id }] of actions.entries()) yield [id, ['rules', owner, 'actions', index]];
  }
}

/** Refuses an id that is used twice, and gives one to each action that lacks it. */
export function settleIds(scene: Scene, root: Path): Result<Scene, FileError> {
  const owners = new Map<Id, Path>();
  for (const [id, path] of idsOf(scene)) {
    const owner = owners.get(id);
    if (owner) {
      const why = `the id ${id} is already used by ${placeOf([...root, ...owner])}`;
      return failure(errorAt([...root, ...path, 'id'], why));
    }
    if (id !== NO_ID) owners.set(id, path);
  }
  const nextId = freeNumbers([...owners.keys(), ...idsLinkedTo(scene)]);
  const named = <Item extends { id: Id }>(item: Item): Item =>
    item.id === NO_ID ? { ...item, id: nextId() } : item;
  return success({
    ...withQueues(scene, ({ queue }) => queue.map(named)),
    rules: scene.rules.map((rule) => ({ ...rule, actions: rule.actions.map(named) })),
  });
}
