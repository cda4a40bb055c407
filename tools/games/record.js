// Has a bot win and lose each example game, and writes its inputs for the tests: node tools/games/record.js
import { readFile, writeFile } from 'node:fs/promises';
import { runInThisContext } from 'node:vm';
import { format, resolveConfig } from 'prettier';
import { bundle } from '../sim/bundle.js';

const { record, sceneIn } = runInThisContext(`${await bundle('../games/bot.ts')}; bundled`);

for (const name of ['platform-course', 'arena']) {
  const scene = sceneIn(await readFile(`assets/examples/${name}.story.json`));
  for (const aim of ['won', 'lost']) {
    const take = record(scene, aim);
    const filepath = `tests/fixtures/games/${name}.${aim}.json`;
    const options = { ...(await resolveConfig(filepath)), filepath };
    await writeFile(filepath, await format(JSON.stringify(take), options));
    console.log(`${filepath}: ${take.outcome ?? 'unfinished'} at tick ${take.tick}`);
    if (take.outcome !== aim) process.exitCode = 1;
  }
}
