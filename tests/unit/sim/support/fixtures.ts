import { readFileSync } from 'node:fs';
import { readFile } from '../../../../src/scene/file/read.ts';

export const physicsScene = (name) =>
  readFile(readFileSync(`tests/fixtures/scenes/physics/${name}.scene.json`)).value.scene;
