import { describe, expect, it } from 'vitest';
import { Autosave } from '../../../src/app/keeping/autosave.ts';
import { giveToShelves, takeIn } from '../../../src/app/tasks/giving.ts';
import { TaskDraft } from '../../../src/app/tasks/task-draft.ts';
import { STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { moveThings } from '../../../src/scene/commands/transform.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeStory } from '../../../src/scene/file/write.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { copyOf, starterOf } from '../../../src/scene/task/copies.ts';
import { backUp } from '../../../src/storage/backup/back-up.ts';
import { restore } from '../../../src/storage/backup/restore.ts';
import { Library } from '../../../src/storage/library.ts';
import { TEACHER_SHELF_ID } from '../../../src/storage/shelves.ts';
import { giveTask, listTasks } from '../../../src/storage/tasks.ts';
import { keep, memorySettings, onBlankTablet, reopened, wipe } from '../storage/shelf-rig.ts';
import { BALL, CRATE, editorOf, locked, starter } from './rig.ts';

onBlankTablet();

const VOICE = { mime: 'audio/wav', data: 'SGVsbG8h', seconds: 2 };
const FIRST = starter({ words: 'Rol it', changed_at: 1 }, { props: [locked(BALL), CRATE] });
const SECOND = starter(
  { words: 'Roll it', changed_at: 2 },
  { props: [BALL, locked(CRATE)], backdrop: 'night' },
);

function tablet(shelfId = 'ana') {
  const editor = editorOf(newStory());
  const autosave = new Autosave(
    new Library(),
    editor,
    () => {},
    () => new Promise(() => {}),
  );
  autosave.clearStage(shelfId);
  const give = async (task, shelves = ['ana', 'bo']) => {
    const ids = await giveToShelves(autosave, task, shelves);
    await autosave.library.saver.flush();
    return ids;
  };
  return { editor, autosave, library: autosave.library, give };
}

describe('giving a task', () => {
  it('twice leaves one copy each, which is no starter', async () => {
    const { library, give } = tablet();
    const ids = await give(FIRST);
    expect(await give(FIRST)).toEqual(ids);
    expect((await library.catalogue()).stories.map(({ task }) => task)).toEqual(['ramps', 'ramps']);
    expect((await reopened(ids[0])).task).not.toHaveProperty('starter');
  });

  it('again corrects the words for all, and the stage only for a child who has not begun', async () => {
    const { autosave, editor, give } = tablet();
    const [ana, bo] = await give(FIRST);
    await autosave.open(ana);
    editor.apply(moveThings([2], { x: 64, y: 0 }));
    const { position } = editor.pip;
    await give(SECOND);
    editor.undoAll();
    const [hers, his] = [await reopened(ana), await reopened(bo)];
    expect([editor.story, hers, his].map(({ task }) => task.words)).toEqual(
      Array(3).fill('Roll it'),
    );
    expect([hers, his].map(({ scenes }) => scenes[0].backdrop)).toEqual([undefined, 'night']);
    expect(hers.scenes[0].stickmen[0].position).toEqual(position);
    expect(hers.scenes[0].props).toEqual([BALL, locked(CRATE)]);
  });

  it('knows an example that was saved but never changed', async () => {
    const { give } = tablet();
    const [id] = await give(starterOf(storyOf(STORIES.billyGoats), 'ramps'));
    await give(SECOND);
    expect((await reopened(id)).scenes.map(({ backdrop }) => backdrop)).toEqual(['night']);
  });

  it('from an older file undoes no correction', async () => {
    const { give } = tablet();
    const [id] = await give(SECOND);
    await give(FIRST);
    expect((await reopened(id)).task.words).toBe('Roll it');
  });

  it('brings a child’s work back from the bin', async () => {
    const { library, give } = tablet();
    const [id] = await give(FIRST, ['bo']);
    await library.remove(id);
    await give(FIRST, ['bo']);
    const { stories } = await library.catalogue();
    expect(stories.map((each) => [each.id, each.removedAt])).toEqual([[id, undefined]]);
  });

  it('by a beam without voices keeps the voice that came before', async () => {
    const library = new Library();
    const spoken = starter({ recording: 'voice' });
    const [id] = await giveTask(library, copyOf({ ...spoken, recordings: { voice: VOICE } }), [
      'bo',
    ]);
    await giveTask(library, copyOf(spoken), ['bo']);
    expect((await library.open(id)).handle.story.recordings).toEqual({ voice: VOICE });
  });

  it('by a file that is opened twice opens the one copy, with all that the task holds', async () => {
    const task = {
      recording: 'voice',
      toolbox: { props: ['plank'] },
      checklist: [{ kind: 'rules' }],
    };
    const text = writeStory({
      ...starter(task, { props: [locked(BALL)] }),
      recordings: { voice: VOICE },
    });
    const { story } = readFile(new TextEncoder().encode(text)).value;
    const { autosave, editor, library } = tablet();
    await takeIn(autosave, story, { open: true });
    await takeIn(autosave, story, { open: true });
    expect((await library.catalogue()).stories).toHaveLength(1);
    expect(editor.story).toMatchObject({ task, recordings: { voice: VOICE } });
    expect([...editor.document.locked]).toEqual([BALL.id]);
  });

  it('holds through going back in time', async () => {
    const { autosave, editor, give } = tablet();
    const [id] = await give(SECOND);
    await autosave.open(id);
    autosave.replace(autosave.onStage, copyOf(FIRST));
    expect(editor.story.task.words).toBe('Roll it');
  });
});

it('backs up the teacher’s shelf, which is nobody’s to play on', async () => {
  const library = new Library();
  await keep(library, TEACHER_SHELF_ID, FIRST);
  const backup = await backUp(library, memorySettings());
  wipe();
  const other = new Library();
  await restore(backup, other, memorySettings());
  expect((await listTasks(other)).map(({ task }) => task)).toEqual([FIRST.task]);
  expect((await other.catalogue()).shelves.map(({ id }) => id)).toEqual(['everyone']);
});

it('makes a starter of a child’s story without their name or their ticks', () => {
  const work = { ...copyOf(FIRST), author: 'Ana', remix_of: 'Bo', teacher_note: { at: 1 } };
  const made = starterOf({ ...work, task: { ...work.task, seen: ['wins'] } }, 'new');
  expect(made).toEqual({ ...FIRST, task: { ...FIRST.task, key: 'new' } });
});

it('saves each change of the form as later, and undoes typing or a recording as one step', () => {
  const saved = [];
  const draft = new TaskDraft(FIRST, (each) => saved.push(each));
  draft.set({ words: 'G' }, 'words');
  draft.set({ words: 'Go' }, 'words');
  const voice = draft.beginVoice();
  const key = draft.keepVoice({ ...VOICE, seconds: 1 });
  voice.set({ key });
  voice.set({ key: draft.keepVoice(VOICE, key) });
  expect(saved.at(-1).recordings[saved.at(-1).task.recording]).toEqual(VOICE);
  voice.cancel();
  expect([saved.at(-1).task.words, saved.at(-1).task.recording]).toEqual(['Go', undefined]);
  draft.undo();
  expect(saved.at(-1).task.words).toBe('Rol it');
  const times = saved.map(({ task }) => task.changed_at);
  expect(times).toEqual([...new Set(times)].sort());
});
