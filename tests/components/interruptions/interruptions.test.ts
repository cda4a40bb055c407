/** Only a draft's own Cancel may discard it. Everything else on the screen is tried at every step. */
import { setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../../components/paint/draw-tiles.ts';
import { keepDrafts } from '../../../src/app/keeping/drafts.ts';
import { ActOut } from '../../../src/editor/act-out/act-out.ts';
import { addProp } from '../../../src/scene/commands/things.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { CRATE, PIP, TestEditor } from '../../support/test-editor.ts';
import { Bench } from '../direct-bench.ts';
import { draftsFor } from './drafts.ts';

const LANDSCAPE = { width: 1180, height: 820 };
const SEED = 20_260;
let drawn = SEED;
const random = (below) => (drawn = (drawn * 48_271) % 2_147_483_647) % below;

const [first, second] = [newScene(), newScene()];
const line = { id: 20, type: 'speak', text: 'Hello', duration: 1 };
const rule = {
  id: 30,
  trigger: { type: 'tapped', source_id: PIP, params: {} },
  actions: [{ id: 31, type: 'ragdoll', target_id: PIP, params: {} }],
};
const zoe = { ...first.stickmen[0], id: 3, name: 'Zoë', position: { x: 1700, y: 896 } };
const stickmen = [{ ...first.stickmen[0], queue: [line] }, zoe];
const STORY = {
  name: 'Test',
  recordings: {},
  scenes: [
    { ...first, key: 1, stickmen, props: [CRATE], rules: [rule] },
    { ...second, key: 2 },
  ],
};

/** The parts of a story that differ, by name. */
function changesBetween(before, after) {
  const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
  const inList = (noun, old, now) => [
    ...old
      .filter((each) =>
        differ(
          each,
          now.find(({ id }) => id === each.id),
        ),
      )
      .map(({ id }) => `${noun} ${id}`),
    ...(now.length > old.length ? [`${noun}s added`] : []),
  ];
  const partsOf = ({ scenes: [{ stickmen, props, rules, engine: _, ...scene }, ...others] }) => ({
    figure: stickmen.map(({ queue: _, ...figure }) => figure),
    card: stickmen.flatMap(({ queue }) => queue),
    prop: props,
    rule: rules,
    scene,
    others,
  });
  const [old, now] = [partsOf(before), partsOf(after)];
  return [
    ...['figure', 'card', 'prop', 'rule'].flatMap((noun) => inList(noun, old[noun], now[noun])),
    ...['scene', 'others'].filter((part) => differ(old[part], now[part])),
    ...(differ(before.recordings, after.recordings) ? ['voices'] : []),
  ];
}

/** Lit redraws in microtasks, so one task later the screen is whole, with no wait for a frame. */
const redrawn = () => scheduler.yield();

/** One opening of the app. The disk holds only what has been written to it. */
class Sitting {
  editor = new TestEditor();

  constructor(disk = []) {
    this.disk = new Map(disk);
    const attachments = {
      of: async () => new Map(this.disk),
      put: async (_, name, value) => this.disk.set(name, structuredClone(value)),
    };
    this.takenUp = keepDrafts(this.editor, { storyId: 'story', ensureStored() {}, attachments });
  }

  /** The page dies with no goodbye, and starts again. */
  async reloaded() {
    const next = new Sitting(this.disk);
    next.editor.open(structuredClone(this.editor.story));
    await next.takenUp();
    return next;
  }

  /** Gives the work that the steps made. */
  async make({ mode, steps }, count) {
    this.editor.drafts.clear();
    this.disk.clear();
    this.editor.open(STORY);
    // An earlier edit, which no Undo inside a draft may take back.
    this.editor.apply(addProp({ kind: 'ball', position: { x: 200, y: 300 } }));
    this.editor.setMode(mode);
    this.before = this.editor.story;
    const work = steps.slice(0, count).flatMap((step) => step(this.editor) ?? []);
    await this.takenUp();
    await redrawn();
    return work;
  }

  /** What is missing from the story and from the drafts as they are stored. */
  lostOf(work) {
    const text = JSON.stringify([this.editor.story, [...this.disk]]);
    return work.filter((part) => !(typeof part === 'string' ? text.includes(part) : part(text)));
  }
}

const sitting = new Sitting();
const { editor } = sitting;
editor.actOut = new ActOut(editor, () => undefined);

const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();

/** A draft's own panel is left out: its buttons are meant to change it. */
function buttonsIn(root) {
  return [...root.querySelectorAll('*')].flatMap((element) => {
    if (element.closest('sm-action-editor, sm-rule-editor')) return [];
    if (element.shadowRoot) return buttonsIn(element.shadowRoot);
    return element.matches('button:enabled') ? [element] : [];
  });
}

const isShown = (button) => button.checkVisibility();

async function press(name) {
  buttonsIn(document)
    .find((button) => nameOf(button) === name && isShown(button))
    ?.click();
  await redrawn();
}

const OFF_SCREEN = {
  'nothing at all': () => undefined,
  'a tap on Zoë': () => editor.errand ?? editor.tap(1700, 800),
  'another scene': () => editor.showScene(1),
  'Play, then Stop': () => (editor.setMode('play'), editor.stop()),
};

/** These act on a pose itself, as its own panel would. */
const isOwn = (name) => name === 'Cancel' || /hand|foot|knee|elbow|Hips|Head/.test(name);

async function interrupt(name) {
  OFF_SCREEN[name]?.();
  await press(name);
}

before(async () => {
  await setViewport(LANDSCAPE);
  const bench = await Bench.around(editor);
  bench.app.addDoor({
    key: 'home',
    side: 'start',
    icon: 'ph:house',
    label: () => 'Home',
    open() {},
  });
});

for (const [kind, draft] of Object.entries(draftsFor(random))) {
  describe(kind, () => {
    /** What a control changes when the draft has been cancelled first. */
    async function changesWithNoDraft(names) {
      await sitting.make(draft, 1);
      editor.drafts.discard();
      editor.errands.end();
      await redrawn();
      for (const name of names) if (!/Undo|Redo/.test(name)) await interrupt(name);
      editor.stop();
      return changesBetween(sitting.before, editor.story);
    }

    async function check(count, names) {
      const work = await sitting.make(draft, count);
      for (const [index, name] of names.entries()) {
        const pressed = names.slice(0, index + 1);
        const seen = pressed.join(', ');
        const wasInDraft = editor.drafts.open !== undefined;
        await interrupt(name);
        if (name === 'Undo' && wasInDraft)
          expect(editor.scene.props[1], seen).to.include({ kind: 'ball' });
        if (name === 'Undo') await press('Redo');
        const reloaded = await sitting.reloaded();
        expect([sitting.lostOf(work), reloaded.lostOf(work)], `lost on ${seen}`).to.eql([[], []]);
        const changes = changesBetween(sitting.before, reloaded.editor.story);
        const strange = changes.filter((change) => !draft.changes.includes(change));
        if (strange.length > 0 && index === names.length - 1)
          expect(await changesWithNoDraft(pressed), seen).to.include.members(strange);
      }
    }

    for (let count = 1; count <= draft.steps.length; count++) {
      it(`outlasts every control at step ${count}, pressed twice or before another, and a reload`, async () => {
        await sitting.make(draft, count);
        const names = [
          ...new Set(buttonsIn(document).filter(isShown).map(nameOf)),
          ...Object.keys(OFF_SCREEN),
        ].filter((name) => !isOwn(name));
        expect(names).to.include.members(['Home', 'Play', 'Edit', 'Direct']);
        for (const name of names) await check(count, [name, name]);
        for (let pair = 0; pair < 4; pair++)
          await check(count, [names[random(names.length)], names[random(names.length)]]);
      });
    }

    it('is discarded by Escape, and leaves the story as it was', async () => {
      const work = await sitting.make(draft, draft.steps.length);
      for (let level = 0; level < 3 && editor.drafts.open; level++) editor.back();
      expect((await sitting.reloaded()).lostOf(work)).to.eql(work);
      expect(changesBetween(sitting.before, editor.story)).to.eql([]);
    });
  });
}
