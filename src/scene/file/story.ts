import { msg } from '../../i18n/words.ts';
import { freeNumbers } from '../free-numbers.ts';
import { failure, success, type Result } from '../result.ts';
import type { CastMember, Scene, Story } from '../types.ts';
import { errorAt, type FileError } from './error.ts';
import type { LostPictures } from './pictures.ts';

export type OpenedFile = LostPictures &
  (
    | ({ readonly kind: 'scene'; readonly scene: Scene } & Pick<Story, 'recordings' | 'pictures'>)
    | { readonly kind: 'story'; readonly story: Story }
    | { readonly kind: 'figure'; readonly member: CastMember }
  );

/** Refuses a key that is used twice, and gives one to each scene that lacks it. */
export function settleKeys(scenes: readonly Scene[]): Result<Scene[], FileError> {
  const owners = new Map<number, number>();
  for (const [index, { key }] of scenes.entries()) {
    if (key === undefined) continue;
    if (owners.has(key)) {
      const why = `the key ${key} is already used by scenes[${owners.get(key)}]`;
      return failure(errorAt(['scenes', index, 'key'], why));
    }
    owners.set(key, index);
  }
  const nextKey = freeNumbers(owners.keys());
  return success(scenes.map((scene) => ({ ...scene, key: scene.key ?? nextKey() })));
}

/** A lone scene becomes a story of one scene. */
export function asStory(opened: Exclude<OpenedFile, { kind: 'figure' }>): Story {
  if (opened.kind === 'story') return opened.story;
  const { recordings, pictures } = opened;
  const { author, remix_of, ...scene } = opened.scene;
  const scenes = [{ ...scene, key: scene.key ?? 1 }];
  return {
    name: scene.name || msg('My story'),
    ...(author && { author }),
    ...(remix_of && { remix_of }),
    scenes,
    recordings,
    ...(pictures && { pictures }),
  };
}
