import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Autosave } from '../../../src/app/keeping/autosave.ts';
import { forgetName, putChild } from '../../../src/app/teacher/renaming.ts';
import { Editor } from '../../../src/editor/editor.ts';
import { TRANSLATED_TAGS } from '../../../src/i18n/languages.ts';
import { insertScene } from '../../../src/scene/commands/story.ts';
import { asShared, creditLines, namelessHandIn, signed } from '../../../src/scene/credits.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { newScene, newStory } from '../../../src/scene/new-scene.ts';
import { isUntitled, titleOf } from '../../../src/scene/title.ts';
import { sceneFile, storyFile } from '../../../src/share/files/export.ts';
import { framesOf } from '../../../src/share/video/frames.ts';
import { Library } from '../../../src/storage/library.ts';
import { say, sceneWith, storyOf, wait } from '../../support/stories.ts';
import { everyRecord, keep, onBlankTablet, reopened } from '../storage/shelf-rig.ts';

const untitled = (cards, more = {}) => storyOf([sceneWith(1, cards, more)], { name: 'My story 2' });
const plain = (lines) => lines.map((line) => line.replace(/\p{Bidi_Control}/gu, ''));

describe('a title', () => {
  test('is the typed name, or else the first line, or else the cast', () => {
    const [pip] = newScene().stickmen;
    const stickmen = [pip, { ...pip, id: 3, name: 'Mia' }];
    expect(titleOf({ ...untitled([say('Hi')]), name: 'My story of ants' })).toBe(
      'My story of ants',
    );
    expect(titleOf(untitled([wait(1), say('Look out.')]))).toBe('Look out');
    expect(titleOf(untitled([], { stickmen }))).toBe('Pip and Mia');
    expect(titleOf(untitled([]))).toBe('My story 2');
  });

  test('is cut between words, and never inside an emoji', () => {
    const line = 'Who has taken my enormous birthday cake?';
    expect(titleOf(untitled([say(line)]))).toBe('Who has taken my enormous…');
    expect(titleOf(untitled([say('👩‍🔬'.repeat(40))]))).toBe(`${'👩‍🔬'.repeat(32)}…`);
  });

  test.each(TRANSLATED_TAGS)('is wanted by a story that was begun in %s', (tag) => {
    const words = JSON.parse(readFileSync(`assets/locales/${tag}.json`, 'utf8'));
    expect(isUntitled({ name: words['My story'] })).toBe(true);
  });
});

describe('what is shared', () => {
  const remix = { ...untitled([say('Hello')]), remix_of: 'Ben' };

  test('is signed by the shelf and called by its title, which is not fixed as its name', async () => {
    const story = asShared(remix, 'Ana', false);
    for (const file of [storyFile(story), sceneFile(story, story.scenes[0])]) {
      expect(file.name).toMatch(/^Ana - Hello\./);
      const read = asStory(readValue(JSON.parse(await file.text())).value);
      expect(read).toMatchObject({ name: 'My story 2', author: 'Ana', remix_of: 'Ben' });
    }
  });

  test('has no name anywhere once names are left out', async () => {
    const scenes = [{ ...remix.scenes[0], author: 'Cai' }];
    const file = storyFile(asShared({ ...remix, scenes, author: 'Dee' }, 'Ana', true));
    expect(file.name + (await file.text())).not.toMatch(/Ana|Ben|Cai|Dee/);
  });

  test('keeps the author of a hand-in only where nothing else says whose it is', () => {
    const handIn = (seat) => namelessHandIn({ ...remix, author: 'Ana', hand_in: { seat } });
    expect([handIn('x'), handIn(undefined)].map(({ author }) => author)).toEqual([
      undefined,
      'Ana',
    ]);
  });

  test('as a video opens and closes on its credits, and the story waits for the curtain', () => {
    const frames = [...framesOf({ story: signed(remix, 'Ana') })];
    const credits = ['by Ana', 'A remix of Ben’s story'];
    const signs = [frames[0], frames.at(-1)].map(({ curtain }) => [
      curtain.words,
      ...plain(curtain.credits),
    ]);
    expect(signs).toEqual([
      ['Hello', ...credits],
      ['The End', ...credits],
    ]);
    expect(frames.find(({ curtain }) => curtain.closed === 0).shot.frame.tick).toBe(0);
  });
});

test('somebody else’s story is a remix from its first edit, until that is undone', () => {
  const editor = new Editor({ ...newStory(), author: 'Ben' });
  const credits = (owner) => plain(creditLines(signed(editor.story, owner)));
  editor.applyToStory(insertScene(1, newScene()));
  expect(credits('Ana')).toEqual(['by Ana', 'A remix of Ben’s story']);
  expect(credits('Ben')).toEqual(['by Ben']);
  editor.undo();
  expect(credits('Ana')).toEqual(['by Ben']);
});

describe('a child’s new name', () => {
  onBlankTablet();

  test.each([
    ['reaches a friend’s remix', 'Ana', 'Benny'],
    ['leaves alone what may be a namesake’s', 'Ben', 'Ben'],
  ])('%s', async (_, friend, credited) => {
    const library = new Library();
    const ben = { id: 'b', name: 'Ben', animal: 'dog' } as const;
    await library.shelves.put(ben, { id: 'a', name: friend, animal: 'cat' });
    const { id } = await keep(library, 'a', { ...newStory(), remix_of: 'Ben' });
    const autosave = new Autosave(library, new Editor(newStory()), vi.fn(), () =>
      Promise.resolve(),
    );
    await putChild(autosave, { ...ben, name: 'Benny' });
    expect((await reopened(id)).remix_of).toBe(credited);
  });

  test('is none once they are erased: on stage, in the bin and in history', async () => {
    const library = new Library();
    await library.shelves.put({ id: 'a', name: 'Ana', animal: 'cat' });
    const remix = await keep(library, 'a', { ...newStory(), author: 'Ben' });
    library.change(remix, { ...newStory(), remix_of: 'Ben' });
    await library.remove((await keep(library, 'a', { ...newStory(), author: 'Ben' })).id);
    const other = await keep(library, 'a', { ...newStory(), remix_of: 'Benny' });
    const autosave = new Autosave(library, new Editor(newStory()), vi.fn(), () =>
      Promise.resolve(),
    );
    await autosave.open(remix.id);
    await forgetName(autosave, 'Ben');
    await library.saver.flush();
    expect(JSON.stringify(await everyRecord(library))).not.toMatch(/\bBen\b/);
    expect(autosave.onStage.story.remix_of).toBeUndefined();
    expect((await library.catalogue()).stories).toHaveLength(3);
    expect((await reopened(other.id)).remix_of).toBe('Benny');
  });
});
