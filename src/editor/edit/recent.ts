/** What the child used last, which the trays put first. It is read from the story, so it needs no saving. */
import { backdropOf } from '../../scene/backdrops.ts';
import type { Scene, Story } from '../../scene/types.ts';

/** Kinds of prop, keys of cast members and names of backdrops, each with the latest first. */
export type Recent = Readonly<Record<'props' | 'cast' | 'backdrops', readonly string[]>>;

const latestFirst = <Thing extends { id: number }>(things: readonly Thing[]) =>
  [...things].sort((a, b) => b.id - a.id);

export function recentIn({ scenes }: Story, onStage: Scene): Recent {
  const ordered = [onStage, ...scenes.filter((scene) => scene !== onStage).reverse()];
  const used = (namesIn: (scene: Scene) => string[]) => [...new Set(ordered.flatMap(namesIn))];
  return {
    props: used(({ props }) => latestFirst(props).map(({ kind }) => kind)),
    cast: used(({ stickmen }) => latestFirst(stickmen).flatMap(({ cast_key }) => cast_key ?? [])),
    backdrops: used((scene) => [backdropOf(scene)]),
  };
}

/** The rest keep their order. */
export function recentFirst<Item>(
  items: readonly Item[],
  recent: readonly string[],
  nameOf: (item: Item) => string = String,
): Item[] {
  const rank = (item: Item) => {
    const index = recent.indexOf(nameOf(item));
    return index < 0 ? recent.length : index;
  };
  return [...items].sort((a, b) => rank(a) - rank(b));
}
