/** After a change to how figures move, `node tools/games/record.js` records these games again. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { takeOf as asTake } from '../../../src/sim/timeline/input-log.ts';
import { sceneIn } from '../../../tools/games/bot.ts';
import { localPlayer, localRun } from '../../support/local.ts';

const example = (name) => sceneIn(readFileSync(`assets/examples/${name}.story.json`));
const takeOf = (name, aim) =>
  JSON.parse(readFileSync(`tests/fixtures/games/${name}.${aim}.json`, 'utf8'));

it.each([
  ['platform-course', 'won'],
  ['platform-course', 'lost'],
  ['arena', 'won'],
  ['arena', 'lost'],
])('%s is %s from recorded inputs, to the recorded hash', async (name, outcome) => {
  const { inputs, tick, hash } = takeOf(name, outcome);
  const run = localRun(example(name), { inputs });
  run.advanceTo(tick);
  expect(run.frameAt(tick).game.result).toEqual({ outcome, since: tick });
  expect((await run.lookInside(tick)).hash).toBe(hash);
});

it('the arena goes rivals, trade, boss, result, and scrubs back through them', async () => {
  const [scene, { inputs, tick, hash }] = [example('arena'), takeOf('arena', 'won')];
  const run = localRun(scene, { inputs });
  const live = Array.from(
    { length: tick + 1 },
    (_, now) => (run.advanceTo(now), run.frameAt(now).game),
  );
  const partOf = (id) => scene.stickmen.find((each) => each.id === id).part;
  const plot = run
    .between(0, tick)
    .events.filter(({ type }) => /knocked_out|trade|won/.test(type))
    .map(({ type, id }) => (type === 'knocked_out' ? partOf(id) : type));
  expect(plot).toEqual([
    'rival',
    'rival',
    'rival',
    'trade_offered',
    'trade_answered',
    'boss',
    'won',
  ]);
  expect(live.map((_, past) => run.frameAt(past).game)).toEqual(live);

  // Going on from a snapshot, with the same buttons, ends in the same place.
  const from = Math.floor(tick * 0.7);
  for (const later of inputs.filter((each) => each.tick >= from)) {
    run.advanceTo(later.tick);
    run.input(later.tick, later.input);
  }
  run.advanceTo(tick);
  expect((await run.lookInside(tick)).hash).toBe(hash);
});

it('a video replays the game and ends after its result; the show waits for another go', () => {
  const [scene, { inputs, tick }] = [example('platform-course'), takeOf('platform-course', 'lost')];
  const story = { name: '', scenes: [scene], recordings: {} };
  const takes = new Map([[scene.key, [asTake(inputs)]]]);
  const video = localPlayer(story, { viewer: 'nobody', takes });
  const show = localPlayer(story, { takes });
  for (const player of [video, show]) player.advance(tick + 15 * 60);
  expect([video.isOver, show.isOver, show.isWaiting]).toEqual([true, false, true]);
  expect(video.tick).toBeGreaterThan(tick + 2 * 60);
  show.again();
  expect(show.frame.game.result).toBeUndefined();
});
