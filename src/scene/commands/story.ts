/** Commands on a story's list of scenes, its recordings and its audience. */
import { msg } from '../../i18n/words.ts';
import { toQueueForm, type Action } from '../actions/registry.ts';
import { recordingsUsed } from '../file/write.ts';
import { freeNumbers } from '../free-numbers.ts';
import { failure, success } from '../result.ts';
import { withoutCards } from '../script/rewrite.ts';
import type { Scene, Story } from '../types.ts';
import type { SceneCommand, StoryCommand } from './command.ts';

const storyCommand = (name: string, change: (story: Story) => Story): StoryCommand => ({
  name,
  run: (story) => success(change(story)),
});

export const inScene = (index: number, command: SceneCommand): StoryCommand => ({
  name: command.name,
  run(story) {
    const scene = story.scenes[index];
    const result = scene && command.run(scene);
    if (!result?.ok) return result ?? success(story);
    if (result.value === scene) return success(story);
    const scenes = story.scenes.map((old, at) => (at === index ? result.value : old));
    return success({ ...story, scenes });
  },
});

/** The story, with those of the voices that its lines now use. */
export function withVoicesUsed(story: Story, voices: Story['recordings']): Story {
  if (Object.keys(voices).length === 0) return story;
  return { ...story, recordings: { ...story.recordings, ...recordingsUsed(story, voices) } };
}

/** The scene is given a fresh key, so this also copies one. */
export const insertScene = (index: number, scene: Scene) =>
  storyCommand('insert scene', (story) => {
    const { scenes } = story;
    const key = freeNumbers(scenes.map((other) => other.key ?? 0))();
    return {
      ...story,
      scenes: [...scenes.slice(0, index), { ...scene, key }, ...scenes.slice(index)],
    };
  });

export const reorderScene = (from: number, to: number) =>
  storyCommand('reorder scene', (story) => {
    const scenes = [...story.scenes];
    scenes.splice(to, 0, ...scenes.splice(from, 1));
    return { ...story, scenes };
  });

export const letAudienceJoinIn = (mayJoin: boolean) =>
  storyCommand('let audience join in', ({ join_in, ...story }) =>
    mayJoin ? { ...story, join_in: true } : story,
  );

function withoutJumpsTo(scene: Scene, key: number | undefined): Scene {
  const stays = (action: Action) => action.type !== 'go_to_scene' || action.scene_key !== key;
  return {
    ...withoutCards(scene, (card) => !stays(card)),
    rules: scene.rules.flatMap((rule) => {
      const actions = rule.actions.filter((action) => stays(toQueueForm(action)));
      if (actions.length === rule.actions.length) return [rule];
      return actions.length > 0 ? [{ ...rule, actions }] : [];
    }),
  };
}

/** Cards that led to the scene go with it. */
export const removeScene = (index: number): StoryCommand => ({
  name: 'remove scene',
  run(story) {
    if (story.scenes.length === 1) return failure(() => msg('A story needs one scene.'));
    const key = story.scenes[index]?.key;
    const others = story.scenes.filter((_, at) => at !== index);
    return success({ ...story, scenes: others.map((scene) => withoutJumpsTo(scene, key)) });
  },
});
