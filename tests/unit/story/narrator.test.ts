import { expect, it, vi } from 'vitest';
import { Captions } from '../../../src/art/speech/caption.ts';
import { wrap } from '../../../src/art/wrap.ts';
import { Conductor } from '../../../src/audio/conductor.ts';
import { recordingOf } from '../../../src/audio/recording/clips.ts';
import { stretched } from '../../../src/audio/synth/stretch.ts';
import { narrate } from '../../../src/editor/play/narration.ts';
import { writeScene } from '../../../src/scene/file/write.ts';
import { framesOf } from '../../../src/share/video/frames.ts';
import { actor, filmOf, tell } from '../../support/filming.ts';
import { eventsIn, localPlayer, localRun } from '../../support/local.ts';
import { hum } from '../../support/moments.ts';
import { say } from '../../support/stories.ts';

// Measuring words needs a canvas, so here every letter is half as wide as it is high.
vi.mock('../../../src/art/text.ts', () => ({
  fitText(text, [size], { width }) {
    const lines = wrap(text, width, (words) => (words.length * size) / 2);
    return { lines, size, width, height: lines.length * size * 1.2 };
  },
}));

const CLEAR = { left: 0, top: 0, right: 960, bottom: 540 };
const recordings = { mine: recordingOf(hum([1, 0.3])) };

function framesIn({ scenes: [scene] }, ticks) {
  const run = localRun(scene);
  run.advanceTo(ticks, ticks);
  return Array.from({ length: ticks }, (_, tick) => run.frameAt(tick));
}

it('takes its turn, and a screen reader is told', () => {
  const stickmen = [actor(2, 500, [say('Hi', 1, { after_id: 10 })], { name: 'Pip' })];
  const story = filmOf({ narrator: [tell('Once', 2, { id: 10 })], stickmen });
  const setting = { story, scene: story.scenes[0] };
  const told = eventsIn(localPlayer(story), 150).map((event) => [
    event.tick,
    narrate(setting, event),
  ]);
  expect(told.filter(([, words]) => words)).toEqual([
    [1, 'Narrator says: Once'],
    [121, 'Pip says: Hi'],
  ]);
});

it("babbles, or has the child's voice, in a video, and the voice goes with the scene's file", () => {
  const story = {
    ...filmOf({ narrator: [tell('Once', 1), tell('upon', 1, { recording: 'mine' })] }),
    recordings,
  };
  const played = [];
  const conductor = new Conductor({
    play: (sound, time) => (played.push({ sound, time }), () => {}),
  });
  for (const { moment, seconds } of framesOf({ story })) conductor.follow(moment, seconds);
  expect(played[0].sound.notes.length).toBeGreaterThan(0);
  expect(played.filter(({ sound }) => sound.clip).map(({ time }) => Math.round(time))).toEqual([1]);
  expect(JSON.parse(writeScene(story.scenes[0], recordings)).recordings).toEqual(recordings);
});

it('shows every word of a long text, two lines at a time, and leaves the rest to the bubbles', () => {
  const words = Array.from({ length: 90 }, (_, at) => `w${at}x`);
  const [captions, pages] = [new Captions(), new Set()];
  for (const frame of framesIn(filmOf({ narrator: [tell(words.join(' '), 10)] }), 600).slice(1)) {
    let top;
    const free = captions.put(
      ({ key, box }, { at }) => (pages.add(key), (top = at.y + box.top)),
      frame,
      CLEAR,
    );
    expect(free.bottom).toBeGreaterThan(440);
    expect(free.bottom).toBeLessThanOrEqual(top + 4);
  }
  expect([...pages].join(' ').match(/w\d+x/g)).toEqual(words);
});

it.each([0.1, 0.15, 0.25])(
  'a caption every %d s changes at most three times a second',
  (seconds) => {
    const trigger = { type: 'timer', params: { seconds, repeat: true } };
    const actions = ['A', 'B'].map((text) => ({
      type: 'narrate',
      params: { text, duration: 0.05 },
    }));
    const frames = framesIn(filmOf({ rules: [{ id: 50, trigger, actions, in_order: true }] }), 240);
    const shown = frames.map(({ crew }) => crew?.narrator.caption?.text);
    const begins = shown.map((text, tick) => text !== undefined && text !== shown[tick - 1]);
    const counts = begins.map((_, tick) => begins.slice(tick, tick + 60).filter(Boolean).length);
    expect(Math.max(...counts)).toBeGreaterThan(0);
    expect(Math.max(...counts)).toBeLessThanOrEqual(3);
  },
);

it('a voice that is drawn out keeps its pitch', () => {
  const { samples } = stretched(hum([1, 0.3]), 2);
  const rises = samples.slice(0, 16_000).filter((now, at) => now > 0 && samples[at - 1] <= 0);
  expect(samples).toHaveLength(32_000);
  expect(Math.abs(rises.length - 400)).toBeLessThanOrEqual(4);
});
