import { numberText } from '../../src/i18n/format.ts';
import { nameOf } from '../../src/scene/summary.ts';
import type { Id, Scene } from '../../src/scene/types.ts';

/** Things of one name are numbered in the order given, so a number stays while its thing moves. */
export function distinctNames(scene: Scene, things: readonly { id: Id }[]): Map<Id, string> {
  const namesakes = new Map<string, Id[]>();
  for (const id of new Set(things.map((thing) => thing.id))) {
    const name = nameOf(scene, id);
    namesakes.set(name, [...(namesakes.get(name) ?? []), id]);
  }
  return new Map(
    [...namesakes].flatMap(([name, ids]) =>
      ids.map(
        (id, index) => [id, ids.length > 1 ? `${name} ${numberText(index + 1)}` : name] as const,
      ),
    ),
  );
}
