import { readdirSync, readFileSync } from 'node:fs';
import { ENGINE } from '../../src/scene/engine.ts';
import { readFile } from '../../src/scene/file/read.ts';
import type { Scene } from '../../src/scene/types.ts';
import { hashOfRun } from './hashes.ts';

const FOLDERS = ['tests/fixtures/scenes/good', 'tests/fixtures/released/0.1/stories'];
const SECONDS = 12;

export const PINS_PATH = `tests/fixtures/engines/${ENGINE}.json`;

function scenesIn(path: string): readonly Scene[] {
  const opened = readFile(readFileSync(path));
  if (!opened.ok || opened.value.kind === 'figure') throw new Error(`${path} holds no scene`);
  return opened.value.kind === 'story' ? opened.value.story.scenes : [opened.value.scene];
}

/** The hash of a run of each sample scene and each released story's scenes, by file name. */
export function currentHashes(): Record<string, string[]> {
  const files = FOLDERS.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .sort()
      .map((name) => [name, scenesIn(`${folder}/${name}`)] as const),
  );
  return Object.fromEntries(
    files.map(([name, scenes]) => [name, scenes.map((scene) => hashOfRun(scene, SECONDS))]),
  );
}
