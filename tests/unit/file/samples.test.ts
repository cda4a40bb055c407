import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { childsWords } from '../../../src/scene/file/error.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { writeFile } from '../../../src/scene/file/write.ts';

const FOLDER = 'tests/fixtures/scenes';
const read = (name) => readFile(readFileSync(`${FOLDER}/${name}`));
const namesIn = (folder) => readdirSync(`${FOLDER}/${folder}`).map((name) => `${folder}/${name}`);

describe('the sample files', () => {
  it.each([...namesIn('good'), ...namesIn('legacy')])('%s opens, and saves stably', (name) => {
    const opened = read(name);
    expect(opened).toMatchObject({ ok: true, value: { kind: 'scene' } });
    const saved = writeFile(opened.value);
    const again = readFile(new TextEncoder().encode(saved));
    expect(again).toEqual(opened);
    expect(writeFile(again.value)).toBe(saved);
  });

  it('reads UTF-16 with CRLF like the clean file', () => {
    expect(read('good/tour-from-notepad.txt')).toEqual(read('good/tour.scene.json'));
  });

  it('reads walk_to as a walk everywhere, and never writes it or its speed', () => {
    const opened = read('legacy/walk-to.scene').value;
    const [pip] = opened.scene.stickmen;
    const [{ trigger, actions }] = opened.scene.rules;
    expect(pip.queue).toEqual([
      { id: 6, type: 'move_to', style: 'walk', target: { x: 900, y: 896 } },
    ]);
    expect(trigger.params).toEqual({ action_type: 'move_to' });
    expect(actions[0]).toMatchObject({ type: 'move_to', params: { style: 'walk' } });
    expect(writeFile(opened)).not.toMatch(/walk_to|speed/);
  });

  it('reads a missing or null style as a walk', () => {
    const { queue } = read('legacy/no-style.scene').value.scene.stickmen[0];
    expect(queue.map(({ style }) => style)).toEqual(['walk', 'walk']);
  });

  it.each([
    [
      'unknown-style.scene',
      'invalid',
      /^stickmen\[0].queue\[0].style: expected "walk" or "run", found "fly"$/,
    ],
    ['no-target.scene', 'invalid', /^stickmen\[0].queue\[0].target: /],
    ['negative-wait.scene', 'invalid', /^stickmen\[0].queue\[0].duration: /],
    ['missing-actor.scene', 'invalid', /^rules\[0].actions\[0].target_id: .*99/],
    ['same-id-twice.scene', 'invalid', /the id 3 /],
    ['too-new.scene', 'too_new', /version 9\.0.*update the app/],
    ['cut-off.scene', 'cut_off', /cut off/],
    ['empty.scene', 'empty', /empty/],
    ['not-a-scene', 'not_ours', /not a scene/],
  ])('refuses %s as %s', (name, cause, detail) => {
    const { error } = read(`bad/${name}.json`);
    expect(error).toEqual({ cause, detail: expect.stringMatching(detail) });
    expect(childsWords(error)).toMatch(/^[^\d[\]]+$/);
  });
});
