import fc from 'fast-check';
import { expect, it } from 'vitest';
import { offlineVoice } from '../../../src/audio/reader.ts';
import { babble } from '../../../src/audio/score/babble.ts';
import { pitchOf } from '../../../src/audio/score/instruments.ts';
import { musicBetween, stepsOf } from '../../../src/audio/score/music.ts';
import { syllablesOf } from '../../../src/audio/score/syllables.ts';
import { SCORES } from '../../../src/audio/score/tunes.ts';
import { READY_MADE_CAST } from '../../../src/scene/cast.ts';

it('names notes as a piano does', () => {
  expect(pitchOf('A4')).toBe(440);
  expect(pitchOf('C4')).toBeCloseTo(261.63, 2);
  expect(pitchOf('F#5')).toBeCloseTo(739.99, 2);
});

it.each(Object.entries(SCORES))('%s has whole bars and comes round again', (name, tune) => {
  const bars = tune.melody[1].split('|');
  const lines = [...bars, ...tune.backing.map(([, bar]) => bar), ...Object.values(tune.drums)];
  expect(new Set(lines.map((line) => stepsOf(line).length)).size).toBe(1);
  expect(stepsOf(tune.chords)).toHaveLength(bars.length);

  const round = (stepsOf(tune.melody[1]).length * 60) / tune.stepsPerMinute;
  const pitches = (from) => musicBetween(name, from + 0.01, from + 2.01).map(({ hz }) => hz);
  expect(pitches(0).length).toBeGreaterThan(4);
  expect(pitches(3 * round)).toEqual(pitches(0));
});

it.each([
  ['Hello, banana!', 5],
  ['Ça va très bien', 4],
  ['Привіт', 2],
  ['こんにちは', 5],
  ['你好', 2],
  ['مرحبا', 3],
  ['🎉🎉', 2],
  ['...', 0],
])('hears the syllables of %s', (text, count) => {
  expect(syllablesOf(text, 5)).toHaveLength(count);
});

it('lifts a question and drops a statement', () => {
  const slope = (text) =>
    syllablesOf(text, 5)
      .at(-1)
      .tune.reduce((from, to) => to - from);
  expect(slope('Really?')).toBeGreaterThan(0);
  expect(slope('Really.')).toBeLessThan(0);
});

it('starts every syllable of any text inside its bubble', () => {
  const seconds = fc.double({ min: 0, max: 20, noNaN: true });
  const fits = (text, duration) =>
    syllablesOf(text, duration).every(
      ({ at, length, vowel }) => at < duration && length > 0 && vowel >= 0 && vowel < 5,
    );
  fc.assert(fc.property(fc.string({ unit: 'grapheme', maxLength: 200 }), seconds, fits), {
    seed: 1,
  });
});

it('gives each figure a voice of its own, deeper when bigger, whatever its id', () => {
  const pitch = (figure) => babble({ id: 1, ...figure }, syllablesOf('a', 1))[0].hz[0];
  const pitches = READY_MADE_CAST.map(({ name }) => Math.round(pitch({ name })));
  expect(new Set(pitches).size).toBe(READY_MADE_CAST.length);
  expect(pitch({ name: 'Pip', scale: 1.5 })).toBeLessThan(pitch({ name: 'Pip' }));
  expect(pitch({ name: 'Pip', id: 9 })).toBe(pitch({ name: 'Pip' }));
});

it('reads with a joke or robot voice only when there is no other', () => {
  const voice = (lang, voiceURI) => ({ lang, voiceURI, localService: true, default: true });
  const [rocko, bahh, daniel, samantha] = [
    voice('en-US', 'com.apple.eloquence.en-US.Rocko'),
    voice('en-US', 'com.apple.speech.synthesis.voice.Bahh'),
    voice('en-GB', 'com.apple.voice.compact.en-GB.Daniel'),
    voice('en-US', 'com.apple.voice.compact.en-US.Samantha'),
  ];
  const chosen = (...voices) => offlineVoice(voices, 'en', ['en-US']);
  expect(chosen(rocko, bahh, daniel, samantha)).toBe(samantha);
  expect(chosen(rocko, bahh, voice('en-US', 'eSpeak English'), daniel)).toBe(daniel);
  expect(chosen(rocko)).toBe(rocko);
});

it('reads only with an offline voice of the right language', () => {
  const voices = [
    { lang: 'de-DE', localService: false },
    { lang: 'en-US', localService: true },
    { lang: 'en_GB', localService: true },
  ];
  expect(offlineVoice(voices, 'de', ['de-DE'])).toBeUndefined();
  expect(offlineVoice(voices, 'en', ['en-GB'])).toBe(voices[2]);
  expect(offlineVoice(voices, 'en', ['fr'])).toBe(voices[1]);
});
