import { describe, expect, it } from 'vitest';
import { layOut } from '../../../src/editor/direct/script/layout.ts';
import { timesOf } from '../../../src/editor/direct/script/times.ts';
import { scriptOf } from '../../../src/scene/script/script.ts';
import { go, play, sceneOf, wait } from '../sim/support/scenes.ts';

const say = (text, duration, delay) => ({ type: 'speak', text, duration, delay });
const ticksOf = (events) => events.map(({ tick }) => tick - 1);

describe('a Move To with a duration', () => {
  const ticksFor = (card) => ticksOf(play(sceneOf({ queue: [card] })).of('action_finished'))[0];

  it('takes that long, but never goes faster than its style', () => {
    expect(Math.abs(ticksFor({ ...go(300), duration: 3 }) - 180)).toBeLessThanOrEqual(6);
    expect(ticksFor({ ...go(600), duration: 0.5 })).toBe(ticksFor(go(600)));
  });
});

describe('an aside', () => {
  const queue = [say('a', 2, 0.5), wait(1), wait(0.5)];

  it('begins after its delay, holds no card up, and is part of the queue to its end', () => {
    const { of } = play(sceneOf({ queue }));
    expect(ticksOf(of('action_started'))).toEqual([0, 30, 60]);
    expect(ticksOf([...of('speech_finished'), ...of('queue_finished')])).toEqual([150, 150]);
  });

  it('takes turns with other lines, and cuts none short', () => {
    const { of } = play(sceneOf({ queue: [say('a', 1, 0), say('c', 1, 1.5), say('b', 1)] }));
    expect(of('speech_started').map(({ text, tick }) => [text, tick - 1])).toEqual([
      ['a', 0],
      ['b', 60],
      ['c', 120],
    ]);
  });

  it('does not pile up behind a Repeat', () => {
    const scene = sceneOf({ queue: [say('a', 0.5, 2), { type: 'repeat' }] });
    expect(play(scene, { ticks: 300 }).of('speech_started')).toHaveLength(2);
  });

  it('lies beside the cards that it overlaps in the script', () => {
    const script = scriptOf(sceneOf({ queue }));
    const cards = [
      ...layOut(script, timesOf(script, { byId: new Map(), until: 0 })).cards.values(),
    ];
    expect(cards.map(({ start, lane }) => [start, lane])).toEqual([
      [0, 0],
      [30, 1],
      [60, 0],
    ]);
  });
});
