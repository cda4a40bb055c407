/** How a draft meets the story. It loads after the first picture, with all that can begin a draft. */
import { inScene } from '../../scene/commands/story.ts';
import type { OpenDocument } from '../document.ts';
import { outcomeOf } from './commit.ts';
import { refit } from './refit.ts';
import type { StoryDraft } from './states.ts';

function commit(document: OpenDocument, state: StoryDraft): boolean {
  const { story } = document;
  const index = story.scenes.findIndex(({ key }) => key === state.sceneKey);
  const scene = story.scenes[index];
  const outcome = scene ? outcomeOf(state, { story, scene }) : 'unfinished';
  if (typeof outcome === 'string') return outcome === 'empty';
  return document.applyToStory(inScene(index, outcome)) === undefined;
}

export const DRAFT_RULES = { commit, refit };
