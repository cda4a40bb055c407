import { expect, test, vi } from 'vitest';
import { connectKeeping } from '../../../src/app/keeping/connect.ts';
import { Editor } from '../../../src/editor/editor.ts';
import { PIP } from '../../../src/scene/cast.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { Library } from '../../../src/storage/library.ts';
import { MyCast } from '../../../src/storage/my-cast.ts';
import { everyRecord, memorySettings, onBlankTablet } from '../storage/shelf-rig.ts';

const shown = vi.hoisted(() => []);

vi.mock('../../../src/app/layer.ts', () => ({
  Layer: class {
    show = (template) => shown.push(template);
    hide = () => undefined;
  },
}));
vi.mock('../../../components/home/screens.ts', () => ({}));
vi.mock('../../../src/app/keeping/safety.ts');
vi.mock('../../../src/app/keeping/installing.ts');

onBlankTablet();

test('a figure that arrives while the app asks who is playing joins the cast of whoever answers', async () => {
  const library = new Library();
  for (const id of ['ana', 'ben']) await library.shelves.put({ id, name: id, animal: 'cat' });
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('document', new EventTarget());
  const keeping = connectKeeping({ addDoor: vi.fn() }, new Editor(newStory()), memorySettings());

  const arrived = keeping.addFigure(PIP);
  await keeping.ready;
  const { strings, values } = shown.at(-1);
  await values[strings.findIndex((text) => text.endsWith('@sm-choose='))]({ detail: 'ben' });
  await arrived;
  expect((await everyRecord(library)).cast).toMatchObject([{ shelfId: 'ben', key: PIP.key }]);
});

test('a figure that arrives replaces no other, and is not kept twice', async () => {
  const cast = new MyCast(new Library().database, () => 'ana');
  const twin = { ...PIP, name: 'Twin' };
  for (const member of [PIP, twin, twin, PIP]) await cast.add(member);
  expect((await cast.list()).map(({ name }) => name).sort()).toEqual(['Pip', 'Twin']);
});
