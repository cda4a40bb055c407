import { describe, expect, it } from 'vitest';
import { layOut } from '../../../src/editor/direct/script/layout.ts';
import { timesOf } from '../../../src/editor/direct/script/times.ts';
import { scriptOf } from '../../../src/scene/script/script.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { go, PIP, play, sceneOf, wait, withFigures } from '../sim/support/scenes.ts';

const say = (text, duration, delay) => ({ type: 'speak', text, duration, delay });
const ticksOf = (events) => events.map(({ tick }) => tick - 1);

describe('a Move To with a duration', () => {
  const ticksFor = (card) => ticksOf(play(sceneOf({ queue: [card] })).of('action_finished'))[0];

  it('takes that long, but never goes faster than its style', () => {
    expect(Math.abs(ticksFor({ ...go(300), duration: 3 }) - 180)).toBeLessThanOrEqual(6);
    expect(ticksFor({ ...go(600), duration: 0.5 })).toBe(ticksFor(go(600)));
  });
});

const startsInScript = (scene) =>
  timesOf(scriptOf(scene), { byId: new Map(), until: 0 }).map(({ start }) => start);

describe('a card that takes the turn, with a delay', () => {
  const dance = { type: 'gesture', gesture: 'dance', duration: 0.5 };
  const takeover = {
    id: 50,
    trigger: { type: 'timer', params: { seconds: 0.25 } },
    actions: [{ id: 51, type: 'wait', target_id: PIP, params: { duration: 0.25 } }],
  };

  it.each([
    ['Move To', go(100), [], []],
    ['Jump', { type: 'jump' }, [], []],
    ['dance before a Repeat', dance, [{ type: 'repeat' }], []],
    ['dance that a rule comes before', dance, [], [takeover]],
  ])('plays as it does after a Wait: %s', (_, card, more, rules) => {
    const eventsOf = (...queue) =>
      play(sceneOf({ queue: [...queue, ...more], rules }), { ticks: 200 })
        .events.filter(({ action }) => action?.type === card.type)
        .map(({ type, tick }) => [type, tick]);
    const delayed = eventsOf({ ...card, delay: 1 });
    expect(delayed.length).toBeGreaterThanOrEqual(more.length > 0 ? 4 : 2);
    expect(delayed).toEqual(eventsOf(wait(1), card));
  });

  it('holds up the next card in the script', () => {
    expect(startsInScript(sceneOf({ queue: [{ ...dance, delay: 1 }, wait(1)] }))).toEqual([60, 90]);
  });
});

describe('in a file', () => {
  it.each([
    ['duration', go(100)],
    ['delay', go(100)],
    ['delay', { type: 'jump' }],
    ['delay', say('a', 1)],
  ])('a %s is seconds, or absent: %j', (name, card) => {
    const read = (value) =>
      readValue(JSON.parse(writeScene(sceneOf({ queue: [{ ...card, [name]: value }] }))));
    const cardIn = (value) => read(value).value.scene.stickmen[0].queue[0];
    expect([cardIn(0)[name], cardIn(1.5)[name], name in cardIn(null)]).toEqual([0, 1.5, false]);
    for (const bad of [-1, 1e9, '2']) expect(read(bad).error.detail).toContain(name);
  });

  it('a delay on a card that has no such field does nothing', () => {
    const { of } = play(sceneOf({ queue: [{ ...wait(0.5), delay: 1 }] }));
    expect(ticksOf(of('action_finished'))).toEqual([30]);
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

  it.each([
    ['after_id', 90],
    ['with_id', 30],
  ])('keeps its turn with a card of another row that has %s', (link, tick) => {
    const linked = withFigures(sceneOf(), [{}, {}]);
    const queues = [
      [
        { ...say('a', 1, 0.5), id: 60 },
        { ...wait(0), id: 62, after_id: 61 },
      ],
      [{ ...say('b', 1), id: 61, [link]: 60 }],
    ];
    const scene = {
      ...linked,
      stickmen: linked.stickmen.map((figure, at) => ({ ...figure, queue: queues[at] })),
    };
    const starts = play(scene).events.filter(({ type }) => type === 'action_started');
    expect(ticksOf(starts)).toEqual([30, tick, tick + 60]);
    expect(startsInScript(scene)).toEqual([30, tick, tick + 60]);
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
