import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Library } from '../../../src/storage/library.ts';
import { DAY, versionsToDrop } from '../../../src/storage/thinning.ts';
import { keep, onBlankTablet, withBalls } from './shelf-rig.ts';

onBlankTablet();

/**
 * Thins after every edit, as saving does. Each edit is a pause in ms and the things in each scene.
 * Gives those of each version that is left.
 */
function historyAfter(edits, size = 5000) {
  let [keys, now] = [[], 0];
  const censuses = new Map();
  for (const [pause, ...scenes] of edits) {
    keys.push(['story', (now += pause), size]);
    censuses.set(now, new Map(scenes.map((things, index) => [`${index}`, things])));
    const dropped = versionsToDrop(keys, ([, at]) => censuses.get(at));
    keys = keys.filter((key) => !dropped.includes(key));
  }
  return keys.map(([, at]) => [...censuses.get(at).values()]);
}

const repeat = (count, edit) => Array.from({ length: count }, (_, index) => edit(index));

test('any history keeps its first version and its last three versions', () => {
  const edit = fc.tuple(fc.integer({ min: 1, max: DAY }), fc.nat(50), fc.nat(50));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 3, maxLength: 80 }), (edits) => {
      const [history, states] = [historyAfter(edits), edits.map((each) => each.slice(1))];
      expect([history[0], history.slice(-3)]).toEqual([states[0], states.slice(-3)]);
    }),
    { seed: 6 },
  );
});

test('a school year of daily lessons leaves under 100 versions', () => {
  const lesson = (day) => repeat(30, (edit) => [edit ? 60_000 : DAY, day + (edit % 7)]);
  expect(historyAfter(repeat(200, lesson).flat()).length).toBeLessThan(100);
});

test.each([
  ['at once', [[1000, 0, 50]]],
  ['piece by piece', repeat(20, (step) => [1000, 19 - step, 50])],
  [
    'with second thoughts',
    repeat(18, (step) => [
      [1000, 18 - step, 50],
      [1000, 19 - step, 50],
    ]).flat(),
  ],
  ['over weeks, while another scene grew', repeat(20, (step) => [DAY, 19 - step, 52 + 2 * step])],
])('a scene cleared %s is still there after much more was built and changed', (_how, clearing) => {
  const edits = [
    ...repeat(21, (step) => [1000, step, 50]),
    ...clearing,
    ...repeat(200, (step) => [1000, 0, 100 + step - (step % 3) * 2]),
    ...repeat(5, () => [3 * DAY, 0, 400]),
  ];
  expect(historyAfter(edits)).toContainEqual([20, 50]);
});

test.each([
  ['a smaller scene was built where a large one had been', [100, 5, 20, 30, 20, 10, 0], 30],
  ['a few things had gone long before the rest', [30, 28, 28, 28, 0], 28],
])('when %s, both are still there', (_what, things, later) => {
  const edits = [
    [1000, 0, 0],
    ...things.map((count, index) => [1000, count, index]),
    ...repeat(100, (step) => [1000, 0, 200 + step - (step % 3) * 2]),
    ...repeat(5, () => [3 * DAY, 0, 400]),
  ];
  const history = historyAfter(edits);
  expect(history).toContainEqual([things[0], 0]);
  expect(history).toContainEqual([later, things.lastIndexOf(later)]);
});

test('a huge story keeps 8 MB of history and its first version', () => {
  expect(
    historyAfter(
      repeat(100, () => [60_000, 1]),
      1_000_000,
    ),
  ).toHaveLength(9);
});

const withScenes = (...scenes) => ({
  ...withBalls(0),
  scenes: scenes.map((scene, index) => ({ ...scene, key: index + 1 })),
});
const balls = (count) => withBalls(count).scenes[0];
const land = (pieces, height) => ({
  ...balls(0),
  terrain: repeat(pieces, (index) => ({
    id: 100 + index,
    shape: 'ground',
    position: { x: (index * 1200) / pieces, y: 800 },
    size: { x: 1200 / pieces, y: height },
  })),
});
const OTHERS = [balls(12), balls(12), balls(12)];

test.each([
  ['a scene of four is cleared', balls(12), [balls(0)]],
  ['a scene of four is removed', balls(12), []],
  ['land is dug away, which makes the file larger', land(1, 400), [land(40, 100)]],
])('when %s, the built version outlasts the next days’ work', async (_what, built, cleared) => {
  const states = [{ ...built, props: [] }, { ...built, props: [], name: 'Soon' }, built].map(
    (scene) => withScenes(...OTHERS, scene),
  );
  const grown = (count) => withScenes(balls(count), balls(12), balls(12), ...cleared);
  const { id } = await keep(new Library(), 'a', ...states, grown(12), grown(40));
  for (const count of [41, 42]) {
    vi.advanceTimersByTime(DAY);
    const library = new Library();
    const { handle } = await library.open(id);
    for (const more of [0, 10, 20]) {
      library.change(handle, grown(count + more));
      await library.saver.flush();
    }
  }
  const library = new Library();
  const past = await Promise.all((await library.moments(id)).map((at) => library.asItWas(id, at)));
  expect(past).toContainEqual(states[2]);
  expect(past).not.toContainEqual(states[1]);
});
