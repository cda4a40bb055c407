/** A painting belongs to the shelf, and its box covers the screen, so its interruptions are its own. */
import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { penWith } from '../../../src/paint/canvases.ts';
import { pictureKey } from '../../../src/scene/pictures.ts';
import { colourIn, photo, PaintBench } from '../paint-bench.ts';

let paints;
before(() => setViewport({ width: 1180, height: 820 }));
beforeEach(() => (paints = new PaintBench()));
afterEach(() => paints.close());

/** Each step, and the element that shows it. */
const STEPS = [
  ['a dot', 'sm-paper', () => paints.open().then(() => paints.draw([[512, 700]]))],
  [
    'a photo under it',
    'sm-paper',
    async () => {
      await paints.press('Photo');
      paints
        .find('sm-camera')
        .dispatchEvent(new CustomEvent('sm-photo', { detail: await photo() }));
      await paints.settled();
    },
  ],
  ['What is it?', 'sm-what-is-it', () => paints.press('Done')],
  ['a face', 'sm-face-fitter', () => paints.press('Face')],
];

const INTERRUPTIONS = {
  Home: () => paints.editor.leave(),
  Play: () => paints.editor.setMode('play'),
  'another story': () => paints.editor.open(paints.editor.story),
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
      paints = await paints.reloaded();
      expect(paints.find(shownBy)).not.to.equal(undefined);
      for (const [why, interrupt] of Object.entries(INTERRUPTIONS)) {
        interrupt();
        expect(paints.find('dialog'), why).to.equal(undefined);
        expectWork(await paints.storedCanvas(), count, why);
        await paints.open();
        expectWork(paints.canvas, count, why);
      }
      expect(paints.editor.canUndo).to.equal(false);
    });
  }

  it('comes back at the Alive screen with the same picture, and is done with only by its Done', async () => {
    await STEPS[0][2]();
    await paints.press('Done', 'Alive');
    const key = pictureKey(paints.alive[0].picture);
    paints = await paints.reloaded();
    expect(pictureKey(paints.alive[0].picture)).to.equal(key);
    paints.alive[0].close(false);
    await paints.settled();
    await paints.press('Alive');
    paints.alive[1].close(true);
    while (await paints.storedCanvas()) await paints.settled();
    expect(paints.shelf).to.have.length(1);
  });

  it('goes on the shelf when it was put by and another picture wants the box', async () => {
    await STEPS[0][2]();
    await paints.press('Later');
    await paints.open({ kind: 'given', picture: await photo() });
    const { canvas } = await penWith(paints.shelf[0]);
    expect(colourIn(canvas, 9, 9)).to.eql([43, 42, 74, 255]);
  });

  it('takes its Alive screen away with it when another picture is dropped', async () => {
    await STEPS[0][2]();
    await paints.press('Done', 'Alive');
    expect(paints.alive[0].signal.aborted).to.equal(false);
    await paints.open({ kind: 'given', picture: await photo() });
    expect([paints.alive[0].signal.aborted, paints.shelf.length]).to.eql([true, 1]);
  });

  it('is placed once by a double tap', async () => {
    await STEPS[0][2]();
    await paints.press('Done');
    paints.button('Thing').click();
    await paints.press('Thing');
    expect(paints.editor.scene.props).to.have.length(1);
  });

  it('is discarded by Escape on the paper and not before, and Carry on brings it back', async () => {
    await STEPS[0][2]();
    await paints.press('Done');
    await paints.escape();
    expectWork(paints.canvas, 0);
    await paints.escape();
    expect([await paints.storedCanvas(), paints.shelf]).to.eql([undefined, []]);
    await paints.press('Carry on');
    expectWork(paints.canvas, 0);
  });
});
