/** Where pictures are named. Reading, saving and sharing all go by this one list. */
import { perObject } from '../maths/memory.ts';
import type { Look } from './look.ts';
import { figureIn, propIn } from './lookup.ts';
import { pictureOf, type Picture, type Pictures } from './pictures.ts';
import type { CastMember, Id, Scene, Story } from './types.ts';

export type PictureHolder =
  Pick<Story, 'scenes' | 'pictures'> | Pick<CastMember, 'name' | 'look' | 'pictures'>;

type Path = readonly (string | number)[];

export interface PictureUse {
  readonly key: string;
  /** From the holder to the field that has the key. */
  readonly path: Path;
  readonly as: 'thing' | 'backdrop' | 'face' | 'figure';
  /** Of the thing or the figure. */
  readonly name?: string;
}

const use = (key: string | undefined, as: PictureUse['as'], path: Path, name?: string) =>
  key === undefined ? [] : [{ key, path, as, name }];

const inLook = ({ name, look }: { name: string; look?: Look }, root: Path): PictureUse[] => [
  ...use(look?.face_picture, 'face', [...root, 'look', 'face_picture'], name),
  ...use(look?.drawing?.picture, 'figure', [...root, 'look', 'drawing', 'picture'], name),
];

const inScene = perObject(({ backdrop_picture, props, stickmen }: Scene): PictureUse[] => [
  ...use(backdrop_picture, 'backdrop', ['backdrop_picture']),
  ...props.flatMap(({ picture, name }, at) =>
    use(picture, 'thing', ['props', at, 'picture'], name),
  ),
  ...stickmen.flatMap((figure, at) => inLook(figure, ['stickmen', at])),
]);

export const usesOf = (holder: PictureHolder): PictureUse[] =>
  'scenes' in holder
    ? holder.scenes.flatMap((scene, at) =>
        inScene(scene).map((each) => ({ ...each, path: ['scenes', at, ...each.path] })),
      )
    : inLook(holder, []);

function withValueAt(whole: unknown, [step, ...rest]: Path, value: string): unknown {
  if (step === undefined) return value;
  const parts = whole as Record<string | number, unknown>;
  const copy = Array.isArray(whole) ? [...(whole as unknown[])] : { ...parts };
  return Object.assign(copy, { [step]: withValueAt(parts[step], rest, value) });
}

export const withKeysChanged = <Holder extends PictureHolder>(
  holder: Holder,
  change: (key: string) => string,
): Holder =>
  usesOf(holder).reduce(
    (changed, { key, path }) =>
      change(key) === key ? changed : (withValueAt(changed, path, change(key)) as Holder),
    holder,
  );

/** The holder with these pictures and no others. With none, it has no such field. */
export function holding<Holder extends object>(
  { pictures: _, ...holder }: Holder & { readonly pictures?: Pictures },
  pictures: Pictures,
): Holder {
  return (Object.keys(pictures).length > 0 ? { ...holder, pictures } : holder) as Holder;
}

const heldBy = ({ pictures = {} }: PictureHolder, key: string): Picture | undefined =>
  Object.hasOwn(pictures, key) ? pictures[key] : undefined;

/** The first use of each picture that it names and does not hold. */
export const lostUses = (holder: PictureHolder): PictureUse[] =>
  usesOf(holder).filter(
    ({ key }, at, all) => !heldBy(holder, key) && all.findIndex((each) => each.key === key) === at,
  );

/** Those of its own that it names, and any that `elsewhere` has. */
export const picturesUsed = (holder: PictureHolder, elsewhere?: typeof pictureOf): Pictures =>
  Object.fromEntries(
    usesOf(holder).flatMap(({ key }) => {
      const picture = heldBy(holder, key) ?? elsewhere?.(key);
      return picture ? [[key, picture]] : [];
    }),
  );

/** A story or a cast member that holds just the pictures that it names, new ones included. */
export function withPicturesUsed<Holder extends PictureHolder>(holder: Holder): Holder {
  const pictures = picturesUsed(holder, pictureOf);
  const keys = Object.keys(pictures);
  const isSame =
    keys.length === Object.keys(holder.pictures ?? {}).length &&
    keys.every((key) => heldBy(holder, key));
  return isSame ? holder : holding(holder, pictures);
}

/** The key of a thing's picture, of a figure's drawing or else its face, or with no id of the backdrop. */
export function pictureShownBy(scene: Scene, id: Id | undefined): string | undefined {
  if (id === undefined) return scene.backdrop_picture;
  const look = figureIn(scene, id)?.look;
  return propIn(scene, id)?.picture ?? look?.drawing?.picture ?? look?.face_picture;
}
