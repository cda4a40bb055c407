import { expect, test } from 'vitest';
import { insertScene } from '../../../src/scene/commands/story.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { storyValue } from '../../../src/scene/file/write.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { storyOf } from '../../support/stories.ts';

test('a scene added beside the largest key that a file may use leaves a story that opens', () => {
  const story = storyOf([newScene(Number.MAX_SAFE_INTEGER)]);
  const { value: longer } = insertScene(1, newScene()).run(story);
  expect(readValue(storyValue(longer))).toMatchObject({ ok: true, value: { story: longer } });
});
