import { expect, it } from 'vitest';
import { PIP } from '../../../src/scene/cast.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { TestEditor } from '../../support/test-editor.ts';

it('a new scene’s figure topples, and so does one that is placed', () => {
  expect(newScene().stickmen[0].topples).toBe(true);
  const editor = new TestEditor().take({ kind: 'figure', member: PIP }).tap(1280, 800);
  expect(editor.scene.stickmen.at(-1).topples).toBe(true);
});

it('a figure in a file topples only if the file says so', () => {
  const stickmen = [undefined, null, false, true].map((topples, index) => ({
    id: index + 1,
    position: { x: 0, y: 0 },
    topples,
  }));
  const bytes = new TextEncoder().encode(JSON.stringify({ version: '1.1', stickmen }));
  const { scene } = readFile(bytes).value;
  expect(scene.stickmen.map(({ topples }) => topples)).toEqual([undefined, undefined, false, true]);
});
