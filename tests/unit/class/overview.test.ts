import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { newStory } from '../../../src/scene/new-scene.ts';
import { describe } from '../../../src/scene/task/describe.ts';
import { csvFile } from '../../../src/share/files/csv.ts';

const position = { x: 0, y: 0 };
const card = (id, type = 'jump', more = {}) => ({ id, type, ...more });

function story({ pip = [], zoe = [], ...more } = {}) {
  const base = newStory();
  const [scene] = base.scenes;
  const stickmen = [pip, zoe].map((queue, index) => ({
    ...scene.stickmen[0],
    id: 50 + index,
    queue,
  }));
  return { ...base, scenes: [{ ...scene, stickmen, ...more }] };
}

const rule = (trigger, more = {}) => ({
  id: 70,
  trigger: { type: trigger },
  actions: [{ id: 71, type: 'jump', target_id: 50, params: {} }],
  ...more,
});

test.each([
  ['one card each', { pip: [card(1)], zoe: [card(2)] }, []],
  ['two cards in a row', { pip: [card(1), card(2)] }, ['order']],
  ['two at the same time', { pip: [card(1)], zoe: [card(2, 'jump', { with_id: 1 })] }, []],
  [
    'one after another’s',
    { pip: [card(1)], zoe: [card(2, 'jump', { after_id: 1 })] },
    ['order', 'turns'],
  ],
  ['a repeat', { pip: [card(1), card(2, 'repeat')] }, ['order', 'repeat']],
  ['a rule', { rules: [rule('tapped')] }, ['rules']],
  ['a rule that is off', { rules: [rule('message', { enabled: false })] }, []],
  ['a rule on a message', { rules: [rule('message')] }, ['rules', 'messages']],
  ['a Send', { pip: [card(1, 'send_message')] }, ['messages']],
  ['a conveyor', { props: [{ id: 9, kind: 'conveyor', position }] }, ['machines']],
  ['a stopwatch', { props: [{ id: 9, kind: 'stopwatch', position }] }, []],
])('the ideas in %s', (_, made, ideas) => {
  expect(describe(story(made), story()).ideas).toEqual(ideas);
  expect(describe(story(made), story(made)).ideas).toEqual([]);
});

test('what is added is not hidden by what is taken away, and moving adds nothing', () => {
  const prop = (id, kind, x = 0) => ({ id, kind, position: { x, y: 0 } });
  const starter = story({
    pip: [card(1), card(2), card(3)],
    props: [prop(8, 'ball'), prop(9, 'ball')],
  });
  const made = story({ pip: [card(1), card(3)], props: [prop(8, 'ball', 99), prop(9, 'plank')] });
  const { added, ideas } = describe(made, starter);
  expect(Object.entries(added).filter(([, count]) => count > 0)).toEqual([['things', 1]]);
  expect(ideas).toEqual([]);
});

const cellsIn = async (file: File, delimiter = ',') =>
  Papa.parse(await file.text(), { delimiter, skipEmptyLines: true }).data;

test('text that a spreadsheet would work out or convert is marked as text', async () => {
  const risky = [
    '=1+1',
    '+x',
    '-x',
    '@SUM(A1)',
    ' =A1',
    '＝1',
    '\t1',
    '=a\nb',
    '007',
    '1/2',
    '1e5',
    '3:15 pm',
    '$5',
    'TRUE',
  ];
  const [cells] = await cellsIn(csvFile('x', [risky], 'en'));
  expect(cells).toEqual(risky.map((text) => `'${text}`));
});

test.each([
  ['en-GB', ','],
  ['de', ';'],
])('other text comes through whole, in %s', async (locale, delimiter) => {
  const plain = ['O’Neil, "Jo"; Jr', 'two\nlines', 'ليلى', '小明 🐉', '3 bears', 'a=b', ''];
  const file = csvFile('4B: ramps', [[...plain, 12]], locale);
  expect(await cellsIn(file, delimiter)).toEqual([[...plain, '12']]);
  expect([...new Uint8Array(await file.arrayBuffer()).slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(file.name).toBe('4B ramps.csv');
});
