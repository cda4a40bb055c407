import { sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { ACTION_TYPES, ACTIONS } from '../../src/scene/actions/registry.ts';
import { replaceAction } from '../../src/scene/commands/queue.ts';
import { newScene } from '../../src/scene/new-scene.ts';
import { Bench, deepAll, GROUND } from './direct-bench.ts';

const WALK = { id: 20, type: 'move_to', target: { x: 900, y: GROUND }, style: 'walk' };
const RULE = {
  id: 30,
  trigger: { type: 'scene_started', params: {} },
  actions: [
    { id: 31, type: 'move_to', target_id: 2, params: { target: WALK.target, style: 'walk' } },
  ],
};

describe('the action editor', () => {
  let bench;
  const inEditor = (...names) => bench.pressIn('sm-action-editor', ...names);
  const hint = () => bench.find('sm-hint').shadowRoot.textContent;
  const pressed = (name) => bench.button(name, 'sm-action-editor').ariaPressed === 'true';
  const escape = () => sendKeys({ press: 'Escape' }).then(() => bench.settled());
  const ruleActions = (index) => () =>
    bench.editor.scene.rules[index].actions.map(({ params }) => params);

  beforeEach(async () => {
    await setViewport({ width: 1180, height: 820 });
    bench = await Bench.open({
      stickmen: [{ ...newScene().stickmen[0], queue: [WALK] }],
      rules: [RULE],
    });
  });

  it('keeps its card through a right click, which only backs out of choosing a place', async () => {
    await bench.press('Add');
    await inEditor('Run', 'Choose a Place');
    await bench.rightClick();
    await bench.rightClick();
    expect([bench.editor.errand, pressed('Run')]).to.eql([undefined, true]);
  });

  /** Every way in: how it is opened, how it is kept, and where the edited move then stands. */
  const routes = {
    'adding to the queue': { open: () => bench.press('Add'), at: 1, length: 2 },
    'inserting in the queue': {
      open: () => bench.pressIn('sm-queue-strip', 'Move To · Walk', 'More', 'Add before'),
      at: 0,
      length: 2,
    },
    'changing a card': { open: () => bench.press('Move To · Walk', 'Change'), at: 0, length: 1 },
    'changing a flag': { open: () => bench.press('Flag 1', 'Edit this Move'), at: 0, length: 1 },
    'adding to a rule': {
      async open() {
        await bench.press('Rules', 'New rule', 'Play starts');
        await bench.pressIn('sm-rule-editor', 'Move To');
      },
      keep: () => bench.press('Done'),
      list: ruleActions(1),
      at: 0,
      length: 1,
    },
    'changing a rule': {
      open: () => bench.press('Rules', 'Change', 'Change'),
      keep: () => bench.press('Done'),
      list: ruleActions(0),
      at: 0,
      length: 1,
    },
  };

  for (const [name, { open, keep, list = () => bench.queue, at, length }] of Object.entries(
    routes,
  )) {
    describe(name, () => {
      const askForPlace = () =>
        inEditor(bench.buttons('Change Place').length > 0 ? 'Change Place' : 'Choose a Place');

      beforeEach(async () => {
        await open();
        await inEditor('Run');
        await askForPlace();
        expect(bench.find('sm-action-editor')).to.equal(undefined);
        expect(hint()).to.contain('Tap where they should run');
        await bench.tapStage(700);
      });

      it('keeps style and place through every way of not choosing another, and commits once', async () => {
        for (const giveUp of [() => bench.press('Cancel'), escape, () => bench.rightClick()]) {
          await askForPlace();
          await giveUp();
          expect([pressed('Walk'), pressed('Run')]).to.eql([false, true]);
        }
        await inEditor('Walk', 'Run');
        const done = bench.button('Done');
        done.click();
        done.click();
        await bench.settled();
        await keep?.();
        expect(list()).to.have.length(length);
        expect(list()[at]).to.deep.include({ style: 'run', target: { x: 700, y: GROUND } });
        bench.editor.undo();
        expect(bench.editor.document.canUndo).to.equal(false);
      });

      for (const [way, leave] of [
        ['Cancel', () => inEditor('Cancel')],
        ['Escape', escape],
      ]) {
        it(`changes nothing on ${way}`, async () => {
          await leave();
          expect(bench.find('sm-action-editor')).to.equal(undefined);
          await keep?.();
          expect(bench.editor.document.canUndo).to.equal(false);
        });
      }
    });
  }

  it('starts choosing a place when Done is pressed without one', async () => {
    await bench.press('Add', 'Done');
    expect(hint()).to.contain('Tap where they should walk');
    await bench.tapStage(700);
    expect(bench.find('sm-action-editor').shadowRoot.textContent).to.contain('Place chosen');
    expect(bench.queue).to.eql([WALK]);
  });

  it('shows Walk and Run as equals, which stack in a narrow space', async () => {
    await bench.press('Add');
    const boxes = () => ['Walk', 'Run'].map((name) => bench.button(name).getBoundingClientRect());
    expect(boxes()[0].width).to.be.closeTo(boxes()[1].width, 0.5);
    expect(boxes()[0].top).to.equal(boxes()[1].top);
    await setViewport({ width: 340, height: 820 });
    await bench.settled();
    expect(boxes()[1].top).to.be.above(boxes()[0].bottom);
  });

  it('offers to stop what they are doing only for speech in a rule, and off at first', async () => {
    const boxes = () => deepAll(bench.find('sm-action-editor').shadowRoot, 'sm-toggle');
    await bench.pressIn('sm-action-rail', 'Speak');
    expect(boxes()).to.eql([]);
    await bench.press('Cancel', 'Rules', 'Change', 'Change');
    expect(boxes()).to.eql([]);
    await bench.choose('Speak');
    expect(boxes().map(({ label, checked }) => [label, checked])).to.eql([
      ["Stop what they're doing?", false],
    ]);
    await bench.click(boxes()[0].shadowRoot.querySelector('input'));
    await bench.press('Ouch!', '😱', 'Done', 'Done');
    expect(ruleActions(0)()).to.eql([{ text: 'Ouch!😱', duration: 1.5, interrupt: true }]);
  });

  it('has a control for every field of every action', async () => {
    await bench.press('Rules', 'Change', 'Change');
    for (const type of ACTION_TYPES) {
      bench.editor.direct.actionDraft.setType(type);
      await bench.settled();
      const { shadowRoot } = bench.find('sm-action-editor');
      const shown = [
        shadowRoot.textContent,
        ...deepAll(shadowRoot, '[label]').map(({ label }) => label),
      ].join();
      for (const field of Object.values(ACTIONS[type].fields)) {
        if (field.kind !== 'recording' && !field.unasked && !field.acted)
          expect(shown, type).to.contain(field.label());
      }
    }
  });

  it('shows the times that acting gave a card, and lets them be changed and cleared', async () => {
    const { editor } = bench;
    const [card] = bench.queue;
    const timed = { ...card, duration: 2.4, delay: 1.3 };
    editor.document.apply(replaceAction(editor.direct.row.id, timed));
    await bench.settled();
    const strip = bench.find('sm-queue-strip').shadowRoot;
    expect(strip.querySelector('[data-words]').dataset.words).to.equal('1.3 sec later');
    await bench.pressIn('sm-queue-strip', 'Move To · Walk', 'Change');
    await bench.click(
      deepAll(bench.find('sm-action-editor').shadowRoot, '.clearable > sm-button')[0],
    );
    await inEditor('More', 'Done');
    expect(bench.queue[0]).to.deep.equal({ ...card, delay: 1.5 });
  });

  it('reorders, copies, removes and clears cards', async () => {
    const types = () => bench.queue.map(({ type }) => type).join();
    await bench.pressIn('sm-action-rail', 'Flop', 'Get Up');
    await bench.pressIn(
      'sm-queue-strip',
      'Move To · Walk',
      'Later',
      'Later',
      'Sooner',
      'More',
      'Copy',
    );
    expect(types()).to.equal('ragdoll,move_to,move_to,recover');
    await bench.pressIn('sm-queue-strip', 'Flop', 'Remove');
    expect(types()).to.equal('move_to,move_to,recover');
    await bench.press('Flag 2', 'Erase this Move');
    expect(types()).to.equal('move_to,recover');
    await bench.pressIn('sm-queue-strip', 'Get Up', 'More', 'Clear all');
    expect(types()).to.equal('');
  });

  it('switches a rule off, copies it and removes it', async () => {
    await bench.press('Rules', 'Switch off', 'Copy');
    await bench.click(bench.buttons('Remove')[0]);
    expect(bench.editor.scene.rules.map(({ id, enabled }) => [id, enabled])).to.eql([[32, false]]);
  });
});
