import { describe, expect, test } from 'vitest';
import { copyThings, copyThingsFrom, sequelTo } from '../../../src/scene/commands/copying.ts';
import { addAction, removeActions, reorderAction } from '../../../src/scene/commands/queue.ts';
import { addRule, removeRule } from '../../../src/scene/commands/rules.ts';
import { changeFigures, removeThings } from '../../../src/scene/commands/things.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { twosome } from '../sim/support/cast.ts';

const TWO = twosome({}, {});
const after = (scene, ...commands) =>
  commands.reduce((now, command) => command.run(now).value, scene);
const card = (type, more = {}) => addAction(1, { id: 0, type, ...more });
const ruleOf = (type, params = {}, trigger = { type: 'tapped', source_id: 2, params: {} }) => ({
  trigger,
  actions: [{ id: 0, type, target_id: 1, params }],
});
const pip = (scene) => scene.stickmen[0];

describe('starting hidden', () => {
  test.each(['appear', 'walk_on'])('follows a first %s card, as it comes and goes', (type) => {
    const late = after(TWO, card('wait', { duration: 1 }), card(type));
    expect(pip(late).hidden).toBe(true);
    expect(pip(after(late, removeActions(1, [pip(late).queue[1].id])))).not.toHaveProperty(
      'hidden',
    );
  });

  test('is not for one who leaves first, until the cards change places', () => {
    const back = after(TWO, card('vanish'), card('appear'));
    expect(pip(back).hidden).toBeUndefined();
    expect(pip(after(back, reorderAction(1, pip(back).queue[0].id))).hidden).toBe(true);
  });

  test('follows a rule that brings it in, however that rule goes', () => {
    const late = after(TWO, addRule(ruleOf('appear')), addRule(ruleOf('vanish')));
    expect(pip(late).hidden).toBe(true);
    expect(pip(after(late, removeRule(late.rules[0].id))).hidden).toBeUndefined();
    expect(pip(after(late, removeThings([2]))).hidden).toBeUndefined();
  });

  test('is not for one who would have to be tapped first', () => {
    const onItself = ruleOf('appear', {}, { type: 'tapped', source_id: 1, params: {} });
    expect(pip(after(TWO, addRule(onItself))).hidden).toBeUndefined();
  });

  test('stays as the child has set it through other edits', () => {
    const set = after(TWO, changeFigures([1], { hidden: true }), card('wait', { duration: 1 }));
    expect(pip(set).hidden).toBe(true);
  });

  test('goes only with a copy that has a way in', () => {
    const [byCard, byRule] = [after(TWO, card('appear')), after(TWO, addRule(ruleOf('appear')))];
    const copied = (scene, command) => after(scene, command).stickmen.at(-1).hidden;
    const aside = { x: 200, y: 0 };
    expect(copied(byCard, copyThings([1], aside))).toBe(true);
    expect(copied(byRule, copyThings([1], aside))).toBeUndefined();
    expect(copied(TWO, copyThingsFrom(byCard, [1], aside))).toBeUndefined();
    expect(pip(sequelTo(byCard)).hidden).toBeUndefined();
  });
});

test('a card that nobody would see is marked', () => {
  const go = card('move_to', { target: { x: 300, y: 0 }, style: 'walk' });
  const scene = after(TWO, card('vanish'), go, card('jump'), card('appear'), card('vanish'), go);
  const marks = pip(scene).queue.map(({ id }) => warningsIn(scene).get(id)?.reason);
  expect(marks).toEqual([undefined, undefined, 'unseen', undefined, undefined, 'unseen']);
});

test('no command makes a figure its own partner', () => {
  expect(after(TWO, card('hug', { other_id: 1 }))).toBe(TWO);
  expect(after(TWO, addRule(ruleOf('hug', { other_id: 1 })))).toBe(TWO);
  expect(pip(after(TWO, card('hug', { other_id: 2 }))).queue).toHaveLength(1);
});
