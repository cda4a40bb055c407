/** A drawing in one flat colour, bent by the real simulation and read back from each kind of canvas. */
import { expect } from 'chai';
import { sceneFor, START } from '../../components/cast/acts.ts';
import { rehearse } from '../../src/app/cast/rehearse.ts';
import { blankPen } from '../../src/art/drawing.ts';
import { paintScene } from '../../src/art/pictures.ts';
import { toScreen } from '../../src/maths/view.ts';
import { Stage } from '../../src/render/stage.ts';
import { untilWhole } from '../../src/state/on-demand.ts';
import { DRAWINGS } from '../support/inked.ts';
import { draftOf } from './alive-bench.ts';

const SIDE = 400;
const stages = {};
before(async () => {
  stages.webgl = await Stage.create({ resolution: 1 });
  stages.canvas = await Stage.create({ resolution: 1, renderer: 'canvas' });
});
after(() => Object.values(stages).forEach((stage) => stage.destroy()));

function shotOf(scene, frame) {
  const { x } = frame.figures[0].joints.hip;
  const view = { centre: { x, y: START.y - 150 }, zoom: 0.8, size: { x: SIDE, y: SIDE } };
  // A feeling's badge has pink in it.
  const figures = frame.figures.map((figure) => ({ ...figure, expression: 'plain' }));
  return { scene, frame: { ...frame, figures }, view, audience: true };
}

/** For each pixel, how far its green is from the ink's, which has none. All else has plenty. */
async function paleness(shot, stage?) {
  const pen = blankPen(SIDE, SIDE);
  await untilWhole(() => {
    if (!stage) return paintScene(pen, shot.scene, shot.view, shot.frame);
    stage.draw(shot);
    pen.drawImage(stage.canvas, 0, 0);
  });
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  return Array.from({ length: SIDE * SIDE }, (_, at) =>
    data[4 * at] > data[4 * at + 1] && data[4 * at + 2] > data[4 * at + 1] ? data[4 * at + 1] : 255,
  );
}

const AROUND = [-1, 1, -SIDE, SIDE, -SIDE - 1, -SIDE + 1, SIDE - 1, SIDE + 1];
const inkIn = (pale) => new Set(pale.flatMap((green, at) => (green < 150 ? at : [])));

/** The share of the ink that is in its largest piece. */
function wholeness(ink) {
  const left = new Set(ink);
  let largest = 0;
  for (const start of left) {
    const piece = [start];
    left.delete(start);
    for (const at of piece)
      for (const step of AROUND) if (left.delete(at + step)) piece.push(at + step);
    largest = Math.max(largest, piece.length);
  }
  return largest / ink.size;
}

const LEFT = [{ id: 3, type: 'move_to', style: 'run', target: { ...START, x: -1500 } }];

for (const [name, drawing] of Object.entries(DRAWINGS)) {
  it(`the ${name} stays whole as it turns, runs and flops, and is alike on every canvas`, async () => {
    const member = await draftOf(drawing).finished();
    const flop = sceneFor(member, 'flop');
    const run = { ...flop, stickmen: [{ ...flop.stickmen[0], queue: LEFT }] };
    const [running, flopping] = [run, flop].map(rehearse);
    const shots = [
      ...[0, 4, 70, 82].map((tick) => shotOf(run, running(tick))),
      ...[50, 130].map((tick) => shotOf(flop, flopping(tick))),
    ];
    for (const shot of shots) {
      const ink = inkIn(await paleness(shot));
      expect(ink.size, `tick ${shot.frame.tick}`).to.be.above(1500);
      expect(wholeness(ink), `tick ${shot.frame.tick}`).to.be.above(0.995);
    }

    const shot = shots[3];
    const plain = inkIn(await paleness(shot));
    for (const [kind, stage] of Object.entries(stages)) {
      const ink = inkIn(await paleness(shot, stage));
      const shared = [...ink].filter((at) => plain.has(at)).length;
      expect(shared / Math.max(ink.size, plain.size), kind).to.be.above(0.93);
    }
    // Its hands and feet are where the simulation has them, so what it holds sits right.
    for (const joint of drawing.plan === 'no_legs'
      ? []
      : ['left_hand', 'right_hand', 'left_foot', 'right_foot']) {
      const { x, y } = toScreen(shot.view, shot.frame.figures[0].joints[joint]);
      const gaps = [...plain].map((at) => Math.hypot((at % SIDE) - x, Math.floor(at / SIDE) - y));
      expect(Math.min(...gaps), joint).to.be.below(4);
    }
  });
}

it('no seam shows between its triangles, and it costs a renderer one texture', async () => {
  const member = await draftOf(DRAWINGS.blob).finished();
  const scene = sceneFor(member, 'dance');
  const shot = shotOf(scene, rehearse(scene)(45));
  for (const stage of [undefined, stages.canvas, stages.webgl]) {
    const pale = await paleness(shot, stage);
    const isInside = (at) => AROUND.every((step) => pale[at + 3 * step] < 150);
    const inside = pale.filter((_, at) => isInside(at));
    expect(inside.length).to.be.above(5000);
    expect(Math.max(...inside)).to.be.below(12);
  }
  const stage = await Stage.create({ resolution: 1, renderer: 'canvas' });
  const stout = sceneFor(await draftOf(DRAWINGS.stout).finished());
  const standing = shotOf(stout, rehearse(stout)(0));
  const hidden = { ...standing.frame.figures[0], out: true };
  await paleness({ ...standing, frame: { ...standing.frame, figures: [hidden] } }, stage);
  const before = stage.textureCount;
  await paleness(standing, stage);
  // The other is its shadow.
  expect(stage.textureCount - before).to.equal(2);
  stage.destroy();
});

it('its head moves with its voice, and wears a hat', async () => {
  const member = await draftOf(DRAWINGS.stick).finished();
  const scene = sceneFor(member);
  const shot = shotOf(scene, rehearse(scene)(0));
  const topOf = (pale) => Math.floor(Math.min(...inkIn(pale)) / SIDE);
  const withMouth = async (open) =>
    topOf(await paleness({ ...shot, mouths: new Map([[2, open]]) }, stages.canvas));
  const bare = await withMouth(0);
  expect(await withMouth(1)).to.be.below(bare - 4);

  // A top hat's brim covers the top third of a head.
  const hatted = sceneFor({
    ...member,
    look: { ...member.look, hat: 'top', clothes_colour: '#00ff00' },
  });
  const middle = Math.round(toScreen(shot.view, shot.frame.figures[0].joints.head).x);
  const pale = await paleness({ ...shot, scene: hatted });
  expect(pale[(bare + 3) * SIDE + middle]).to.be.above(40);
  expect(pale[(bare + 32) * SIDE + middle]).to.equal(0);
});
