import { expect } from 'chai';
import { notePaintIsReady } from '../../src/app/paint/ready.ts';
import { Importer } from '../../src/app/sharing/importer.ts';
import { takeTurn } from '../../src/app/sharing/sheets.ts';
import { watchDrops, watchPastes } from '../../src/share/files/arrivals.ts';
import { pickFiles } from '../../src/share/files/pick.ts';
import { photo, PaintBench } from './paint-bench.ts';

let paints, receive, received;
const take = (files) => (received = receive(files));
watchDrops(take, () => undefined);
watchPastes(take);
notePaintIsReady();

beforeEach(() => {
  paints = new PaintBench();
  const keeping = {
    showStage: async () => undefined,
    shelfKnown: async () => undefined,
    pictures: { put: async (picture) => paints.shelf.push(picture) },
  };
  ({ receive } = new Importer(keeping, paints.editor, { get: () => paints.allowsPhotos }));
});
afterEach(() => {
  takeTurn().end();
  paints.close();
});

/** Its name says that it is a story. */
async function photoFile(length?: number) {
  const bytes = Uint8Array.from(atob((await photo()).data), (each) => each.charCodeAt(0));
  return new File([bytes.slice(0, length)], 'cat.json');
}

const WAYS = {
  opened: async ({ files }) => {
    const picked = pickFiles(true);
    const input = Object.assign(document.querySelector('input[type=file]'), { files });
    input.dispatchEvent(new Event('change'));
    take(await picked);
  },
  dropped: (dataTransfer) => dispatchEvent(new DragEvent('drop', { dataTransfer })),
  pasted: (clipboardData) => dispatchEvent(new ClipboardEvent('paste', { clipboardData })),
};

async function give(way, ...files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  await WAYS[way](transfer);
  await received;
  await paints.settled();
}

const troubles = () =>
  paints.find('sm-share-trouble').troubles.map(({ name, text }) => [name, text]);

for (const way of Object.keys(WAYS)) {
  it(`a picture that is ${way} asks what it is, and becomes that`, async () => {
    await give(way, await photoFile());
    await paints.press('Backdrop');
    const { story, scene } = paints.editor;
    expect(story.pictures[scene.backdrop_picture]).to.include({
      width: 400,
      height: 300,
      photo: true,
    });
    expect(paints.shelf).to.have.length(1);
  });
}

it('of several, the sound one goes on the shelf and the broken one is named', async () => {
  await give('dropped', await photoFile(900), await photoFile());
  expect(troubles()).to.eql([['cat.json', 'That picture is broken. Try another one.']]);
  expect([paints.shelf.length, paints.find('sm-what-is-it')]).to.eql([1, undefined]);
});

it('none comes in while photos are switched off', async () => {
  paints.allowsPhotos = false;
  await give('pasted', await photoFile());
  expect(troubles()).to.eql([['cat.json', 'A grown-up has switched photos off.']]);
  expect([paints.shelf, paints.find('sm-what-is-it')]).to.eql([[], undefined]);
});
