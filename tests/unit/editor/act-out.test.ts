import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { ActOut } from '../../../src/editor/act-out/act-out.ts';
import { placeDeeds } from '../../../src/editor/act-out/deed-places.ts';
import { likelierSpeaker } from '../../../src/editor/act-out/speaker.ts';
import { changeFigures, removeThings } from '../../../src/scene/commands/things.ts';
import { holds } from '../../../src/maths/box.ts';
import { toScreen, toWorld } from '../../../src/maths/view.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { CRATE, GROUND, PIP, TestEditor } from '../../support/test-editor.ts';

const [ZOE, HIP, COUNT] = [3, GROUND - 150, 2.5];
const [pip] = newScene().stickmen;
const PAIR = {
  stickmen: [pip, { ...pip, id: ZOE, name: 'Zoë', position: { x: 1500, y: GROUND } }],
};
const VOICE = { mime: 'audio/wav', data: '', seconds: 1 };

/** A microphone whose clock is the scene's. `say` is a line of the second that has just gone. */
function stage(scene = {}, answer = (microphone) => Promise.resolve(microphone)) {
  const editor = new TestEditor(scene);
  const seconds = () => (editor.actOut.live?.led.tick ?? 0) / 60;
  const heard = [];
  const microphone = {
    seconds,
    lost: false,
    closed: false,
    openness: () => 0,
    isLost: () => microphone.lost,
    beginHere: () => undefined,
    cut: () => heard.splice(0),
    close: () => (microphone.closed = true),
  };
  const actOut = (editor.actOut = new ActOut(editor, () => answer(microphone)));
  editor.direct.forecast.follow();
  editor.setMode('direct');
  return {
    editor,
    actOut,
    microphone,
    say: () => heard.push({ at: seconds() - 1, seconds: 1, isOver: true, recording: () => VOICE }),
    cards: (index = 0) =>
      editor.scene.stickmen[index].queue.map((card) => card.gesture ?? card.type),
    async begin() {
      actOut.begin();
      await setImmediate();
      editor.perform(COUNT);
    },
    async done(end = () => actOut.done()) {
      end();
      await setImmediate();
    },
  };
}

describe('Act it out', () => {
  it('makes cards and voices as one undo step, and gives the microphone back', async () => {
    const { editor, begin, done, say, cards, microphone } = stage();
    await begin();
    editor.tap(900, HIP).perform(4.5);
    say();
    await done();
    expect(cards().filter((type) => type !== 'wait')).toEqual(['move_to', 'speak']);
    expect(Math.abs(editor.pip.queue[0].target.x - 900)).toBeLessThan(32);
    expect(Object.values(editor.story.recordings)).toEqual([VOICE]);
    expect(microphone.closed).toBe(true);
    const { story } = editor;
    expect(editor.undoAll()).toBe(1);
    expect(cards()).toEqual([]);
    editor.redo();
    expect(editor.story).toBe(story);
  });

  it.each([
    ['Play', (editor) => editor.setMode('play')],
    ['Home', (editor) => editor.leave()],
    ['another scene', (editor) => editor.showScene(0)],
  ])('keeps the walk and the voice through %s, with a finger still down', async (_, interrupt) => {
    const { editor, begin, done, say, cards, microphone } = stage();
    await begin();
    editor.down(900, HIP).perform(1.5);
    say();
    await done(() => interrupt(editor));
    expect(cards()).toEqual(expect.arrayContaining(['move_to', 'speak']));
    expect((editor.playback ?? editor).scene).toBe(editor.scene);
    expect([microphone.closed, editor.drafts.kept]).toEqual([true, { putBy: [] }]);
  });

  it('adds nothing when it is cancelled or empty, and tells only of the empty one', async () => {
    const { editor, actOut, begin, done } = stage();
    const told = [];
    actOut.ended.listen((count) => told.push(count));
    await begin();
    editor.tap(900, HIP).perform(1);
    await done(() => editor.back());
    await begin();
    await done();
    expect([editor.canUndo, told, editor.drafts.kept]).toEqual([false, [0], { putBy: [] }]);
  });

  it('takes back its last step with Undo, and brings it again with Redo', async () => {
    const { editor, actOut, begin, done, cards } = stage();
    const x = () => editor.frame.figures[0].position.x;
    await begin();
    editor.tap(800, HIP).perform(3).tap(300, HIP).perform(4);
    actOut.live.ask(PIP, 'dance');
    editor.perform(1).undo();
    editor.perform(0.1).undo();
    expect(editor.perform(3).canRedo).toBe(true);
    expect(Math.abs(x() - 800)).toBeLessThan(32);
    editor.redo();
    expect(Math.abs((editor.perform(4), x()) - 300)).toBeLessThan(32);
    await done();
    expect(cards().filter((type) => type !== 'wait')).toEqual(['move_to', 'move_to']);
  });

  it('acts the next figure while the first plays, and goes on from a figure’s own cards', async () => {
    const { editor, actOut, begin, done, cards } = stage(PAIR);
    await begin();
    editor.tap(900, HIP).perform(3);
    await done();
    await begin();
    editor.tap(1250, HIP).perform(3);
    expect(editor.frame.figures.map(({ position }) => Math.round(position.x / 50))).toEqual([
      18, 25,
    ]);
    await done();
    expect([cards(0), cards(1)]).toEqual([['move_to'], ['move_to']]);
    editor.direct.chooseRow(PIP);
    await begin();
    expect(Math.abs(actOut.live.figure(PIP).position.x - 900)).toBeLessThan(32);
  });

  it('refuses a figure whose cards never end', () => {
    const queue = [
      { id: 8, type: 'wait', duration: 1 },
      { id: 9, type: 'repeat' },
    ];
    const { editor, actOut } = stage({ stickmen: [{ ...pip, queue }] });
    actOut.begin();
    expect([actOut.live, editor.told[0].kind]).toEqual([undefined, 'refused']);
  });

  it.each([
    [{ hidden: true }, false],
    [{ queue: [{ id: 8, type: 'vanish' }] }, false],
    [{ hidden: true, queue: [{ id: 8, type: 'appear' }] }, true],
  ])('leads a figure only if it will be seen: %j', (changes, isLed) => {
    const { editor, actOut } = stage({ stickmen: [{ ...pip, ...changes }] });
    actOut.begin();
    expect([actOut.live !== undefined, editor.told.length]).toEqual([isLed, isLed ? 0 : 1]);
  });

  it('ends where a card sends the story to another scene', async () => {
    const queue = [
      { id: 8, type: 'wait', duration: 1 },
      { id: 9, type: 'go_to_scene', scene_key: 2 },
    ];
    const { editor, actOut, begin, done, cards } = stage({
      stickmen: [pip, { ...PAIR.stickmen[1], queue }],
    });
    await begin();
    await done(() => editor.tap(900, HIP).perform(1.5));
    expect([actOut.live, editor.told.length]).toEqual([undefined, 1]);
    expect(cards()).toContain('move_to');
  });

  it('leads a figure up to one that is playing its own cards, and does not take that one', async () => {
    const queue = [{ id: 8, type: 'wait', duration: 9 }];
    const { editor, actOut, begin } = stage({ stickmen: [pip, { ...PAIR.stickmen[1], queue }] });
    await begin();
    editor.tap(1420, HIP).perform(0.1).tap(1500, HIP);
    expect(actOut.live.inHand).toEqual([PIP]);
  });

  describe('between Done and the cards', () => {
    /** The cards come with the next turn of the event loop. */
    async function justDone(x = 900) {
      const all = stage({ ...PAIR, props: [CRATE] });
      all.editor.apply(changeFigures([PIP], { name: 'Al' }));
      await all.begin();
      all.editor.tap(x, x === CRATE.position.x ? CRATE.position.y : HIP).perform(3.5);
      all.say();
      all.actOut.done();
      return all;
    }

    it('Undo takes back the performance with its voice, and Redo brings it again', async () => {
      const { editor, done, cards } = await justDone();
      await done(() => editor.undo());
      expect([editor.pip.name, cards(), editor.story.recordings]).toEqual(['Al', [], {}]);
      expect(editor.drafts.kept).toEqual({ putBy: [] });
      await done(() => editor.redo());
      expect(cards()).toEqual(expect.arrayContaining(['move_to', 'speak']));
      expect([editor.canRedo, editor.undoAll()]).toEqual([false, 2]);
    });

    it('Play waits for them', async () => {
      const { editor, done } = await justDone();
      editor.setMode('play');
      expect(editor.playback).toBeUndefined();
      await done();
      expect(editor.playback.scene.stickmen[0].queue).not.toEqual([]);
    });

    it('an edit changes nothing of them, but for what it removes', async () => {
      const [plain, edited] = [await justDone(1024), await justDone(1024)];
      edited.editor.apply(removeThings([CRATE.id]));
      await edited.done();
      expect(plain.cards()).toContain('pick_up');
      expect(edited.cards()).toEqual(plain.cards().filter((type) => type !== 'pick_up'));
    });

    it('a figure that is removed gets them when Undo brings it back', async () => {
      const { editor, actOut, done, cards } = await justDone();
      await done(() => editor.apply(removeThings([PIP])));
      expect([actOut.cards.isBusy, editor.story.recordings]).toEqual([false, {}]);
      await done(() => editor.undo());
      expect(cards()).toContain('move_to');
    });
  });

  it('counts without a microphone that is never answered, and gives back one that comes too late', async () => {
    let allow;
    const { editor, actOut, microphone, done } = stage(
      {},
      () => new Promise((yes) => (allow = yes)),
    );
    actOut.begin();
    expect(editor.perform(7).errand.live.count).toBeUndefined();
    expect(editor.perform(4).errand.live.count).toBe(0);
    await done();
    await done(() => allow(microphone));
    expect(microphone.closed).toBe(true);
  });

  it('keeps what a lost microphone heard, and ends by itself when time is up', async () => {
    const { editor, actOut, begin, done, say, cards, microphone } = stage();
    await begin();
    editor.perform(1.5);
    say();
    microphone.lost = true;
    expect(editor.perform(0.1).errand.live.voice.microphone).toBe('absent');
    await done(() => actOut.live.advance(120));
    expect(actOut.live).toBeUndefined();
    expect(cards()).toContain('speak');
  });

  it('holds the stage still under a finger, unless that is at the side', async () => {
    const { editor, begin } = stage();
    await begin();
    const { view } = editor.camera;
    const xAt = (share) => toWorld(view, { x: share * view.size.x, y: 0 }).x;
    editor.down(xAt(0.84), HIP).perform(5);
    expect(editor.camera.view).toBe(view);
    editor.moveTo(xAt(0.95), HIP).perform(4);
    const [{ position }] = editor.frame.figures;
    expect(position.x).toBeGreaterThan(xAt(1));
    expect(toScreen(editor.camera.view, position).x).toBeLessThan(0.95 * view.size.x);
  });
});

it('gives a line to the figure led most, then to the one whose turn it is, then to the last touched', () => {
  const lead = (id, tick, x) => ({ type: 'lead', id, tick, at: { x, y: 0 } });
  const held = [lead(PIP, 1, 0), lead(ZOE, 2, 900)];
  const lifted = [PIP, ZOE].map((id) => ({ type: 'let_go', id, tick: 5 }));
  const speaker = (inputs, lastId) =>
    likelierSpeaker({ inputs, lines: [{ id: lastId }] }, 100, 200);
  expect(speaker([...held, lead(ZOE, 120, 1100), lead(PIP, 130, 10)], ZOE)).toBe(ZOE);
  expect([speaker(held, PIP), speaker(held, ZOE)]).toEqual([ZOE, PIP]);
  expect(speaker([...held, ...lifted], ZOE)).toBe(ZOE);
});

it.each([507, 820, 1180])(
  'on a screen %i wide, buttons stay put but never under a finger',
  (width) => {
    const screen = { x: width, y: 820 };
    const wanted = (x) => [PIP, ZOE].map((id) => ({ id, x, mayFollow: false }));
    let rows = placeDeeds([], wanted(0), [], screen);
    expect(placeDeeds(rows, wanted(width), [{ x: 99, y: 300 }], screen)).toEqual(rows);
    for (let x = 0; x < width; x += 40) {
      const finger = { x, y: 790 };
      rows = placeDeeds(rows, wanted(x), [finger], screen);
      expect(new Set(rows.map(({ box }) => `${box.left} ${box.top}`)).size).toBe(2);
      for (const { box } of rows)
        expect([holds(box, finger), box.left < 0, box.right > width]).toEqual([
          false,
          false,
          false,
        ]);
    }
  },
);
