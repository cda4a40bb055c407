import { expect, test, vi } from 'vitest';
import { Autosave } from '../../../src/app/keeping/autosave.ts';
import { handOut } from '../../../src/app/teacher/lesson.ts';
import { Editor } from '../../../src/editor/editor.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { success } from '../../../src/scene/result.ts';
import { Library } from '../../../src/storage/library.ts';
import { keep, onBlankTablet, reopened, withBalls } from '../storage/shelf-rig.ts';

onBlankTablet();

const NEVER = new Promise<void>(() => undefined);

const rename = (editor, name) =>
  editor.applyToStory({ name: 'rename', run: (story) => success({ ...story, name }) });

async function startApp(drawn = Promise.resolve()) {
  const [library, editor, notify] = [new Library(), new Editor(newStory()), vi.fn()];
  const autosave = new Autosave(library, editor, notify, () => drawn);
  const opened = await autosave.useShelf('a', (await library.catalogue()).stories);
  return { library, editor, autosave, notify, opened };
}

test('looking at a new story stores nothing, and the first edit stores it', async () => {
  const { library, editor } = await startApp();
  editor.setMode('direct');
  expect((await library.catalogue()).stories).toEqual([]);
  rename(editor, 'Mine');
  await library.saver.flush();
  expect((await new Library().catalogue()).stories).toMatchObject([{ name: 'Mine', shelfId: 'a' }]);
});

test('going from story to story changes neither, and the last one opened is next time’s', async () => {
  const one = await keep(new Library(), 'a', withBalls(1));
  vi.advanceTimersByTime(1000);
  const two = await keep(new Library(), 'a', withBalls(2));
  const { library, editor, autosave } = await startApp();
  expect(editor.story).toEqual(withBalls(2));
  vi.advanceTimersByTime(1000);
  await autosave.open(one.id);
  await library.saver.flush();
  expect([await reopened(one.id), await reopened(two.id)]).toEqual([withBalls(1), withBalls(2)]);
  expect((await startApp()).editor.story).toEqual(withBalls(1));
});

test('a name given at Home is no step, and holds through Undo and Redo', async () => {
  const { id } = await keep(new Library(), 'a', withBalls(1));
  const { library, editor, autosave } = await startApp();
  for (const count of [2, 3]) autosave.replace(autosave.onStage, withBalls(count));
  editor.undo();
  autosave.rename(autosave.onStage, 'Apollo 11');
  await library.saver.flush();
  expect(await reopened(id)).toEqual(withBalls(2, 'Apollo 11'));
  editor.redo();
  expect(editor.story).toEqual(withBalls(3, 'Apollo 11'));
  for (let step = 0; step < 3; step++) editor.undo();
  await library.saver.flush();
  expect(await reopened(id)).toEqual(withBalls(1, 'Apollo 11'));
});

test('a story that twice hangs the app before it is drawn is not opened a third time', async () => {
  const { id } = await keep(new Library(), 'a', withBalls(1));
  expect([(await startApp(NEVER)).opened, (await startApp(NEVER)).opened]).toEqual([true, true]);
  const { opened, editor, notify } = await startApp();
  expect([opened, editor.story]).toEqual([false, newStory()]);
  expect(notify).toHaveBeenCalledWith('crashed');
  expect(await reopened(id)).toEqual(withBalls(1));
});

test('a story erased in another window leaves the stage', async () => {
  await keep(new Library(), 'a', withBalls(1));
  const { editor, autosave } = await startApp();
  await new Library().eraseShelf('a');
  await autosave.catchUp();
  expect(editor.story).toEqual(newStory());
});

test('a starter reaches each child once', async () => {
  const library = new Library();
  for (const id of ['ana', 'ben']) await library.shelves.put({ id, name: id, animal: 'cat' });
  await handOut(library, withBalls(5));
  await handOut(library, withBalls(5));
  const { stories } = await library.catalogue();
  expect(stories.map(({ shelfId }) => shelfId).sort()).toEqual(['ana', 'ben']);
});
