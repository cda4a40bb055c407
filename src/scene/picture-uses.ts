/** Where pictures are named. Saving, sharing and repainting all go by this one list. */
import { perObject } from '../maths/memory.ts';
import type { Look } from './look.ts';
import { pictureOf, type Pictures } from './pictures.ts';
import type { CastMember, Scene, Story } from './types.ts';

const named = (keys: readonly (string | undefined)[]) => keys.filter((key) => key !== undefined);

const keysInLook = (look: Look | undefined): string[] =>
  named([look?.face_picture, look?.drawing?.picture]);

const keysInScene = perObject((scene: Scene): readonly string[] => [
  ...named([scene.backdrop_picture, ...scene.props.map(({ picture }) => picture)]),
  ...scene.stickmen.flatMap(({ look }) => keysInLook(look)),
]);

type Holder = Pick<Story, 'scenes' | 'pictures'> | Pick<CastMember, 'look' | 'pictures'>;

export const keysUsed = (holder: Holder): string[] => [
  ...new Set('scenes' in holder ? holder.scenes.flatMap(keysInScene) : keysInLook(holder.look)),
];

/** Its own, and any other that it names and that is at hand, as after copying from another story. */
export function picturesUsed(holder: Holder): Pictures {
  const { pictures = {} } = holder;
  return Object.fromEntries(
    keysUsed(holder).flatMap((key) => {
      const picture = Object.hasOwn(pictures, key) ? pictures[key] : pictureOf(key);
      return picture ? [[key, picture]] : [];
    }),
  );
}

/** A story or a cast member that holds just the pictures that it uses. */
export function withPicturesUsed<Whole extends Holder>(holder: Whole): Whole {
  const { pictures: held = {}, ...rest } = holder;
  const pictures = picturesUsed(holder);
  const keys = Object.keys(pictures);
  const isSame = keys.length === Object.keys(held).length && keys.every((key) => key in held);
  if (isSame) return holder;
  return (keys.length > 0 ? { ...rest, pictures } : rest) as Whole;
}
