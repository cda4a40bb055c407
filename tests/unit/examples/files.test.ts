import { describe, expect, it } from 'vitest';
import { CHALLENGES, STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { GAMES } from '../../../src/examples/games.ts';
import { ACTIONS } from '../../../src/scene/actions/registry.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeStory } from '../../../src/scene/file/write.ts';
import { isGame } from '../../../src/scene/game/parts.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';

describe.each(Object.entries({ ...STORIES, ...CHALLENGES, ...GAMES }))(
  'the example %s',
  (name, example) => {
    const story = storyOf(example);

    it('opens from a file unchanged', () => {
      const opened = readFile(new TextEncoder().encode(writeStory(story)));
      expect(opened).toEqual({ ok: true, value: { kind: 'story', story } });
    });

    it('is a game only if it is listed as one', () => {
      expect(story.scenes.some(isGame)).toBe(name in GAMES);
    });

    it('has no card or rule that is marked', () => {
      expect(story.scenes.flatMap((scene) => [...warningsIn(scene)])).toEqual([]);
    });

    it('has rules that play in the order shown, and waits that remember', () => {
      const rules = story.scenes.flatMap((scene) => scene.rules);
      const cards = story.scenes.flatMap(({ stickmen }) => stickmen.flatMap(({ queue }) => queue));
      expect(rules.filter(({ in_order }) => !in_order)).toEqual([]);
      expect(
        cards.filter(({ type, remember }) => type === 'wait_for_message' && !remember),
      ).toEqual([]);
    });

    // A file may make a sound or a message wait for a figure, but the rule editor cannot.
    it('has no rule that only a file could hold', () => {
      const actions = story.scenes.flatMap(({ rules }) => rules.flatMap((rule) => rule.actions));
      expect(
        actions.filter(({ type, target_id }) => ACTIONS[type].performer === 'stage' && target_id),
      ).toEqual([]);
    });
  },
);
