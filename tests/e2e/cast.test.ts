import { expect, test } from 'vitest';
import { PAINTS } from '../../src/theme/tokens.ts';
import { Child } from '../support/child.ts';
import { openApp } from '../support/open-app.ts';
import { chooseFiles, downloadBy } from '../support/sharing.ts';
import { NO_WEBGL } from '../support/tablet.ts';
import { typeName } from './keeping/steps.ts';

const [SHELF, MAKER] = ['sm-cast-shelf', 'sm-figure-maker'];

async function openShelf(child: Child): Promise<void> {
  await child.press('Figures');
  await child.pressIn('sm-tray', 'My cast');
}

test('a child makes a figure, draws on it, keeps it, and gives it to a friend in a file', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  await openShelf(child);
  await child.pressIn(SHELF, 'New');
  await typeName(tablet, 'Nori');
  await child.pressIn(MAKER, 'Big', 'Hat', 'Crown', 'Draw');
  await child.pressIn('sm-figure-painter', 'Green', 'Head');
  const pad = (await tablet.page.locator('sm-sketch-pad').boundingBox())!;
  const middle = { x: pad.x + pad.width / 2, y: pad.y + pad.height / 2 };
  await tablet.hand.drag(middle, { x: middle.x + 50, y: middle.y + 30 });
  await child.pressIn('sm-figure-painter', 'Done');
  await tablet.screenshot('figure-maker');
  await child.pressIn(MAKER, 'Done');
  await child.tapStage(1100, 800);

  const nori = (await child.scene()).stickmen[1];
  const look = { hat: 'crown', drawings: { head: [{ colour: PAINTS.green }] } };
  expect(nori).toMatchObject({ name: 'Nori', scale: 1.25, look });

  await tablet.page.reload();
  await openShelf(child);
  await child.pressIn(SHELF, 'Nori', 'Delete');
  await child.button('Nori', SHELF).waitFor({ state: 'detached' });
  await child.pressIn(SHELF, 'Undo', 'Nori');
  const member = { name: 'Nori', scale: 1.25, look: nori.look };
  expect(await child.read((editor) => editor.edit.myCast)).toEqual([
    { ...member, key: nori.cast_key },
  ]);

  await child.pressIn(SHELF, 'Save a file');
  const file = await downloadBy(tablet, 'Save');
  const friend = new Child((await openApp(NO_WEBGL)).tablet);
  await friend.press('Home');
  await chooseFiles(friend.tablet, 'Open a file', [file]);
  await friend.tablet.page.getByText('Nori is in My cast now.').waitFor();
  await friend.press('New story', 'Figures', 'Nori');
  await friend.tapStage(1100, 800);
  expect((await friend.scene()).stickmen[1]).toMatchObject(member);
  expect([...tablet.problems, ...friend.tablet.problems]).toEqual([]);
});

test('dressing up a figure on the stage goes on after Cancel, is kept by a stray tap, and undoes in one step', async () => {
  const { tablet } = await openApp(NO_WEBGL);
  const child = new Child(tablet);
  const before = await child.scene();
  await child.tapStage(576, 760);
  await child.press('Dress up');
  await child.pressIn(MAKER, 'Robot', 'Cancel');
  expect(await child.scene()).toEqual(before);
  await child.press('Carry on');
  await child.pressIn(MAKER, 'Red');
  await child.tap({ x: 4, y: 400 });
  expect((await child.scene()).stickmen).toMatchObject([
    { id: 2, name: 'Pip', look: { body: 'robot', colour: PAINTS.red } },
  ]);
  await child.press('Undo');
  expect(await child.scene()).toEqual(before);
});
