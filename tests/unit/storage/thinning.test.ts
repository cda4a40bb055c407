import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, versionsToDrop } from '../../../src/storage/thinning.ts';

/** Thins after every edit, as saving does. Each edit is a pause in ms and the story's new size. */
function historyAfter(edits) {
  let [keys, now] = [[], 0];
  for (const [pause, size] of edits) {
    keys.push(['story', (now += pause), size]);
    const dropped = versionsToDrop(keys);
    keys = keys.filter((key) => !dropped.includes(key));
  }
  return keys;
}

const repeat = (count, edit) => Array.from({ length: count }, (_, index) => edit(index));

test('any history keeps its first version and its last three versions', () => {
  const edit = fc.tuple(fc.integer({ min: 1, max: DAY }), fc.integer({ min: 1, max: 9e6 }));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 3, maxLength: 80 }), (edits) => {
      const sizes = historyAfter(edits).map((key) => key[2]);
      expect(sizes[0]).toBe(edits[0][1]);
      expect(sizes.slice(-3)).toEqual(edits.slice(-3).map(([, size]) => size));
    }),
    { seed: 6 },
  );
});

test('a school year of daily lessons leaves under 100 versions', () => {
  const lesson = (day) => repeat(60, (edit) => [edit ? 30_000 : DAY, 5000 + day * 10 + (edit % 7)]);
  expect(historyAfter(repeat(200, lesson).flat()).length).toBeLessThan(100);
});

test('a stage cleared piece by piece is still there after a bigger one was built the same day', () => {
  const edits = [
    ...repeat(50, (step) => [1000, 1000 + step * 100]),
    ...repeat(49, (step) => [1000, 5800 - step * 100]),
    ...repeat(200, (step) => [1000, 1001 + step * 100]),
    ...repeat(5, () => [3 * DAY, 30_000]),
  ];
  expect(historyAfter(edits).map((key) => key[2])).toContain(5900);
});

test('a huge story keeps 8 MB of history and its first version', () => {
  expect(historyAfter(repeat(100, () => [60_000, 1_000_000]))).toHaveLength(9);
});
