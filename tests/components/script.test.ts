import { expect } from 'chai';
import { scriptOf } from '../../src/scene/script/script.ts';
import { Bench, deepAll, GROUND } from './direct-bench.ts';

const figure = (id, name, queue) => ({
  id,
  name,
  position: { x: 100 * id, y: GROUND },
  facing: 'right',
  queue,
});
const line = (id, text, after_id) => ({ id, type: 'speak', text, duration: 2, after_id });

/** Pip says A, Bo says B, and Pip says C. */
async function openScript() {
  const bench = await Bench.open({
    stickmen: [
      figure(2, 'Pip', [line(10, 'A'), line(12, 'C', 11)]),
      figure(3, 'Bo', [line(11, 'B', 10)]),
    ],
  });
  bench.editor.direct.forecast.follow();
  await bench.press('Script');
  return bench;
}

const cards = () => deepAll(document, '.card[data-card]');
const card = (text) => cards().find(({ ariaLabel }) => ariaLabel === `Speak · ${text}`);
const boxOf = (text) => card(text).getBoundingClientRect();

/** As in "A BC", where B and C start together. */
function order() {
  const start = (each) => {
    const { left, right } = each.getBoundingClientRect();
    return document.dir === 'rtl' ? -right : left;
  };
  const turns = Object.groupBy(cards(), (each) => Math.round(start(each) + 10_000));
  return Object.values(turns)
    .map((turn) =>
      turn
        .map(({ ariaLabel }) => ariaLabel.at(-1))
        .sort()
        .join(''),
    )
    .join(' ');
}

async function drag(bench, text, to, last = 'pointerup') {
  const [element, { left, top }] = [card(text), boxOf(text)];
  const send = (type, clientX, clientY) =>
    element.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX, clientY }));
  send('pointerdown', left + 60, top + 20);
  send('pointermove', to.x, to.y);
  await bench.settled();
  send(last, to.x, to.y);
  element.dispatchEvent(new MouseEvent('click', { detail: 1 }));
  await bench.settled();
}

async function key(bench, text, init) {
  card(text).dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }));
  await bench.settled();
}

afterEach(() => (document.dir = 'ltr'));

it('Same time is offered beside a new card that can use it, and goes back with a second tap', async () => {
  const bench = await Bench.open();
  const said = () => bench.button('Wait · 1 second').ariaDescription;
  await bench.pressIn('sm-action-rail', 'Flop', 'Get Up');
  expect(bench.buttons('Same time')).to.have.length(0);
  await bench.press('Zoë', 'Wait', 'Done');
  expect(said()).to.equal('After Pip');
  await bench.press('Same time');
  expect([said(), bench.button('Same time').ariaPressed]).to.deep.equal(['With Pip', 'true']);
  await bench.press('Wait · 1 second', 'Same time');
  expect(said()).to.equal('After Pip');
  await bench.press('Do not wait');
  expect(scriptOf(bench.editor.scene).get(bench.queue[0].id).link).to.equal(undefined);
});

it('the narrator and the camera keep off the first screen and out of the basics, and have their own actions', async () => {
  const bench = await Bench.open({ stickmen: [figure(2, 'Pip', [])] });
  const offered = () =>
    ['Narrator', 'Camera', 'Script'].filter((name) => bench.buttons(name).length);
  expect(offered()).to.deep.equal([]);
  await bench.press('Flop');
  expect(offered()).to.deep.equal(['Narrator', 'Camera', 'Script']);
  await bench.press('Camera', 'Close-up', 'Pip');
  expect(bench.editor.scene.camera.queue.map(({ type }) => type)).to.deep.equal(['close_up']);
  bench.editor.basicsOnly = true;
  await bench.settled();
  expect(offered()).to.deep.equal(['Camera']);
});

for (const dir of ['ltr', 'rtl']) {
  const [back, on] = dir === 'ltr' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft'];

  it(`a drag moves a card in one undo step, and is no tap (${dir})`, async () => {
    document.dir = dir;
    const bench = await openScript();
    expect(order()).to.equal('A B C');
    const { left, right, top } = boxOf('A');
    const beginning = { x: dir === 'ltr' ? left + 10 : right - 10, y: top + 20 };
    await drag(bench, 'B', beginning, 'pointercancel');
    await drag(bench, 'B', { ...beginning, y: top - 200 });
    expect(bench.editor.canUndo).to.equal(false);
    await drag(bench, 'B', beginning);
    expect([order(), bench.editor.direct.card]).to.deep.equal(['B A C', undefined]);
    await drag(bench, 'B', { x: boxOf('C').left + 75, y: boxOf('B').top + 20 });
    expect(order()).to.equal('A BC');
    bench.editor.undo();
    await bench.settled();
    expect(order()).to.equal('B A C');
  });

  it(`taps and keys do what a drag does (${dir})`, async () => {
    document.dir = dir;
    const bench = await openScript();
    await bench.press('Speak · A', 'Later');
    expect(order()).to.equal('B A C');
    await bench.press('Same time');
    expect(order()).to.equal('AB C');
    await key(bench, 'C', { key: back, shiftKey: true });
    expect([order(), card('C').matches(':focus')]).to.deep.equal(['C AB', true]);
    await key(bench, 'C', { key: on });
    expect(card('A').matches(':focus') || card('B').matches(':focus')).to.equal(true);
  });
}

it('the stage comes back down to the script when a sheet has gone', async () => {
  const bench = await openScript();
  const { zoom, centre } = bench.editor.camera.view;
  await bench.press('Speak', 'Yay!', 'Done');
  await bench.settled();
  const after = bench.editor.camera.view;
  expect(after.zoom).to.be.closeTo(zoom, 0.1 * zoom);
  expect(after.centre.y).to.be.closeTo(centre.y, 40);
});

it('draws only what is near sight of 30 figures and 600 cards, and goes to a new one', async () => {
  const stickmen = Array.from({ length: 30 }, (_, row) =>
    figure(
      row + 2,
      `F${row}`,
      Array.from({ length: 20 }, (_, turn) => {
        const id = 100 + 30 * turn + row;
        return line(id, `${id}`, id > 100 ? id - 1 : undefined);
      }),
    ),
  );
  const bench = await Bench.open({ stickmen });
  await bench.press('Script');
  expect([card('100') !== undefined, cards().length < 30]).to.deep.equal([true, true]);
  await bench.pressIn('sm-action-rail', 'Speak');
  await bench.press('Yay!', 'Done');
  await bench.settled();
  expect([card('100'), cards().length < 30]).to.deep.equal([undefined, true]);
  const { left, right, bottom } = boxOf('Yay!');
  expect([left > 0, right < innerWidth, bottom < innerHeight]).to.deep.equal([true, true, true]);
});
