import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PROPS } from '../../../src/scene/props.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { after, at, BO, by, figure, OTHER, PIP, play, say, stage } from './stage.ts';
import { THING, wait, when } from './stage.ts';
import { howMany } from '../sim/support/scenes.ts';

const send = (colour) => ({ type: 'send_message', colour });
const waitFor = (colour) => ({ type: 'wait_for_message', colour, remember: true });
const [RED, FOR_RED, REPEAT] = [send('red'), waitFor('red'), { type: 'repeat' }];
const onMessage = (colour, ...actions) => when('message', undefined, { colour }, ...actions);
const onTap = (...actions) => when('tapped', PIP, {}, ...actions);
const byNobody = (action) => by(undefined, action);

const sceneOf = (pip, bo = [], rules = [], more = {}) =>
  stage({ stickmen: [figure(PIP, 300, pip), figure(BO, 900, bo)], rules, ...more });

/** Such as "Pip 1 no_sender", or "rule 0 when no_sender". */
function marks(scene) {
  const places = [
    ...scene.stickmen.flatMap(({ id, queue }) =>
      queue.map((card, index) => [card.id, `${id === PIP ? 'Pip' : 'Bo'} ${index}`]),
    ),
    ...scene.rules.flatMap(({ id, actions }, rule) => [
      [id, `rule ${rule} when`],
      ...actions.map((action, index) => [action.id, `rule ${rule} ${index}`]),
    ]),
  ];
  const warnings = warningsIn(scene);
  return places.flatMap(([id, place]) =>
    warnings.has(id) ? [`${place} ${warnings.get(id).reason}`] : [],
  );
}

describe('what comes after Go to scene', () => {
  const GO = { type: 'go_to_scene', scene_key: 2 };
  const mended = (scene) => [...warningsIn(scene).values()][0].mend.command.run(scene).value;
  const types = (list) => list.map(({ type }) => type);

  it('is marked in a queue, and mended without passing Repeat', () => {
    const scene = sceneOf([say('A'), GO, say('B'), REPEAT]);
    expect(marks(scene)).toEqual(['Pip 2 after_leaving']);
    expect(types(mended(scene).stickmen[0].queue)).toEqual(['speak', 'speak', GO.type, 'repeat']);
    expect(marks(mended(scene))).toEqual([]);
  });

  it('is marked in a rule, and mended', () => {
    const scene = sceneOf([], [], [onTap(byNobody(GO), by(PIP, say('Bye')))]);
    expect(marks(scene)).toEqual(['rule 0 1 after_leaving']);
    expect(types(mended(scene).rules[0].actions)).toEqual(['speak', GO.type]);
  });

  it('has no mend if it is another Go to scene', () => {
    const warnings = warningsIn(sceneOf([GO, { ...GO, scene_key: 3 }]));
    expect([...warnings.values()]).toEqual([{ reason: 'after_leaving' }]);
  });
});

describe('a wait that can never end is marked', () => {
  it.each([
    ['with no Send', [[say('A'), FOR_RED]], ['Pip 1 no_sender']],
    ['with a Send of another colour', [[FOR_RED], [send('blue')]], ['Pip 0 no_sender']],
    ['with only its own', [[RED, FOR_RED]], ['Pip 1 own_message']],
    ['with too few', [[FOR_RED, FOR_RED], [RED]], ['Pip 1 too_few']],
    ['with one timer', [[FOR_RED, FOR_RED], [], [after(1, byNobody(RED))]], ['Pip 1 too_few']],
    [
      'with a Send after Repeat',
      [[FOR_RED], [wait(1), REPEAT, RED]],
      ['Pip 0 never_sent', 'Bo 2 after_repeat'],
    ],
    [
      'where two wait for each other',
      [
        [FOR_RED, send('blue'), FOR_RED],
        [waitFor('blue'), RED],
      ],
      ['Pip 0 never_sent', 'Bo 0 never_sent'],
    ],
    [
      'with a rule that is off',
      [[FOR_RED], [], [{ ...onTap(byNobody(RED)), enabled: false }]],
      ['Pip 0 never_sent'],
    ],
    [
      'with a rule that is never called',
      [[FOR_RED], [], [onMessage('blue', byNobody(RED))]],
      ['Pip 0 never_sent', 'rule 0 when no_sender'],
    ],
    ['in a rule', [[], [], [onTap(by(BO, say('A')), by(BO, FOR_RED))]], ['rule 0 1 no_sender']],
  ])('%s', (_, lists, expected) => expect(marks(sceneOf(...lists))).toEqual(expected));

  it.each([
    ['a Send', [[FOR_RED], [wait(3600), RED]]],
    [
      'a Send that repeats',
      [
        [FOR_RED, FOR_RED, FOR_RED],
        [RED, REPEAT],
      ],
    ],
    ['taps', [[FOR_RED, FOR_RED], [], [onTap(byNobody(RED))]]],
    ['a rule that passes it on', [[send('blue'), FOR_RED], [], [onMessage('blue', byNobody(RED))]]],
    [
      'turns taken',
      [
        [FOR_RED, send('blue'), FOR_RED],
        [RED, waitFor('blue'), RED],
      ],
    ],
  ])('but not with %s', (_, lists) => expect(marks(sceneOf(...lists))).toEqual([]));

  it('and a Send behind it counts only if a rule can call the figure away', () => {
    const lists = [[FOR_RED], [waitFor('blue'), RED]];
    expect(marks(sceneOf(...lists))).toEqual(['Pip 0 never_sent', 'Bo 0 no_sender']);
    expect(marks(sceneOf(...lists, [onTap(by(BO, wait(1)))]))).toEqual(['Bo 0 no_sender']);
  });

  it('exactly where a figure is left standing in Play', () => {
    const colour = fc.constantFrom('red', 'blue');
    const queue = fc.array(fc.oneof(colour.map(send), colour.map(waitFor)), { maxLength: 5 });
    const property = fc.property(queue, queue, queue, (...queues) => {
      const ids = [PIP, BO, OTHER];
      const scene = stage({ stickmen: ids.map((id, nth) => figure(id, 300 * nth, queues[nth])) });
      const { last } = play(scene, 0.4);
      for (const { id, queue } of scene.stickmen) {
        const marked = queue.findIndex((card) => warningsIn(scene).has(card.id));
        expect(marked).toBe(last(id).busy ? last(id).queueIndex : -1);
      }
    });
    fc.assert(property, { seed: 2026, numRuns: howMany(20, 60) });
  });
});

it.each([
  [[wait(1), REPEAT, say('A'), FOR_RED], 'wait speak wait_for_message repeat'],
  [[wait(1), REPEAT, say('A'), REPEAT], 'wait speak repeat'],
])('every card after Repeat is marked, and one tap mends them (%#)', (queue, mended) => {
  const scene = sceneOf(queue, [RED]);
  expect(marks(scene)).toEqual(['Pip 2 after_repeat', 'Pip 3 after_repeat']);
  const { value } = warningsIn(scene).get(scene.stickmen[0].queue[2].id).mend.command.run(scene);
  expect(value.stickmen[0].queue.map(({ type }) => type).join(' ')).toBe(mended);
  expect(marks(value)).toEqual([]);
});

it.each([
  ['trampoline', {}, false],
  ['tree', {}, false],
  ['ball', {}, true],
  ['crate', { pinned: true }, true],
  ['crate', { hidden: true }, true],
])('Launch on a %s %j is marked only if it stays put', (kind, more, flies) => {
  const prop = { id: THING, kind, position: at(600, 896 - PROPS[kind].size.y / 2), ...more };
  const rule = after(0.1, by(THING, { type: 'launch', target: at(600, 100) }));
  const scene = sceneOf([], [], [rule], { props: [prop] });
  expect(play(scene, 0.5).last(THING).position.y < prop.position.y - 100).toBe(flies);
  expect(marks(scene)).toEqual(flies ? [] : ['rule 0 0 cannot_fly']);
});

it('the parts of a game are marked in a scene that is none, unless their rule is off', () => {
  const rule = when('knocked_out', BO, {}, byNobody({ type: 'win' }));
  expect(marks(sceneOf([], [], [rule]))).toEqual(['rule 0 when no_game', 'rule 0 0 no_game']);
  expect(marks(sceneOf([], [], [{ ...rule, enabled: false }]))).toEqual([]);
  const stickmen = [figure(PIP, 300, [], { part: 'hero' }), figure(BO, 900)];
  expect(marks(stage({ stickmen, rules: [rule] }))).toEqual([]);
});
