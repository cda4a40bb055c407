import { beforeEach, describe, expect, test, vi } from 'vitest';
import { connectKeeping } from '../../../src/app/keeping/connect.ts';
import { showOwner } from '../../../src/app/keeping/owner.ts';
import { Editor } from '../../../src/editor/editor.ts';
import { PIP } from '../../../src/scene/cast.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { starterOf } from '../../../src/scene/task/copies.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { TEACHER_SHELF_ID } from '../../../src/storage/shelves.ts';
import { everyRecord, keep, memorySettings, onBlankTablet } from '../storage/shelf-rig.ts';
import { webStorage, withBalls } from '../storage/shelf-rig.ts';
import { bound, clearLayers, elementsShown, send } from './layers.ts';

vi.mock('../../../src/app/layer.ts', () => import('./layers.ts'));
vi.mock('../../../components/home/screens.ts', () => ({}));
vi.mock('../../../components/kit/toast.ts', () => ({ showToast: vi.fn() }));
vi.mock('../../../src/app/keeping/crashes.ts');
vi.mock('../../../src/app/keeping/saving-trouble.ts', () => ({ watchSaving: vi.fn() }));
vi.mock('../../../src/app/keeping/installing.ts');
vi.mock('../../../src/app/keeping/owner.ts');
vi.mock('../../../src/app/sound/loudspeaker.ts', () => ({}));
// The corner is loaded at the first knock, which would count against that test's time.
await import('../../../src/app/teacher/corner-screen.ts');

onBlankTablet();
beforeEach(() => {
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('requestAnimationFrame', setImmediate);
  vi.stubGlobal('document', Object.assign(new EventTarget(), { querySelector: () => null }));
  vi.stubGlobal('sessionStorage', webStorage());
  vi.stubGlobal('navigator', {});
});

async function addChildren(...names) {
  const library = new Library();
  for (const name of names) {
    await library.shelves.put({ id: name, name, animal: 'cat' });
    await keep(library, name, withBalls(1, `By ${name}`));
  }
  return library;
}

function beginPage() {
  clearLayers();
  const editor = new Editor(newStory());
  const keeping = connectKeeping({ addDoor: vi.fn(), isConnected: true }, editor, memorySettings());
  const owner = () => vi.mocked(showOwner).mock.lastCall[1]()?.name;
  return { editor, keeping, owner };
}

async function loadPage() {
  const page = beginPage();
  await page.keeping.ready;
  // A story that is never drawn counts as one that crashes.
  await vi.waitFor(async () => {
    const { stories } = await new Library().catalogue();
    expect(stories.filter(({ failedOpens }) => failedOpens)).toEqual([]);
  });
  return page;
}

describe('a reload', () => {
  test('on the stage stays there, and says whose shelf it is', async () => {
    await addChildren('Ana', 'Ben');
    await loadPage();
    await send('sm-choose', 'Ben');
    const { editor, owner } = await loadPage();
    expect([elementsShown(), editor.story.name, owner()]).toEqual([[], 'By Ben', 'Ben']);
  });

  test('on Who’s playing? asks again, and opens nobody’s story', async () => {
    await addChildren('Ana', 'Ben');
    const { keeping } = await loadPage();
    await send('sm-choose', 'Ben');
    await keeping.openHome();
    await send('sm-who');
    const { editor } = await loadPage();
    expect([elementsShown(), editor.story]).toEqual([['sm-who'], newStory()]);
  });

  test.each([
    [['Ana'], 'sm-home'],
    [['Ana', 'Ben'], 'sm-who'],
  ])('in the teacher’s corner returns to its page, behind the gate (%j)', async (names, under) => {
    await addChildren(...names);
    const { keeping } = await loadPage();
    if (names.length > 1) await send('sm-choose', 'Ana');
    await keeping.openHome();
    await send('sm-corner');
    await send('sm-pass');
    await send('sm-page', 'lesson');

    await loadPage();
    expect(elementsShown()).toEqual([under, 'sm-gate']);
    await send('sm-pass');
    expect([elementsShown(), bound('.page')]).toEqual([['sm-corner'], 'lesson']);
    expect(bound('.starter').name).toBe('By Ana');

    await loadPage();
    await send('sm-close');
    await loadPage();
    expect(elementsShown()).toEqual([under]);
  });
});

describe('the gate', () => {
  async function inCorner() {
    const library = await addChildren('Ana');
    const { id } = await keep(library, TEACHER_SHELF_ID, starterOf(withBalls(2, 'Roll'), 'roll'));
    const page = await loadPage();
    await page.keeping.openHome();
    await send('sm-corner');
    await send('sm-pass');
    await send('sm-page', 'lesson');
    return { ...page, id };
  }

  test('stands between a starter on stage and its form', async () => {
    const { keeping, editor, id } = await inCorner();
    await send('sm-edit', { id });
    await send('sm-stage');
    expect([elementsShown(), editor.story.name]).toEqual([[], 'Roll']);
    await keeping.openHome();
    expect([elementsShown(), editor.story.name]).toEqual([['sm-home', 'sm-gate'], 'By Ana']);
    await send('sm-pass');
    expect(elementsShown()).toEqual(['sm-corner', 'sm-task-form']);
  });

  test('is shut again by a story that opens over the corner', async () => {
    const { keeping } = await inCorner();
    await keeping.addStory(withBalls(3, 'Dropped'), { open: true });
    await keeping.openHome();
    await send('sm-corner');
    expect(elementsShown()).toEqual(['sm-home', 'sm-gate']);
  });
});

test.each([
  [[], undefined],
  [['Ana'], 'Ana'],
])('a tablet with the children %j is called %s’s', async (names, shown) => {
  await addChildren(...names);
  expect((await loadPage()).owner()).toBe(shown);
});

test('a figure that arrives while the app asks who is playing joins the cast of whoever answers', async () => {
  const library = await addChildren('Ana', 'Ben');
  const { keeping } = beginPage();
  const arrived = keeping.addFigure(PIP);
  await keeping.ready;
  await send('sm-choose', 'Ben');
  await arrived;
  expect((await everyRecord(library)).cast).toMatchObject([{ shelfId: 'Ben', key: PIP.key }]);
});

test('a figure that arrives replaces no other, and is not kept twice', async () => {
  const cast = new MyCast(new Library().database, () => 'ana');
  const twin = { ...PIP, name: 'Twin' };
  for (const member of [PIP, twin, twin, PIP]) await cast.add(member);
  expect((await cast.list()).map(({ name }) => name).sort()).toEqual(['Pip', 'Twin']);
});
