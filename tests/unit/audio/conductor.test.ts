import { describe, expect, it } from 'vitest';
import { Conductor, MOST_AT_ONCE } from '../../../src/audio/conductor.ts';
import { recordingOf } from '../../../src/audio/recording/clips.ts';
import { MOST_VOICES } from '../../../src/audio/speakers.ts';
import { secondsOf } from '../../../src/audio/synth/sound.ts';
import { HERE, hum, momentAt, saying, SCENE } from '../../support/moments.ts';

function listen() {
  const played = [];
  const conductor = new Conductor({
    play(sound, time) {
      const entry = { sound, time, ends: time + secondsOf(sound) };
      played.push(entry);
      return (cut) => (entry.ends = cut);
    },
  });
  const starts = () =>
    played.flatMap(({ sound, time, ends }) =>
      sound.notes.map(({ at }) => time + at).filter((start) => start < ends),
    );
  const beats = () => [...new Set(starts().map((time) => Math.round(time * 1000)))];
  return { conductor, played, beats, end: () => Math.max(...played.map(({ ends }) => ends)) };
}

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const HAPPY = { ...SCENE, tune: 'happy' };
const recordings = { mine: recordingOf(hum([2, 0.3])) };

describe('a tune', () => {
  it('keeps its beat however unevenly the pictures come', () => {
    const { conductor, beats } = listen();
    for (let tick = 0; tick <= 120; tick += 1 + (tick % 3)) {
      conductor.follow(momentAt(tick, { scene: HAPPY }), tick / 60 + (tick % 5) * 0.01);
    }
    expect(beats()).toEqual(many(9, (step) => step * 250));
  });

  it('is a quarter as fast in slow motion', () => {
    const { conductor, beats } = listen();
    for (let picture = 0; picture <= 120; picture++) {
      conductor.follow(momentAt(picture / 4, { scene: HAPPY, speed: 0.25 }), picture / 60);
    }
    expect(beats()).toEqual([0, 1000, 2000]);
  });

  it('goes on from the tick that was scrubbed to', () => {
    const { conductor, beats } = listen();
    conductor.follow(momentAt(605.4, { scene: HAPPY }), 50);
    expect(beats()).toEqual([50_160]);
  });

  it('ends when another scene takes the stage', () => {
    const { conductor, end } = listen();
    conductor.follow(momentAt(0, { scene: HAPPY }), 0);
    conductor.follow(momentAt(1), 0.1);
    expect(end()).toBe(0.1);
  });
});

describe('speech', () => {
  const line = (age) => saying('Banana', age, { recording: 'mine' });

  it('babbles once for each syllable', () => {
    const { conductor, beats } = listen();
    for (let tick = 0; tick < 180; tick++) {
      conductor.follow(
        momentAt(tick, { speeches: [saying('A big banana', tick / 60)] }),
        tick / 60,
      );
    }
    expect(beats()).toHaveLength(5);
  });

  it.each([
    ['cancelled', undefined],
    ['replaced', saying('Other words', 0)],
    ['begun again', line(0)],
  ])('stops when it is %s', (_, next) => {
    const { conductor, played } = listen();
    conductor.follow(momentAt(1, { recordings, speeches: [line(0.02)] }), 0);
    conductor.follow(momentAt(30, { recordings, speeches: [line(0.5)] }), 0.5);
    expect(played).toHaveLength(1);
    conductor.follow(momentAt(36, { recordings, speeches: [next] }), 0.6);
    expect(played[0].ends).toBe(0.6);
  });

  it('takes a recording up where a pause left it', () => {
    const { conductor, played } = listen();
    conductor.follow(momentAt(1, { recordings, speeches: [line(0.02)] }), 0);
    conductor.hush(0.5);
    conductor.follow(momentAt(31, { recordings, speeches: [line(0.5)] }), 9);
    expect(played.map(({ sound, time, ends }) => [sound.from, time, ends])).toEqual([
      [0, 0, 0.5],
      [0.5, 9, 10.5],
    ]);
  });

  it.each(['gone', 'constructor'])('babbles when its recording is "%s"', (recording) => {
    const { conductor, played } = listen();
    conductor.follow(momentAt(1, { speeches: [saying('Hi', 0, { recording })] }), 0);
    expect(played[0].sound.notes).toHaveLength(1);
  });

  it('is silent for a thought, and for a line that the device reads', () => {
    const { conductor, played } = listen();
    conductor.follow(momentAt(1, { speeches: [saying('Hm', 0, { kind: 'think' })] }), 0);
    conductor.follow(momentAt(2, { speeches: [saying('Hi', 0)], readAloud: true }), 0);
    expect(played).toEqual([]);
  });
});

describe('noises', () => {
  const bump = (id, at = HERE) => ({ type: 'impact', id, tick: 1, at, speed: 900 });

  it('are capped in a crowd, which leaves room for a chosen sound', () => {
    const { conductor, played } = listen();
    const stickmen = many(50, (at) => ({ ...SCENE.stickmen[0], id: 2 + at }));
    const moment = momentAt(1, {
      scene: { ...SCENE, stickmen },
      speeches: many(50, () => saying('Hi', 0)),
      cues: many(50, (id) => bump(id)),
      events: many(50, (id) => ({ type: 'sound', id, tick: 1, sound: 'ding' })),
    });
    conductor.follow(moment, 0);
    expect(played).toHaveLength(MOST_VOICES.babbling + MOST_AT_ONCE.noises + 1);
  });

  it('are not heard from far outside the picture', () => {
    const { conductor, played } = listen();
    const view = { centre: HERE, zoom: 1, size: { x: 1000, y: 800 } };
    const cues = [bump(1, { ...HERE, x: HERE.x + 2000 }), bump(2)];
    conductor.follow(momentAt(1, { view, cues }), 0);
    expect(played).toHaveLength(1);
  });
});
