/** A painting belongs to the shelf, and its box covers the screen, so its interruptions are its own. */
import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { penWith } from '../../../src/paint/canvases.ts';
import { pictureKey } from '../../../src/scene/pictures.ts';
import { colourIn, photo, Studio } from '../paint-bench.ts';

let studio;
before(() => setViewport({ width: 1180, height: 820 }));
beforeEach(() => (studio = new Studio()));
afterEach(() => studio.close());

/** Each step, and the element that shows it. */
const STEPS = [
  ['a dot', 'sm-paper', () => studio.open().then(() => studio.draw([[512, 700]]))],
  [
    'a photo under it',
    'sm-paper',
    async () => {
      await studio.press('Photo');
      studio
        .find('sm-camera')
        .dispatchEvent(new CustomEvent('sm-photo', { detail: await photo() }));
      await studio.settled();
    },
  ],
  ['What is it?', 'sm-what-is-it', () => studio.press('Done')],
  ['a face', 'sm-face-fitter', () => studio.press('Face')],
];

const INTERRUPTIONS = {
  Home: () => studio.editor.leave(),
  Play: () => studio.editor.setMode('play'),
  'another story': () => studio.editor.open(studio.editor.story),
};

/** The dot is dark blue, and the photo's square is dark red. */
function expectWork(canvas, count, why) {
  expect(colourIn(canvas, 512, 700)[2], why).to.be.closeTo(74, 12);
  if (count > 0) expect(colourIn(canvas, 384, 384)[0], why).to.be.closeTo(170, 12);
}

describe('a painting', () => {
  for (const [count, [name, shownBy]] of STEPS.entries()) {
    it(`outlasts a reload, Home, Play and another story at ${name}`, async () => {
      for (const [, , step] of STEPS.slice(0, count + 1)) await step();
      studio = await studio.reloaded();
      expect(studio.find(shownBy)).not.to.equal(undefined);
      for (const [why, interrupt] of Object.entries(INTERRUPTIONS)) {
        interrupt();
        expect(studio.find('dialog'), why).to.equal(undefined);
        expectWork(await studio.storedCanvas(), count, why);
        await studio.open();
        expectWork(studio.canvas, count, why);
      }
      expect(studio.editor.canUndo).to.equal(false);
    });
  }

  it('comes back at the Alive screen with the same picture, and is done with only by its Done', async () => {
    await STEPS[0][2]();
    await studio.press('Done', 'Alive');
    const key = pictureKey(studio.alive[0].picture);
    studio = await studio.reloaded();
    expect(pictureKey(studio.alive[0].picture)).to.equal(key);
    studio.alive[0].close(false);
    await studio.settled();
    await studio.press('Alive');
    studio.alive[1].close(true);
    while (await studio.storedCanvas()) await studio.settled();
    expect(studio.shelf).to.have.length(1);
  });

  it('goes on the shelf when it was put by and another picture wants the box', async () => {
    await STEPS[0][2]();
    await studio.press('Later');
    await studio.open({ kind: 'given', picture: await photo() });
    const { canvas } = await penWith(studio.shelf[0]);
    expect(colourIn(canvas, 9, 9)).to.eql([43, 42, 74, 255]);
  });

  it('takes its Alive screen away with it when another picture is dropped', async () => {
    await STEPS[0][2]();
    await studio.press('Done', 'Alive');
    expect(studio.alive[0].signal.aborted).to.equal(false);
    await studio.open({ kind: 'given', picture: await photo() });
    expect([studio.alive[0].signal.aborted, studio.shelf.length]).to.eql([true, 1]);
  });

  it('is placed once by a double tap', async () => {
    await STEPS[0][2]();
    await studio.press('Done');
    studio.button('Thing').click();
    await studio.press('Thing');
    expect(studio.editor.scene.props).to.have.length(1);
  });

  it('is discarded by Escape on the paper and not before, and Carry on brings it back', async () => {
    await STEPS[0][2]();
    await studio.press('Done');
    await studio.escape();
    expectWork(studio.canvas, 0);
    await studio.escape();
    expect([await studio.storedCanvas(), studio.shelf]).to.eql([undefined, []]);
    await studio.press('Carry on');
    expectWork(studio.canvas, 0);
  });
});
