import { describe, expect, it } from 'vitest';
import { addAction, replaceAction } from '../../../src/scene/commands/queue.ts';
import { addRule, replaceRule, switchRule } from '../../../src/scene/commands/rules.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { after, BO, by, figure, OTHER, PIP, play, say, stage, wait, walk } from './stage.ts';

const RED = { type: 'send_message', colour: 'red' };
const FORGETFUL = { type: 'wait_for_message', colour: 'red' };
const MINDFUL = { ...FORGETFUL, remember: true };

function heard(pip, bo, more = []) {
  const scene = stage({ stickmen: [figure(PIP, 300, pip), figure(BO, 900, bo), ...more] });
  return play(scene, 4)
    .all('speech_started')
    .map(({ text, tick }) => `${text}@${tick}`);
}

describe('a Wait for that remembers', () => {
  it('counts a message that came too soon, as one that does not never does', () => {
    expect(heard([RED], [wait(1), MINDFUL, say('A')])).toEqual(['A@61']);
    expect(heard([RED], [wait(1), FORGETFUL, say('A')])).toEqual([]);
  });

  it('uses each message once', () => {
    const thrice = [wait(1), MINDFUL, say('A'), MINDFUL, say('B'), MINDFUL, say('C')];
    expect(heard([RED, RED], thrice)).toEqual(['A@61', 'B@121']);
    expect(heard([wait(0.5), RED], [FORGETFUL, say('A'), MINDFUL, say('B')])).toEqual(['A@32']);
  });

  it('leaves the message for the other figures', () => {
    const third = figure(OTHER, 1500, [wait(2), MINDFUL, say('B')]);
    expect(heard([RED], [MINDFUL, say('A')], [third])).toEqual(['A@2', 'B@121']);
  });

  it('is not ended by its own message, or by another colour', () => {
    expect(heard([{ ...RED, colour: 'blue' }], [RED, wait(1), MINDFUL, say('A')])).toEqual([]);
  });
});

describe('editing', () => {
  const old = stage({
    stickmen: [figure(PIP, 300, [FORGETFUL, walk(0)])],
    rules: [after(1, by(PIP, FORGETFUL))],
  });
  const [[card, move], [rule]] = [old.stickmen[0].queue, old.rules];
  const saved = (command) => readFile(Buffer.from(writeScene(command.run(old).value))).value.scene;
  const remembers = ({ stickmen }) => stickmen[0].queue.map(({ remember }) => remember);

  it('makes new and changed waits remember, and leaves the others', () => {
    expect(remembers(saved(addAction(PIP, card)))).toEqual([undefined, undefined, true]);
    expect(remembers(saved(replaceAction(PIP, card)))).toEqual([true, undefined]);
    expect(remembers(saved(replaceAction(PIP, move)))).toEqual([undefined, undefined]);
  });

  it('puts new and changed rules in order, but not one that is only switched', () => {
    const renewed = { in_order: true, actions: [{ params: { remember: true } }] };
    expect(saved(addRule(rule)).rules).toEqual([rule, expect.anything()]);
    expect(saved(addRule(rule)).rules[1]).toMatchObject(renewed);
    expect(saved(replaceRule(rule)).rules).toMatchObject([renewed]);
    expect(saved(switchRule(rule.id, true)).rules).toEqual([rule]);
  });

  it('refuses a file in which either field is no yes or no', () => {
    expect(() => stage({ rules: [{ ...after(1), in_order: 'yes' }] })).toThrow('rules[0].in_order');
    expect(() => stage({ stickmen: [figure(PIP, 0, [{ ...FORGETFUL, remember: 1 }])] })).toThrow(
      'queue[0].remember',
    );
  });
});
