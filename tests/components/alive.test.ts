import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../components/alive/alive.ts';
import { applyTheme } from '../../components/kit/theme.ts';
import { pictureOf } from '../../src/scene/pictures.ts';
import { ANIMAL_DOTS, DRAWINGS, PERSON_DOTS } from '../support/inked.ts';
import { draftOf } from './alive-bench.ts';
import { Bench } from './direct-bench.ts';

applyTheme();
const bench = new Bench();
let [screen, draft, time] = [undefined, undefined, 0];

async function settled() {
  await draft.finished();
  await bench.settled();
}

async function open(drawing) {
  draft = draftOf(drawing);
  screen = document.body.appendChild(Object.assign(document.createElement('sm-alive'), { draft }));
  await settled();
  await settled();
}
afterEach(() => screen.remove());

async function press(...names) {
  for (const name of names) {
    await bench.pressIn('sm-alive', name);
    await settled();
  }
}

function placeOf(name) {
  const { x, y, width, height } = bench.button(name, 'sm-alive').getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A tap, if there is one point. */
async function touch(points, ending = 'pointerup') {
  time += 1000;
  const send = (type, { x, y }) => {
    const event = new PointerEvent(type, { bubbles: true, clientX: x, clientY: y, width: 20 });
    bench
      .find('sm-alive-board')
      .dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
  };
  points.forEach((point, index) => send(index ? 'pointermove' : 'pointerdown', point));
  await bench.settled();
  send(ending, points.at(-1));
  await settled();
}

const by = ({ x, y }, across, down) => ({ x: x + across, y: y + down });
const expectAt = (name, { x, y }) => {
  const now = placeOf(name);
  expect(Math.hypot(now.x - x, now.y - y), name).to.be.below(1.5);
};
const width = () => pictureOf(draft.figure.look.drawing.picture).width;

it('a dot moves by a drag, by two taps or by keys, and each move is one step', async () => {
  await open(DRAWINGS.stick);
  const [start, before] = [placeOf('Left hand'), draft.figure.bones];
  await touch([by(start, 10, 10), by(start, 0, 70)], 'pointercancel');
  expect(draft.steps.canUndo).to.equal(false);
  await touch([by(start, 10, 10), by(start, -20, 70)]);
  expectAt('Left hand', by(start, -30, 60));
  expect(draft.figure.bones).not.to.deep.equal(before);

  await touch([by(start, -25, 65)]);
  expect(bench.button('Left hand', 'sm-alive').ariaPressed).to.equal('true');
  await touch([by(start, 0, -40)]);
  expectAt('Left hand', by(start, 0, -40));

  bench.button('Left hand', 'sm-alive').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown']) await sendKeys({ press: key });
  await settled();
  expectAt('Left hand', by(start, -16, -32));
  await press('Undo', 'Undo', 'Undo');
  expect(draft.work.dots).to.deep.equal(PERSON_DOTS);
  expect(draft.figure.bones).to.deep.equal(before);
});

it('rubbing takes a bit away and adds it again, and the dots are guessed afresh until one is moved', async () => {
  await open(DRAWINGS.stout);
  const [hand, elbow, whole] = [placeOf('Left hand'), placeOf('Left elbow'), width()];
  await press('Take away');
  for (const down of [-14, 0, 14]) await touch([by(elbow, 20, down), by(hand, 24, down)]);
  expect(width()).to.be.below(whole - 40);
  expect(draft.work.dots.left_hand.x).to.be.below(PERSON_DOTS.left_hand.x - 40);

  await press('Add');
  const [cut, { dots }] = [draft.figure, draft.work];
  draft.moveDot('head', ({ x, y }) => ({ x, y: y + 1 }));
  bench.button('Rub here', 'sm-alive').focus();
  // Add shows the whole picture within an edge of 28 px, and a key's step from its middle is 8 px.
  const { clientWidth, clientHeight } = bench.find('sm-alive-board');
  const zoom = (Math.min(clientWidth, clientHeight) - 56) / 320;
  const { x, y } = PERSON_DOTS.left_hand;
  for (const [key, far] of Object.entries({ ArrowRight: x - 160, ArrowUp: 160 - y })) {
    for (let step = 0; step < Math.round((far * zoom) / 8); step++) await sendKeys({ press: key });
  }
  await sendKeys({ press: 'Enter' });
  await settled();
  expect(draft.figure.look.drawing.picture).not.to.equal(cut.look.drawing.picture);
  expect(draft.work.dots.left_hand).to.deep.equal(dots.left_hand);
  await press('Undo', 'Undo', 'Undo', 'Undo', 'Undo');
  expect([width(), draft.steps.canUndo]).to.deep.equal([whole, false]);
});

it('it can have other legs or face the other way, and Done gives the figure with its picture', async () => {
  await open(DRAWINGS.animal);
  await press('Flip');
  expect(draft.work.dots).to.deep.include({
    neck: ANIMAL_DOTS.hip,
    left_hand: ANIMAL_DOTS.left_foot,
  });
  expect(draft.figure.look.drawing.faces_left).to.equal(true);
  await press('No legs');
  expect(draft.work.dots).to.have.all.keys('head', 'neck', 'hip');

  const done = new Promise((resolve) => screen.addEventListener('sm-done', resolve));
  // Done follows at once, and must wait for the guess.
  bench.button('Two legs', 'sm-alive').click();
  bench.button('Done', 'sm-alive').click();
  const { species, look, pictures } = (await done).detail;
  expect(species).to.equal('person');
  expect(pictures).to.have.all.keys(look.drawing.picture);
});

it('with nothing in the picture it says what to do, and there is no Done', async () => {
  await open({ plan: 'two_legs', joints: {}, lines: [] });
  expect(bench.find('.hint').textContent).to.contain('Tap Add');
  await press('Add');
  const { x, y, width, height } = bench.find('sm-alive-board').getBoundingClientRect();
  expect(draft.figure).to.equal(undefined);
  await touch([by({ x, y }, width / 2, height / 3), by({ x, y }, width / 2, height / 2)]);
  expect(draft.figure.look.drawing.joints).to.include.keys('head', 'hip');
});
