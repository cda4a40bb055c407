import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { firstTypes } from '../../../src/editor/direct/action-draft.ts';
import { addActedCards } from '../../../src/scene/commands/acted.ts';
import { copyThings, sequelTo } from '../../../src/scene/commands/copying.ts';
import { digTerrain, paintTerrain } from '../../../src/scene/commands/landscape.ts';
import { insertScene, removeScene } from '../../../src/scene/commands/story.ts';
import * as things from '../../../src/scene/commands/things.ts';
import {
  flipThings,
  moveThings,
  scaleThings,
  turnThings,
} from '../../../src/scene/commands/transform.ts';
import { landAt } from '../../../src/scene/geometry/hit.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { thingsOf } from '../../../src/scene/task/locks.ts';
import { BASICS } from '../../../src/scene/task/toolbox.ts';
import { GROUND, PIP } from '../../support/test-editor.ts';
import { BALL, childAt, CRATE, editorOf, locked, refusals, starter } from './rig.ts';

const { terrain, stickmen } = newScene();
const LOCKED_BALL = '🔒 Ball is locked for this task.';
const NOT_IN_TASK = 'That is not part of this task.';
const at = ({ position: { x, y } }) => [x, y];

describe('a locked thing', () => {
  const stage = { props: [locked(BALL), CRATE] };

  it.each([
    ['a tap', (child) => child.tap(...at(BALL))],
    ['a drag', (child) => child.drag(at(BALL), [900, 700], [800, 600])],
    ['the eraser', (child) => child.take({ kind: 'erase' }).tap(...at(BALL))],
    [
      'a scrub',
      (child) => child.take({ kind: 'erase' }).drag([900, 850], [1000, 860], [1100, 850]),
    ],
  ])('answers %s by saying so, and stays', (_, touch) => {
    const child = childAt({}, stage);
    touch(child);
    expect(refusals(child)).toEqual([LOCKED_BALL]);
    expect(child.edit.selection).toEqual([]);
    expect(child.document.canUndo).toBe(false);
  });

  it('is spared by a scrub, which takes the rest as one step', () => {
    const child = childAt({}, stage);
    child.take({ kind: 'erase' }).drag([900, 850], [1100, 850], [1400, 850]);
    expect(child.scene.props).toEqual([locked(BALL)]);
    expect(refusals(child)).toEqual([LOCKED_BALL]);
    expect(child.undoAll()).toBe(1);
  });

  it('is spared by a scrub that digs on into free land', () => {
    const slab = (id, x) => ({
      ...terrain[0],
      id,
      position: { x, y: GROUND },
      size: { x: 640, y: 192 },
    });
    const child = childAt({}, { stickmen: [], terrain: [locked(slab(1, 0)), slab(2, 640)] });
    child.take({ kind: 'erase' }).drag([400, 990], [700, 990], [900, 990]);
    const isLand = (x) => landAt(child.scene, { x, y: 990 }) !== undefined;
    expect([400, 600, 800, 1200].map(isLand)).toEqual([true, true, false, true]);
  });

  it('stays before the code for locks has come', () => {
    const child = childAt({}, stage);
    child.document.guard = undefined;
    child.drag(at(BALL), [900, 700], [800, 600]);
    expect(child.scene.props).toEqual(stage.props);
    expect(refusals(child)).toEqual(['One moment…']);
  });

  it('is left out of several, which move without it', () => {
    const child = childAt({}, stage);
    child.edit.select([BALL.id, CRATE.id]);
    expect(child.edit.selection).toEqual([CRATE.id]);
    child.drag(at(CRATE), [1400, 848], [1500, 848]);
    expect(child.scene.props.map(({ position }) => position.x > 1400)).toEqual([false, true]);
  });

  it('is free on the teacher’s own starter', () => {
    const teacher = editorOf(starter({ toolbox: { tools: [] } }, stage));
    teacher.take({ kind: 'erase' }).tap(...at(BALL));
    expect(teacher.scene.props).toEqual([CRATE]);
  });

  it('keeps its scene, and is free in the child’s own copy of that', () => {
    const child = childAt({}, stage);
    child.applyToStory(insertScene(1, sequelTo(child.scene)));
    expect(child.story.scenes[1].props).toEqual([BALL, CRATE]);
    expect(child.applyToStory(removeScene(0))?.()).toBe(LOCKED_BALL);
    expect(child.applyToStory(removeScene(1))).toBeUndefined();
  });

  it('takes cards if it is a figure', () => {
    const child = childAt({}, { stickmen: stickmen.map(locked) });
    child.setMode('direct');
    child.quickMove(900);
    expect(child.pip.queue).toMatchObject([{ type: 'move_to' }]);
  });

  it('can be tied to, but not untied from another that is locked', () => {
    const child = childAt({}, stage);
    child.apply(things.tieRope(BALL.id, CRATE.id));
    expect(child.scene.ropes).toHaveLength(1);
    const ropes = [{ id: 20, from_id: BALL.id, to_id: CRATE.id }];
    const tied = childAt({}, { props: [BALL, CRATE].map(locked), ropes });
    tied.apply(things.untieRopes([20]));
    expect(refusals(tied)).toEqual([LOCKED_BALL]);
  });

  it('is as it was after any edits, and nothing else becomes locked', () => {
    const ids = fc.subarray([1, PIP, BALL.id, CRATE.id], { minLength: 1 });
    const place = fc.record({
      x: fc.integer({ min: 400, max: 1400 }),
      y: fc.integer({ min: 700, max: 950 }),
    });
    const command = fc.oneof(
      ids.map((some) => moveThings(some, { x: 96, y: -32 })),
      ids.map((some) => turnThings(some, 0.5)),
      ids.map((some) => scaleThings(some, 1.25)),
      ids.map((some) => copyThings(some, { x: 64, y: 0 })),
      ids.map((some) => things.changeProps(some, { locked: undefined })),
      ids.map(flipThings),
      ids.map(things.removeThings),
      place.map(({ x, y }) => digTerrain([{ left: x, top: y, right: x + 128, bottom: y + 128 }])),
      place.map((position) =>
        paintTerrain([{ shape: 'ground', position, size: { x: 128, y: 128 } }]),
      ),
    );
    fc.assert(
      fc.property(ids, fc.array(command, { maxLength: 6 }), (some, commands) => {
        const lock = (list) => list.map((each) => (some.includes(each.id) ? locked(each) : each));
        const child = childAt(
          {},
          { terrain: lock(terrain), stickmen: lock(stickmen), props: lock([BALL, CRATE]) },
        );
        const lockedNow = () => thingsOf(child.scene).filter((each) => each.locked);
        const before = lockedNow();
        for (const each of commands) child.apply(each);
        expect(lockedNow()).toEqual(before);
      }),
      { numRuns: 40 },
    );
  });
});

describe('a task’s toolbox', () => {
  const toolbox = { tools: ['things'], props: ['plank'], actions: ['speak'] };
  const add = (kind) => things.addProp({ kind, position: { x: 800, y: 500 } });
  const block = { shape: 'ground', position: { x: 0, y: 0 }, size: { x: 64, y: 64 } };
  const walk = { id: 0, type: 'move_to', target: { x: 900, y: GROUND }, style: 'walk' };

  it.each([
    ['another thing', add('crate')],
    ['a drawing', add('drawn')],
    ['a copy of the starter’s ball', copyThings([BALL.id], { x: 100, y: 0 })],
    ['a copy of a figure', copyThings([PIP], { x: 100, y: 0 })],
    ['land', paintTerrain([block])],
    ['a rope', things.tieRope(BALL.id, CRATE.id)],
    ['another sky', things.changeScene({ backdrop: 'night' })],
    ['acted cards', addActedCards([{ id: PIP, cards: [walk] }])],
  ])('refuses %s, and shows no ghost of it', (_, command) => {
    const child = childAt({ toolbox }, { props: [BALL, CRATE] });
    child.document.preview(command);
    expect(child.document.shown).toBe(child.scene);
    child.apply(command);
    expect(refusals(child)).toEqual([NOT_IN_TASK]);
    expect(child.document.canUndo).toBe(false);
  });

  it('refuses another card and another scene', () => {
    const child = childAt({ toolbox });
    child.applyToStory(insertScene(1, newScene()));
    child.setMode('direct');
    child.quickMove(900);
    expect(refusals(child)).toEqual([NOT_IN_TASK, NOT_IN_TASK]);
  });

  it('lets the child use what it holds, and move or remove what the starter has', () => {
    const child = childAt({ toolbox }, { props: [BALL, CRATE] });
    for (const command of [
      add('plank'),
      moveThings([BALL.id], { x: 32, y: 0 }),
      things.removeThings([CRATE.id]),
    ])
      child.apply(command);
    expect(child.undoAll()).toBe(3);
  });

  it('lets Act it out make any card, if it holds that', () => {
    const child = childAt({ toolbox: { tools: ['act_out'], actions: [] } });
    child.apply(addActedCards([{ id: PIP, cards: [walk] }]));
    expect(child.pip.queue).toHaveLength(1);
  });

  it('keeps what a check is about', () => {
    const checklist = [{ kind: 'reaches', scene_key: 1, id: BALL.id, other_id: CRATE.id }];
    const child = childAt({ checklist }, { props: [BALL, CRATE] });
    child.apply(things.removeThings([CRATE.id]));
    expect(refusals(child)).toEqual(['Your task needs Crate.']);
  });

  it('keeps fingers off a scene whose goal is on the checklist', () => {
    const checklist = [{ kind: 'reaches', scene_key: 1, id: BALL.id }];
    const child = childAt({ checklist }, { props: [BALL], hands_off: true });
    child.apply(things.changeScene({ hands_off: undefined }));
    expect(refusals(child)).toEqual([NOT_IN_TASK]);
  });

  it('offers what the checklist needs, even with Just the basics', () => {
    const checklist = [{ kind: 'rules' }, { kind: 'action', action: 'kick' }];
    for (const task of [{ checklist }, { checklist, toolbox }]) {
      const child = childAt(task);
      child.basicsOnly = true;
      expect([
        child.allows('rules'),
        child.offersAction('kick'),
        child.offersAction('throw'),
      ]).toEqual([true, true, false]);
    }
  });

  it('puts its own cards on the rail', () => {
    expect(firstTypes(PIP, { actions: ['jump', 'speak'] })).toEqual(['speak', 'jump']);
    expect(firstTypes(PIP, BASICS)).toEqual(firstTypes(PIP));
  });

  it('tells the card Slide from the thing', () => {
    const child = childAt({ toolbox: { props: ['slide'], actions: [] } });
    child.apply(add('slide'));
    expect([child.scene.props.length, child.offersAction('slide')]).toEqual([1, false]);
  });
});
