import axe from 'axe-core';
import { expect } from 'chai';
import { html, nothing, render } from 'lit';
import { accentStyle, applyTheme } from '../../components/kit/theme.ts';
import '../../components/task/form.ts';
import '../../components/task/panel.ts';
import { TaskDraft } from '../../src/app/tasks/task-draft.ts';
import { Editor } from '../../src/editor/editor.ts';
import { addProp } from '../../src/scene/commands/things.ts';
import { newStory } from '../../src/scene/new-scene.ts';
import { copyOf, starterOf } from '../../src/scene/task/copies.ts';
import * as guard from '../../src/scene/task/guard.ts';
import { simulator } from '../support/local.ts';
import { Bench, deepAll, GROUND } from './direct-bench.ts';

const place = document.body.appendChild(document.createElement('div'));
applyTheme();
place.style.cssText = accentStyle('edit');
const bench = new Bench();

function starter(task = {}) {
  const story = starterOf(newStory(), 'key');
  const props = [
    { id: 10, kind: 'ball', position: { x: 800, y: GROUND - 32 } },
    { id: 11, kind: 'basket', position: { x: 1200, y: GROUND - 64 } },
  ];
  return { ...story, scenes: [{ ...story.scenes[0], props }], task: { ...story.task, ...task } };
}

async function show(template) {
  render(template, place);
  await bench.settled();
}

async function form() {
  const draft = new TaskDraft(starter(), () => {});
  const booth = { mayRecord: () => true };
  await show(html`<sm-task-form .draft=${draft} .booth=${booth}></sm-task-form>`);
  return draft;
}

const press = (...names) => bench.pressIn('sm-task-form', ...names);
const tick = (label) =>
  bench.click(
    deepAll(place, 'sm-toggle')
      .find((each) => each.label === label)
      .shadowRoot.querySelector('input'),
  );

async function expectAccessible() {
  for (const each of deepAll(place, '.pops')) each.getAnimations().forEach((fade) => fade.finish());
  const { violations } = await axe.run(place);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.deep.equal([]);
  const controls = deepAll(place, 'button, input').filter((each) => each.checkVisibility());
  const sides = controls.flatMap((each) => [each.offsetWidth, each.offsetHeight]);
  expect(Math.min(...sides)).to.be.at.least(48);
}

describe('a task', () => {
  afterEach(() => render(nothing, place));

  it('gets checks that suit its starter, and others of the teacher’s making', async () => {
    const draft = await form();
    await tick('Ball gets to Basket');
    await tick('Figures who speak: 2');
    await press('More');
    await expectAccessible();
    await press('Another check');
    await bench.pressIn('sm-check-maker', 'Pip', 'Ball');
    expect(draft.task.checklist).to.deep.equal([
      { kind: 'reaches', scene_key: 1, id: 10, other_id: 11 },
      { kind: 'speakers', count: 3 },
      { kind: 'reaches', scene_key: 1, id: 2, other_id: 10 },
    ]);
  });

  it('keeps a tool that a check needs, and warns of a check that is out of reach', async () => {
    await form();
    await tick('New rules: 1');
    await tick('Figures who speak: 2');
    await press('Tools', 'Just the basics', 'Figures');
    expect(bench.button('Rules', 'sm-task-form')).to.include({
      disabled: true,
      ariaPressed: 'true',
    });
    await press('Task');
    expect(deepAll(place, '[role=alert]')).to.have.length(1);
  });

  it('locks a thing from the list, and Undo frees it', async () => {
    const draft = await form();
    const locks = () => draft.starter.scenes[0].props.map(({ locked }) => locked === true);
    await press('Locks', 'Basket');
    expect(locks()).to.deep.equal([false, true]);
    await expectAccessible();
    await press('Undo');
    expect(locks()).to.deep.equal([false, false]);
  });

  it('shows the child its words as text, and a list that ticks itself', async () => {
    const words = '<b>Build</b> & play';
    const editor = new Editor(copyOf(starter({ words, checklist: [{ kind: 'things' }] })));
    editor.document.guard = guard;
    await show(html`<sm-task-panel .editor=${editor} .canListen=${true}></sm-task-panel>`);
    expect(bench.find('.instructions p').textContent).to.equal(words);
    expect(bench.find('li .box').ariaLabel).to.equal('Not yet');
    editor.apply(addProp({ kind: 'plank', position: { x: 300, y: 300 } }));
    await bench.settled();
    expect(bench.find('li .box').ariaLabel).to.equal('Done');
    await expectAccessible();
  });

  it('offers the child only its own tools, things and cards', async () => {
    const toolbox = { tools: ['things'], props: ['plank', 'fan'], actions: ['jump'] };
    const stage = await Bench.around(new Editor(copyOf(starter({ toolbox })), simulator));
    const labels = (host) => deepAll(stage.find(host).shadowRoot, 'sm-button').map((b) => b.label);
    expect(labels('sm-tool-rail').slice(1)).to.deep.equal(['Things', 'Erase']);
    await stage.press('Things');
    expect(labels('sm-tray')).to.deep.equal(['Plank', 'Fan']);
    await stage.press('Direct');
    expect(labels('sm-action-rail')).to.deep.equal(['Jump']);
    expect([...stage.buttons('Act it out'), ...stage.buttons('Scenes')]).to.deep.equal([]);
    stage.app.remove();
  });
});
