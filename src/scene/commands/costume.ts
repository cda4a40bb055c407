/** One character's look through a whole story. */
import { isSameFigure, lookOf } from '../cast.ts';
import { success } from '../result.ts';
import { anatomyOf } from '../skeleton/skeleton.ts';
import type { CastMember, Scene, Stickman, Story } from '../types.ts';
import type { StoryCommand } from './command.ts';
import { inScene } from './story.ts';
import { changeFigures } from './things.ts';

type Character = Pick<Stickman, 'id' | 'name'>;

/** A character is known by its name. Among namesakes, a new scene keeps each one's id. */
function playerOf({ stickmen }: Scene, { id, name }: Character): Stickman | undefined {
  const namesakes = stickmen.filter((figure) => figure.name === name);
  const isPlain = namesakes.length === 1 && name !== '';
  return isPlain ? namesakes[0] : namesakes.find((figure) => figure.id === id);
}

/** By the index of their scenes, those who play the character and do not have this costume. */
export function dressedOtherwise(story: Story, character: Character, costume: CastMember) {
  return story.scenes.flatMap((scene, index) => {
    const figure = playerOf(scene, character);
    if (!figure) return [];
    const { name, scale = 1 } = figure;
    const worn = { key: costume.key, name, scale, look: lookOf(figure), ...anatomyOf(figure) };
    return isSameFigure(worn, costume) ? [] : [{ index, figure }];
  });
}

export const dressInEveryScene = (character: Character, costume: CastMember): StoryCommand => ({
  name: 'dress in every scene',
  run(story) {
    const { key, species, bones, pictures, ...dressed } = costume;
    let changed = story;
    for (const { index, figure } of dressedOtherwise(story, character, costume)) {
      const dress = changeFigures([figure.id], { ...dressed, species, bones, cast_key: key });
      const result = inScene(index, dress).run(changed);
      if (!result.ok) return result;
      changed = result.value;
    }
    return success(changed);
  },
});
