import { beforeEach, describe, expect, test, vi } from 'vitest';
import { showToast } from '../../../components/kit/toast.ts';
import { CastRoom } from '../../../src/app/cast/room.ts';
import { Editor } from '../../../src/editor/editor.ts';
import { PIP } from '../../../src/scene/cast.ts';
import { insertScene } from '../../../src/scene/commands/story.ts';
import { changeFigures } from '../../../src/scene/commands/things.ts';
import { freeName } from '../../../src/scene/free-name.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { DAY } from '../../../src/storage/thinning.ts';
import { everyRecord, memorySettings, onBlankTablet } from '../storage/shelf-rig.ts';
import { bound, send } from './layers.ts';

vi.mock('../../../src/app/layer.ts', () => import('./layers.ts'));
vi.mock('../../../components/kit/toast.ts', () => ({ showToast: vi.fn() }));
vi.mock('../../../components/cast/cast-shelf.ts', () => ({}));
vi.mock('../../../components/cast/figure-maker.ts', () => ({}));
vi.mock('../../../src/app/sharing/offer.ts', () => ({ saveFigureFile: vi.fn() }));

onBlankTablet();
beforeEach(() => void vi.mocked(showToast).mockClear());

const wearing = (member, hat) => ({ ...member, look: { ...member.look, hat } });
const NORI = wearing({ ...PIP, key: 'nori', name: 'Nori' }, 'crown');

async function openRoom(...members) {
  const [library, editor] = [new Library(), new Editor(newStory())];
  const cast = new MyCast(library.database, () => 'ana');
  for (const member of members) await cast.put(member);
  const restock = async () => void (editor.edit.myCast = await cast.list());
  await restock();
  const { attachments } = library;
  const keeping = { cast, attachments, shelfId: 'ana', storyId: 'story', ensureStored() {} };
  const room = new CastRoom(editor, keeping, memorySettings(), restock);
  const figure = () => editor.scene.stickmen[0];
  const stage = ({ key, ...member }) =>
    editor.apply(changeFigures([figure().id], { ...member, cast_key: key }));
  const dressUp = async (change) => {
    room.dressUp(figure());
    await send('sm-done', change(bound('.member')));
  };
  return { editor, cast, room, figure, stage, dressUp };
}

const offer = () => vi.mocked(showToast).mock.lastCall?.[0].action;

describe('Dress up', () => {
  test('on the stage leaves My cast alone, and Undo takes it back', async () => {
    const { editor, cast, figure, stage, dressUp } = await openRoom(NORI);
    stage(wearing(NORI, 'cap'));
    await dressUp((member) => wearing(member, 'wizard'));
    expect(figure().look.hat).toBe('wizard');
    expect(await cast.list()).toEqual([NORI]);
    editor.undo();
    expect(figure().look.hat).toBe('cap');
  });

  test('in a later scene, cut short by a reload, dresses that scene’s figure', async () => {
    const { editor, cast, room, figure } = await openRoom();
    editor.applyToStory(insertScene(1, editor.scene));
    const wearer = {
      storyId: 'story',
      sceneKey: editor.story.scenes[1].key,
      figureId: figure().id,
    };
    await room.takeUp({ member: wearing({ ...PIP, key: 'new' }, 'wizard'), wearer });
    const hats = editor.story.scenes.map(({ stickmen }) => stickmen[0].look?.hat === 'wizard');
    expect([hats, editor.document.sceneIndex, await cast.list()]).toEqual([[false, true], 1, []]);
  });

  test('is offered to the same character in every scene, as one undo step', async () => {
    const { editor, cast, dressUp } = await openRoom();
    const [pip] = editor.scene.stickmen;
    const cast2 = [
      { ...pip, name: 'Bo' },
      { ...pip, id: 9 },
    ];
    editor.applyToStory(insertScene(1, { ...editor.scene, stickmen: cast2 }));
    editor.applyToStory(insertScene(2, editor.scene));
    const wizards = () =>
      editor.story.scenes.map(({ stickmen }) => stickmen.map(({ look }) => look.hat === 'wizard'));
    await dressUp((member) => ({ ...wearing(member, 'wizard'), name: 'Merlin' }));
    expect([offer().label, wizards()]).toEqual([
      'In every scene',
      [[true], [false, false], [false]],
    ]);
    offer().run();
    expect(wizards()).toEqual([[true], [false, true], [true]]);
    expect(editor.story.scenes[2].stickmen[0].name).toBe('Merlin');
    expect([offer().label, await cast.list()]).toEqual(['Keep in My cast', []]);
    editor.undo();
    expect(wizards()).toEqual([[true], [false, false], [false]]);
  });

  test('changes My cast when asked, and the old look waits in the bin', async () => {
    const { cast, stage, dressUp } = await openRoom(NORI);
    stage(NORI);
    await dressUp((member) => wearing(member, 'wizard'));
    offer().run();
    await vi.waitFor(async () => expect(await cast.list()).toEqual([wearing(NORI, 'wizard')]));
    expect(await cast.list('bin')).toEqual([{ ...NORI, key: expect.any(String) }]);
  });

  test('under a new name makes another figure, beside the first', async () => {
    const { cast, stage, dressUp } = await openRoom(NORI);
    stage(NORI);
    await dressUp((member) => ({ ...member, name: 'Ren' }));
    offer().run();
    await vi.waitFor(async () => expect(await cast.list()).toHaveLength(2));
    expect(await cast.list()).toContainEqual(NORI);
  });

  test('with nothing changed is no edit, and adds no twin from the stage or the shelf', async () => {
    const { editor, cast, room, dressUp } = await openRoom();
    const { story } = editor;
    await dressUp((member) => member);
    expect(editor.story).toBe(story);
    expect(offer()).toBeUndefined();
    room.showShelf();
    await send('sm-edit', PIP);
    await send('sm-done', { ...PIP, key: 'made' });
    expect(editor.edit.brush).toEqual({ kind: 'figure', member: PIP });
    expect(await cast.list()).toEqual([]);
  });
});

describe('a removed figure', () => {
  test('waits in the bin for 30 days, and comes back as it was', async () => {
    const library = new Library();
    const cast = new MyCast(library.database, () => 'ana');
    for (const member of [NORI, PIP]) await cast.put(member).then(() => cast.remove(member.key));
    expect(await cast.list()).toEqual([]);
    vi.advanceTimersByTime(30 * DAY - 1);
    await library.sweep();
    await cast.putBack(NORI.key);
    expect([await cast.list(), await cast.list('bin')]).toEqual([[NORI], [PIP]]);
    vi.advanceTimersByTime(1);
    await library.sweep();
    expect((await everyRecord(library)).cast).toMatchObject([{ key: NORI.key }]);
  });

  test('is not overwritten by a file that has its key, and comes back with its own file', async () => {
    const cast = new MyCast(new Library().database, () => 'ana');
    await cast.put(NORI);
    await cast.remove(NORI.key);
    await cast.add(wearing(NORI, 'cap'));
    expect(await cast.list('bin')).toMatchObject([{ look: NORI.look }]);
    await cast.add(NORI);
    expect([(await cast.list()).length, await cast.list('bin')]).toEqual([2, []]);
  });
});

test.each([
  ['a figure', (library) => new MyCast(library.database, () => 'everyone').put(NORI)],
  ['a draft', (library) => library.attachments.put('everyone', 'draft', 1)],
])('%s made before the first child was added stays on a shelf', async (_what, make) => {
  const library = new Library();
  await make(library);
  await library.shelves.put({ id: 'ana', name: 'Ana', animal: 'fish' });
  expect((await library.catalogue()).shelves.map(({ id }) => id)).toEqual(['ana', 'everyone']);
});

test.each([
  ['Pip', [], 'Pip'],
  ['Pip', ['Pip'], 'Pip 2'],
  ['Pip 2', ['Pip', 'Pip 2'], 'Pip 3'],
  ['Pip 3', ['Pip', 'Pip 2', 'Pip 3'], 'Pip 4'],
  ['Apollo 11', ['Apollo 11'], 'Apollo 11 (2)'],
  ['Apollo 11', ['Apollo', 'Apollo 11'], 'Apollo 11 (2)'],
  ['Apollo 11', ['Apollo 10', 'Apollo 11'], 'Apollo 11 (2)'],
  ['Apollo 11 (2)', ['Apollo 11', 'Apollo 11 (2)'], 'Apollo 11 (3)'],
  ['R2', ['R2'], 'R2 (2)'],
  [`a${'🎉'.repeat(499)}`, [`a${'🎉'.repeat(499)}`], `a${'🎉'.repeat(491)} 2`],
])('a copy has a free name that keeps its own number (%#)', (name, taken, free) => {
  expect(
    freeName(
      name,
      taken.map((each) => ({ name: each })),
    ),
  ).toBe(free);
});
