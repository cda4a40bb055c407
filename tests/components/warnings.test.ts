import { expect } from 'chai';
import { Bench, deepAll, GROUND } from './direct-bench.ts';

const figure = (id, name, ...cards) => ({
  id,
  name,
  position: { x: 200 * id, y: GROUND },
  facing: 'right',
  queue: cards.map((card, index) => ({ id: 10 * id + index, ...card })),
});
const WAIT = { type: 'wait', duration: 1 };

/** What a screen reader is told of each button that is marked, by its name. */
const marked = () =>
  Object.fromEntries(
    deepAll(document, 'button[aria-description]')
      .filter((button) => button.querySelector('.warning')?.checkVisibility())
      .map((button) => [(button.ariaLabel ?? button.textContent).trim(), button.ariaDescription]),
  );
const notes = () => deepAll(document, '.warning-note p').map(({ textContent }) => textContent);

it('a card after Repeat is marked, with its figure, and is mended in one undoable tap', async () => {
  const stickmen = [figure(2, 'Pip', WAIT, { type: 'repeat' }, { type: 'jump' }), figure(3, 'Bo')];
  const bench = await Bench.open({ stickmen });
  const reason = 'This card comes after Repeat, so it never gets a turn.';
  expect(marked()).to.deep.equal({ Pip: 'A card needs a look.', Jump: reason });
  await bench.press('Jump');
  expect(notes()).to.deep.equal([reason]);
  await bench.press('Put Repeat last');
  expect(bench.queue.map(({ type }) => type)).to.deep.equal(['wait', 'jump', 'repeat']);
  expect([marked(), notes()]).to.deep.equal([{}, []]);
  bench.editor.undo();
  expect(bench.queue).to.deep.equal(stickmen[0].queue);
});

it('an old wait whose message comes too soon is marked, and can be made to remember', async () => {
  const bench = await Bench.open({
    stickmen: [
      figure(2, 'Pip', WAIT, { type: 'wait_for_message', colour: 'red' }),
      figure(3, 'Bo', { type: 'send_message', colour: 'red' }),
    ],
  });
  bench.editor.direct.forecast.follow();
  await bench.settled();
  expect(marked()['Wait for message · Red']).to.contain('before they start to wait');
  await bench.press('Wait for message · Red', 'Remember it');
  expect([bench.queue[1].remember, marked()]).to.deep.equal([true, {}]);
});

it('Launch on a fixed prop is marked on Rules, in the list, and in the rule until it is mended', async () => {
  const prop = (id, kind, x) => ({ id, kind, position: { x, y: GROUND - 32 } });
  const launch = { id: 21, type: 'launch', target_id: 10, params: { target: { x: 0, y: 0 } } };
  const bench = await Bench.open({
    props: [prop(10, 'trampoline', 900), prop(11, 'ball', 1200)],
    rules: [{ id: 20, trigger: { type: 'scene_started', params: {} }, actions: [launch] }],
  });
  const reason = 'This thing cannot fly. Choose one that can move, like a ball.';
  expect(marked()).to.deep.equal({ Rules: 'A rule needs a look.' });
  await bench.press('Rules');
  expect(notes()).to.deep.equal([reason]);
  await bench.pressIn('sm-rule-list', 'Change');
  expect(notes()).to.deep.equal([reason]);
  await bench.pressIn('sm-rule-editor', 'Change');
  await bench.pressIn('sm-action-editor', 'Change');
  await bench.tapStage(1200, GROUND - 32);
  await bench.pressIn('sm-action-editor', 'Done');
  expect(notes()).to.deep.equal([]);
  await bench.pressIn('sm-rule-editor', 'Done');
  expect(marked()).to.deep.equal({});
  expect(bench.editor.scene.rules[0]).to.include({ in_order: true });
});

it('a rule’s line after Go to scene is mended in the list, where the reason has room', async () => {
  const actions = [
    { id: 31, type: 'go_to_scene', params: { scene_key: 1 } },
    { id: 32, type: 'speak', target_id: 2, params: { text: 'Bye', duration: 1 } },
  ];
  const rules = [{ id: 30, trigger: { type: 'tapped', source_id: 2, params: {} }, actions }];
  const bench = await Bench.open({ stickmen: [figure(2, 'Pip')], rules });
  await bench.press('Rules');
  expect(deepAll(document, '.warning-note p')[0].clientWidth).to.be.above(200);
  await bench.press('Put Go to scene last');
  expect(bench.editor.scene.rules[0].actions.map(({ id }) => id)).to.deep.equal([32, 31]);
  expect(notes()).to.deep.equal([]);
});

it('a card with a voice says so, and has another picture', async () => {
  const line = { type: 'speak', text: 'Hi', duration: 1 };
  await Bench.open({ stickmen: [figure(2, 'Pip', line, { ...line, recording: 'mine' })] });
  const cards = deepAll(document, 'button.card');
  expect(cards.map(({ ariaDescription }) => ariaDescription)).to.deep.equal([null, 'Your voice']);
  const [plain, voiced] = cards.map((card) => card.querySelector('path').getAttribute('d'));
  expect(voiced).not.to.equal(plain);
});

it('a hug for somebody who will be gone is marked as that, and not as a thing in the way', async () => {
  const bench = await Bench.open({
    stickmen: [
      figure(2, 'Pip', WAIT, { type: 'hug', other_id: 3 }),
      figure(3, 'Bo', { type: 'vanish' }),
    ],
  });
  bench.editor.direct.forecast.follow();
  await bench.settled();
  expect(Object.values(marked())).to.include(
    'The other figure will be gone, flopped or out of reach.',
  );
});
