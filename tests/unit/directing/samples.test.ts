import { expect, it } from 'vitest';
import { play, sample } from './stage.ts';

function perform(name, seconds = 10) {
  const scene = sample(name.includes('/') ? name : `good/${name}.scene.json`);
  return { scene, pip: scene.stickmen[0].id, ...play(scene, seconds) };
}

it('tour: walks, runs, speaks, waits, flops and gets up', () => {
  const { all } = perform('tour', 14);
  const types = ['action_started', 'action_finished', 'arrived', 'queue_finished'];
  expect(types.map((type) => all(type).length)).toEqual([6, 6, 2, 1]);
  const seconds = (index) => (all('arrived')[index].tick - all('action_started')[index].tick) / 60;
  expect(Math.abs(seconds(0) - 2)).toBeLessThan(0.25);
  expect(Math.abs(seconds(1) - 1.2)).toBeLessThan(0.25);
});

it('hills: arrives there and back', () => {
  expect(perform('hills', 25).all('arrived')).toHaveLength(2);
});

it('ledge: lands hard, arrives, is blocked by the cliff and speaks', () => {
  const told = perform('ledge').events.flatMap(({ type, hard, reason }) =>
    hard ? ['hard'] : (reason ?? (['arrived', 'speech_started'].includes(type) ? type : [])),
  );
  expect(told).toEqual(['hard', 'arrived', 'blocked', 'speech_started']);
});

it.each([
  ['bump-flop', '+move_to xmove_to +ragdoll -ragdoll +The end -The end', 0],
  ['bump-speak', '+move_to +Ouch! -Ouch! -move_to +The end -The end', 1],
  ['bump-stop-speak', '+move_to xmove_to +Ouch! -Ouch! +The end -The end', 0],
])('%s', (name, expected, arrivals) => {
  const { story, all, pip } = perform(name);
  expect(story(pip)).toBe(expected);
  expect(all('arrived')).toHaveLength(arrivals);
});

it('relay: Zoë speaks and runs on the tick that Pip arrives, and sends the ball rolling', () => {
  const { scene, all, pip, last } = perform('relay');
  const [{ tick }] = all('arrived', pip);
  const starts = all('action_started', scene.stickmen[1].id);
  expect(starts.map((start) => [start.action.type, start.tick])).toEqual([
    ['speak', tick],
    ['move_to', tick],
  ]);
  const [ball] = scene.props;
  expect(Math.abs(last(ball.id).position.x - ball.position.x)).toBeGreaterThan(200);
});

it('an old file: Pip walks, and then Bo does', () => {
  const { all } = perform('legacy/walk-to.scene');
  expect(all('arrived').map(({ id }) => id)).toEqual([3, 4]);
  expect(Math.abs(all('arrived')[0].tick / 60 - 600 / 300)).toBeLessThan(0.25);
});
