import { newScene } from '../../src/scene/new-scene.ts';
import { restingFrame } from '../../src/sim/resting.ts';

export const SCENE = newScene();
export const HERE = SCENE.stickmen[0].position;
const FRAME = restingFrame(SCENE);

/** A moment at which each of `speeches` is in the bubble of a figure, the first being id 2. */
export function momentAt(tick, { events = [], cues = [], speeches = [], ...more } = {}) {
  const figures = speeches.map((speech, at) => ({ ...FRAME.figures[0], id: 2 + at, speech }));
  const frame = { ...FRAME, tick, figures };
  return { scene: SCENE, recordings: {}, frame, report: { events, cues }, ...more };
}

export const saying = (text, age, more = {}) => ({
  kind: 'speak',
  text,
  age,
  duration: 3,
  ...more,
});

/** Stretches of a 400 Hz hum, each given as [seconds, amplitude]. */
export function hum(...stretches) {
  const levels = stretches.flatMap(([seconds, level]) => Array(seconds * 16_000).fill(level));
  const samples = Float32Array.from(levels, (level, at) => level * Math.sin((at * Math.PI) / 20));
  return { samples, sampleRate: 16_000 };
}

export const peakOf = (samples) => samples.reduce((most, one) => Math.max(most, Math.abs(one)), 0);
