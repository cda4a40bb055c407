import { sendKeys, setViewport } from '@web/test-runner-commands';
import axe from 'axe-core';
import { expect } from 'chai';
import { paintScene } from '../../src/art/pictures.ts';
import { times } from '../../src/maths/point.ts';
import { toScreen } from '../../src/maths/view.ts';
import { blankPen, penWith } from '../../src/paint/canvases.ts';
import { Paper } from '../../src/paint/paper.ts';
import { propCorners } from '../../src/scene/geometry/outlines.ts';
import { STAGE_SIZE } from '../../src/scene/new-scene.ts';
import { pictureKey } from '../../src/scene/pictures.ts';
import { untilWhole } from '../../src/state/on-demand.ts';
import { GROUND, PIP } from '../support/test-editor.ts';
import { deepAll } from './direct-bench.ts';
import { colourIn, photo, PaintBench } from './paint-bench.ts';

const CLEAR = [0, 0, 0, 0];
const [BLACK, RED, WHITE] = [
  [43, 42, 74, 255],
  [239, 75, 75, 255],
  [255, 255, 255, 255],
];
const across = (y) => [200, 300, 400, 500, 600].map((x) => [x, y]);

let paints;
before(() => setViewport({ width: 1180, height: 820 }));
beforeEach(() => (paints = new PaintBench()));
afterEach(() => paints.close());

async function expectAccessible(selector) {
  for (const each of deepAll(document, 'dialog'))
    each.getAnimations().forEach((one) => one.finish());
  const { violations } = await axe.run(paints.find(selector));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
}

describe('the paper', () => {
  beforeEach(() => paints.open());
  const thicknessAt = (x, y) =>
    Array.from({ length: 60 }, (_, step) => paints.colourAt(x, y - 30 + step)[3] / 255).reduce(
      (a, b) => a + b,
    );

  it('takes a dot, a shape, a fill and a rubbing, and gives each back in turn', async () => {
    const seen = () => [
      paints.colourAt(100, 100),
      paints.colourAt(500, 500),
      paints.colourAt(400, 500),
    ];
    await paints.draw([[100, 100]]);
    await paints.drawHouse();
    await paints.press('Fill', 'Red');
    await paints.draw([[500, 500]]);
    await paints.press('Rubber');
    await paints.draw([[400, 500]]);
    expect(seen()).to.eql([BLACK, RED, CLEAR]);
    await paints.press('Undo');
    expect(seen()).to.eql([BLACK, RED, RED]);
    await paints.press('Undo', 'Undo', 'Undo', 'Undo');
    expect(seen()).to.eql([CLEAR, CLEAR, CLEAR]);
    expect(paints.button('Done').disabled).to.equal(true);
    await paints.press('Redo', 'Redo', 'Redo', 'Redo', 'Redo');
    expect(seen()).to.eql([BLACK, RED, CLEAR]);
    await expectAccessible('sm-paint-box');
  });

  it('follows a pen’s pressure, and not a finger’s', async () => {
    await paints.draw(across(100), { pressure: 1, pointerType: 'touch' });
    await paints.draw(across(200), { pressure: 0.1, pointerType: 'pen' });
    await paints.draw(across(300), { pressure: 1, pointerType: 'pen' });
    // The nib is 16 wide, and gains 1.3 widths for each unit of pressure above a half.
    expect(thicknessAt(400, 100)).to.be.closeTo(16, 1);
    expect(thicknessAt(400, 200)).to.be.closeTo(7.7, 1);
    expect(thicknessAt(400, 300)).to.be.closeTo(26.4, 1);
  });

  it('takes every sample between two frames', async () => {
    const coalescedEvents = [
      [200, 400],
      [600, 400],
      [600, 100],
    ].map((at) => paints.pointer('move', at));
    paints.touch('down', [200, 100]);
    paints.touch('move', [600, 100], { coalescedEvents });
    paints.touch('up', [600, 100]);
    expect([paints.colourAt(400, 400), paints.colourAt(400, 100)]).to.eql([BLACK, CLEAR]);
  });

  it('takes no mark from a palm, nor from the hand round a pen', async () => {
    await paints.draw([[100, 100]], { width: 230 });
    paints.touch('down', [200, 100], { pointerId: 2 });
    paints.touch('down', [300, 100], { pointerType: 'pen' });
    const [lift, shift] = [{ pointerType: 'pen' }, { pointerId: 3 }];
    // Made together, so that they have the same time however slow the machine is.
    const events = [
      paints.pointer('up', [300, 100], lift),
      paints.pointer('down', [400, 100], shift),
      paints.pointer('up', [400, 100], shift),
    ];
    for (const event of events) paints.find('sm-paper').dispatchEvent(event);
    paints.touch('up', [200, 100], { pointerId: 2 });
    expect([100, 200, 300, 400].map((x) => paints.colourAt(x, 100))).to.eql([
      CLEAR,
      CLEAR,
      BLACK,
      CLEAR,
    ]);
  });

  it('makes a line of two taps, and a circle of one', async () => {
    await paints.press('Line');
    await paints.draw([[100, 100]]);
    await paints.draw([[500, 100]]);
    await paints.press('Circle');
    await paints.draw([[500, 500]]);
    const seen = [paints.colourAt(300, 100), paints.colourAt(580, 500), paints.colourAt(500, 500)];
    expect(seen).to.eql([BLACK, BLACK, CLEAR]);
  });

  it('is drawn on with the keys, where Escape drops only the stroke', async () => {
    const type = async (...keys) => {
      for (const press of keys) await sendKeys({ press });
      await paints.settled();
    };
    paints.find('[role=application]').focus();
    await type('Space', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
    await type('Space', 'ArrowDown', 'ArrowDown', 'Escape');
    expect([paints.colourAt(550, 384), paints.colourAt(597, 424)]).to.eql([BLACK, CLEAR]);
    await sendKeys({ down: 'Control' });
    await type('z');
    await sendKeys({ up: 'Control' });
    expect(paints.colourAt(550, 384)).to.eql(CLEAR);
  });
});

describe('a long painting', () => {
  it('is stored as one picture and a few marks, and can still be undone to the start', async () => {
    const paper = await Paper.open({ size: { x: 200, y: 50 }, marks: [] });
    const dot = (x) => paper.add({ colour: '#2b2a4a', width: 6, points: [{ x, y: 25 }] });
    for (let x = 5; x < 155; x += 5) dot(x);
    while (!paper.painting.base) await paints.settled();
    expect(paper.painting.marks).to.have.length(6);
    const reopened = await Paper.open(paper.painting);
    for (const x of [5, 120, 150]) expect(colourIn(reopened.canvas, x, 25)).to.eql(BLACK);
    for (let step = 0; step < 30; step++) paper.undo();
    expect([paper.painting.base, colourIn(paper.canvas, 5, 25)]).to.eql([undefined, CLEAR]);
  });
});

describe('a line drawn on the stage', () => {
  it('opens the paint box, and lies where it was drawn', async () => {
    const { editor } = paints;
    editor.take({ kind: 'paint' }).drag([800, 500], [900, 500], [1000, 500]);
    await paints.settled();
    await paints.settled();
    const at = toScreen(editor.camera.view, { x: 900, y: 500 });
    const { left, top, width } = paints.canvas.getBoundingClientRect();
    const zoom = width / paints.canvas.width;
    expect(paints.colourAt((at.x - left) / zoom, (at.y - top) / zoom)).to.eql(BLACK);
    expect(editor.scene.props).to.eql([]);
  });
});

describe('What is it?', () => {
  async function house(...names) {
    await paints.open();
    await paints.drawHouse();
    await paints.press('Done', ...names);
    return paints.editor.scene;
  }
  const pictureOn = (key) =>
    penWith(paints.editor.story.pictures[key]).then(({ canvas }) => canvas);

  for (const [name, fields, height] of [
    ['Thing', {}, 516 * 0.35],
    ['Behind', { scenery: true, layer: 'behind' }, 516 * 1.1],
    ['In front', { scenery: true, layer: 'front' }, 516 * 1.1],
  ]) {
    it(`${name}: stands one picture on the ground, chosen, in one step`, async () => {
      const [prop, another] = (await house(name)).props;
      const { editor } = paints;
      expect([prop.scenery, prop.layer, another]).to.eql([fields.scenery, fields.layer, undefined]);
      expect(prop.size.y).to.be.closeTo(height, 4);
      expect(propCorners(prop)[2].y).to.be.closeTo(GROUND, 3);
      expect(propCorners(prop)[0].x).to.be.above(editor.pip.position.x + 48);
      expect(Math.max(...prop.outline.map(({ y }) => y))).to.be.closeTo(height / 2, 6);
      expect(colourIn(await pictureOn(prop.picture), 200, 400)).to.eql(WHITE);
      expect([editor.edit.selection, paints.shelf.length]).to.eql([[prop.id], 1]);
      expect([await paints.storedCanvas(), editor.undoAll()]).to.eql([undefined, 1]);
    });
  }

  it('hangs the whole paper as the backdrop', async () => {
    await house();
    await expectAccessible('sm-what-is-it');
    await paints.press('Backdrop');
    expect(await pictureOn(paints.editor.scene.backdrop_picture)).to.include({
      width: 1024,
      height: 768,
    });
  });

  it('gives a face to the figure that is chosen, from inside the ring', async () => {
    const { editor } = paints;
    const zoe = { ...editor.pip, id: 9, name: 'Zoë' };
    editor.open({ ...editor.story, scenes: [{ ...editor.scene, stickmen: [editor.pip, zoe] }] });
    await paints.open({ kind: 'given', picture: await photo() });
    await paints.press('Face', 'Zoë');
    await expectAccessible('sm-face-fitter');
    paints.find('sm-face-ring').place({ x: 150, y: 150 }, 0.4);
    await paints.press('Done');
    const key = editor.scene.stickmen[1].look.face_picture;
    const face = await pictureOn(key);
    expect([editor.pip.id, editor.pip.look.face_picture]).to.eql([PIP, undefined]);
    expect(editor.story.pictures[key].photo).to.equal(true);
    expect(colourIn(face, 20, 192)[1]).to.be.below(30);
    expect(colourIn(face, 5, 5)[3]).to.equal(0);
  });

  it('lifts a photographed drawing off its paper, unless Cut out is turned off', async () => {
    const widths = [];
    for (const names of [['Thing'], ['Cut out', 'Thing']]) {
      await paints.open({ kind: 'given', picture: await photo() });
      while (!paints.button('Cut out')) await paints.settled();
      await paints.press(...names);
      widths.push((await pictureOn(paints.editor.scene.props.at(-1).picture)).width);
    }
    expect(widths[0]).to.be.closeTo(100, 6);
    expect(widths[1]).to.equal(400);
  });

  it('turns a photo that lies on its side', async () => {
    await paints.open({ kind: 'given', picture: await photo() });
    await paints.press('Turn right', 'Backdrop');
    const hung = await pictureOn(paints.editor.scene.backdrop_picture);
    expect(hung).to.include({ width: 300, height: 400 });
    expect(colourIn(hung, 150, 150)[1]).to.be.below(30);
    expect(colourIn(hung, 150, 250)[1]).to.be.above(180);
  });

  it('shows a painted backdrop up to its corners on a wide screen, and carries its sides on', async () => {
    await (await paints.open()).press('Fill', 'Red');
    await paints.draw([[512, 400]]);
    await paints.press('Brush', 'Black', 'Thick');
    await paints.draw([[950, 60]]);
    await paints.press('Done', 'Backdrop');
    const { scene } = paints.editor;
    const [size, centre] = [{ x: 640, y: 360 }, times(STAGE_SIZE, 0.5)];
    const pen = blankPen(size);
    await untilWhole(() => paintScene(pen, scene, { centre, zoom: size.x / STAGE_SIZE.x, size }));
    // 288 px of sky and 4% to spare make it 0.39 of its size.
    expect(colourIn(pen.canvas, 320 + 171, 144 - 126)).to.eql(BLACK);
    for (const x of [1, 119, 121, 638]) expect(colourIn(pen.canvas, x, 100)).to.eql(RED);
  });

  it('repaints a thing in its place, at its size', async () => {
    const [before] = (await house('Thing')).props;
    await paints.open({ kind: 'repaint', thingId: before.id });
    // The house lies in the middle of the paper, with its tip at 126.
    await paints.press('Line');
    await paints.draw([
      [512, 130],
      [512, 34],
    ]);
    await paints.press('Done');
    const [after, another] = paints.editor.scene.props;
    expect([after.id, another]).to.eql([before.id, undefined]);
    expect(after.size.x).to.be.closeTo(before.size.x, 1);
    expect(after.size.y).to.be.closeTo(before.size.y + 100 * 0.35, 2);
    expect(propCorners(after)[2].y).to.be.closeTo(GROUND, 3);
  });

  it('uses a picture from the shelf again, replaces it when it is repainted, and removes it', async () => {
    await house('Thing');
    const fromShelf = () => paints.open({ kind: 'shelved', picture: paints.shelf[0] });
    const first = pictureKey(paints.shelf[0]);
    await (await fromShelf()).press('Behind');
    expect([paints.editor.scene.props.length, paints.shelf.map(pictureKey)]).to.eql([2, [first]]);
    await (await fromShelf()).press('Repaint');
    await paints.draw([[512, 500]]);
    await paints.press('Done', 'Backdrop');
    expect(paints.editor.edit.myPictures.map(pictureKey)).to.have.length(1).and.not.include(first);
    await (await fromShelf()).press('Delete');
    expect(paints.editor.edit.myPictures).to.eql([]);
  });

  it('offers no photo when the teacher has turned photos off', async () => {
    paints.allowsPhotos = false;
    await paints.open();
    expect([paints.button('Photo'), paints.button('Brush') !== undefined]).to.eql([
      undefined,
      true,
    ]);
  });
});
