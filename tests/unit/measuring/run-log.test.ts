import { describe, expect, test } from 'vitest';
import { keepRuns } from '../../../src/app/keeping/runs.ts';
import { RunLog } from '../../../src/editor/play/run-log.ts';
import { changeBackdrop } from '../../../src/scene/commands/backdrop.ts';
import { changeProps } from '../../../src/scene/commands/things.ts';
import { putAtHeight } from '../../../src/scene/measuring/height.ts';
import { localJobs } from '../../../src/sim/jobs/local-jobs.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';

const BALL = { id: 10, kind: 'ball', position: { x: 1100, y: GROUND - 32 - 408 }, trail: true };

/** As a worker: it answers later, when the test lets it. */
function slowJobs() {
  const replies = [];
  const open = (request, hear) => {
    let isOpen = true;
    const channel = localJobs.open(request, (reply) => replies.push(() => isOpen && hear(reply)));
    return { ...channel, close: () => (isOpen = false) };
  };
  const finish = () => {
    while (replies.length > 0) replies.shift()();
  };
  return { isRemote: true, open, finish };
}

function lab(jobs = localJobs, props = [BALL]) {
  const editor = new TestEditor({ props });
  const log = (editor.runs = new RunLog(editor, jobs));
  const test = (seconds) => {
    editor.setMode('play');
    editor.watch(seconds).stop();
  };
  return { editor, log, test, runs: () => log.of(editor.scene) };
}

describe('a run’s row', () => {
  const watched = lab();
  watched.test(8);

  test('has the drop’s height, and comes without Stop', () => {
    const { editor, runs } = lab();
    editor.setMode('play');
    expect(runs()[0].results[0].ending).toBeUndefined();
    editor.watch(8);
    expect(runs()).toEqual(watched.runs());
    expect(runs()).toMatchObject([
      { number: 1, isTouched: false, results: [{ high: expect.closeTo(2, 2), ending: 'rest' }] },
    ]);
  });

  test.each([0, 0.3, 0.7, 2.9, 12])('is the same when Stop is pressed after %d s', (seconds) => {
    const jobs = slowJobs();
    const { test, runs } = lab(jobs);
    test(seconds);
    jobs.finish();
    expect(runs()).toEqual(watched.runs());
  });

  test.each([7, 24, 144])('is the same at %d pictures a second, and on Slow', (rate) => {
    const { editor, runs } = lab();
    editor.setMode('play');
    editor.playback.setSlow(rate === 24);
    for (let picture = 0; picture < 5 * rate; picture++) editor.playback.advance(1 / rate);
    editor.playback.seek(20);
    editor.stop();
    expect(runs()).toEqual(watched.runs());
  });

  test('keeps its place when the next run begins before it is known', () => {
    const jobs = slowJobs();
    const { editor, test, runs } = lab(jobs);
    test(0.1);
    editor.apply(putAtHeight(10, 1));
    test(8);
    jobs.finish();
    expect(runs().map(({ number, results }) => [number, results[0].high.toFixed(2)])).toEqual([
      [1, '2.00'],
      [2, '1.00'],
    ]);
  });

  test('is marked when a finger had a part in it', () => {
    const { editor, test, runs } = lab();
    test(0);
    editor.setMode('play');
    editor.watch(1).playback.input({ type: 'tap', id: 10 });
    editor.watch(0.1).stop();
    expect(runs().map(({ isTouched }) => isTouched)).toEqual([false, true]);
  });

  test('reads nought for a thing that never moves', () => {
    const { test, runs } = lab(localJobs, [{ ...BALL, pinned: true }]);
    test(0);
    expect(runs()[0].results).toMatchObject([{ far: 0, high: 0, seconds: 0, ending: 'rest' }]);
  });
});

test('a test that is watched again and again pushes no other out, and the Moon is named', () => {
  const { editor, test, runs } = lab();
  editor.apply(changeBackdrop('moon'));
  test(0);
  editor.apply(changeBackdrop('beach'));
  for (let again = 0; again < 7; again++) test(0);
  expect(runs().map(({ number }) => number)).toEqual([1, 4, 5, 6, 7, 8]);
  expect(runs().map(({ sky }) => sky)).toEqual(['moon', ...Array(5).fill(undefined)]);
});

test('the table keeps six runs, a repeat takes the place of its twin, and the trail before is the faint one', () => {
  const { editor, log, test, runs } = lab();
  for (const metres of [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 3.5]) {
    editor.apply(putAtHeight(10, metres));
    test(0);
  }
  const startOfFaint = () => (GROUND - 32 - log.lastTrail(editor.scene)[0].y) / 204;
  expect(runs().map(({ number }) => number)).toEqual([2, 3, 4, 5, 6, 8]);
  expect(startOfFaint()).toBeCloseTo(3.5);
  editor.apply(putAtHeight(10, 1));
  editor.setMode('play');
  expect(startOfFaint()).toBeCloseTo(3.5);
  editor.stop();
  editor.apply(changeProps([10], { trail: undefined }));
  expect(log.lastTrail(editor.scene)).toBeUndefined();
});

test('another story begins with no runs, even if one was still being measured', () => {
  const jobs = slowJobs();
  const { editor, test, runs } = lab(jobs);
  test(0.1);
  editor.setMode('play');
  editor.open({ ...editor.story });
  jobs.finish();
  expect(runs()).toEqual([]);
});

test('the table is stored, and whatever is unreadable is left out', async () => {
  let stored;
  const attachments = {
    of: () => Promise.resolve(new Map([['runs', stored]])),
    put: (_owner, _name, value) => (stored = structuredClone(value)),
  };
  async function opened() {
    const made = lab();
    keepRuns(made.editor.document, made.log, { attachments, storyId: 'story' });
    await attachments.of();
    return made;
  }
  const first = await opened();
  first.test(0);
  stored.push([2, 'nonsense']);
  expect((await opened()).runs()).toEqual(first.runs());
  expect(first.runs()).toHaveLength(1);
});
