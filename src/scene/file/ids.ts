import { failure, success, type Result } from '../result.ts';
import type { Id, Scene } from '../types.ts';
import { errorAt, placeOf, type FileError, type Path } from './error.ts';
import { NO_ID } from './schemas/directions.ts';

/** Above this, counting on from the highest could leave the integers that JSON holds exactly. */
const HIGHEST_TO_COUNT_FROM = 2 ** 52;

/** Hands out numbers that are not among those taken. */
export function freeNumbers(taken: ReadonlyMap<number, unknown>): () => number {
  let last = 0;
  for (const used of taken.keys()) if (used < HIGHEST_TO_COUNT_FROM) last = Math.max(last, used);
  return () => {
    do last++;
    while (taken.has(last));
    return last;
  };
}

function* idsOf(scene: Scene): Generator<[Id, Path]> {
  for (const list of ['terrain', 'props', 'stickmen', 'rules', 'ropes'] as const) {
    for (const [index, { id }] of (scene[list] ?? []).entries()) yield [id, [list, index]];
  }
  for (const [owner, { queue }] of scene.stickmen.entries()) {
    for (const [index, { id }] of queue.entries()) yield [id, ['stickmen', owner, 'queue', index]];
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
  const nextId = freeNumbers(owners);
  const named = <Item extends { id: Id }>(item: Item): Item =>
    item.id === NO_ID ? { ...item, id: nextId() } : item;
  return success({
    ...scene,
    stickmen: scene.stickmen.map((figure) => ({ ...figure, queue: figure.queue.map(named) })),
    rules: scene.rules.map((rule) => ({ ...rule, actions: rule.actions.map(named) })),
  });
}
