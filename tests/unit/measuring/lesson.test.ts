import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RunLog } from '../../../src/editor/play/run-log.ts';
import { hundredthsText } from '../../../src/i18n/measures.ts';
import { changeBackdrop } from '../../../src/scene/commands/backdrop.ts';
import { changeProps } from '../../../src/scene/commands/things.ts';
import { putAtHeight } from '../../../src/scene/measuring/height.ts';
import { localJobs } from '../../../src/sim/jobs/local-jobs.ts';
import { TestEditor } from '../../support/test-editor.ts';
import { G } from './bench.ts';

const guide = readFileSync(new URL('../../../docs/teachers.md', import.meta.url), 'utf8');
const rows = guide
  .slice(guide.indexOf('### A fair test'))
  .split('\n#')[0]
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()))
  .filter((cells) => /^[\d.]+ s$/.test(cells[5] ?? ''))
  .map(([, , material, height, sky, time]) => [material, parseFloat(height), sky, time]);

test('the lesson has its eight results', () => {
  expect(rows).toHaveLength(8);
});

test.each(rows)(
  'a ball of %s from %d m in the %s lands after %s',
  (material, metres, sky, time) => {
    const gravity = sky === 'Moon' ? G / 6 : G;
    expect(`${Math.sqrt((2 * metres) / gravity).toFixed(2)} s`).toBe(time);

    const editor = new TestEditor();
    const log = new RunLog(editor, localJobs);
    editor.take({ kind: 'prop', prop: 'ball' }).tap(1100, 600);
    editor.take({ kind: 'prop', prop: 'stopwatch' }).tap(1400, 600);
    const [{ id }] = editor.scene.props;
    editor.apply(changeProps([id], { material: material.toLowerCase() }));
    editor.apply(putAtHeight(id, metres));
    editor.apply(changeBackdrop(sky.toLowerCase()));
    editor.setMode('play');
    editor.stop();
    const [{ high, seconds }] = log.of(editor.scene)[0].results;
    expect([hundredthsText(high), `${hundredthsText(seconds)} s`]).toEqual([
      metres.toFixed(2),
      time,
    ]);
  },
);
