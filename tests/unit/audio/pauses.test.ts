import { describe, expect, it } from 'vitest';
import { Tape, WINDOW_SAMPLES } from '../../../src/audio/recording/tape.ts';
import { LONGEST_SECONDS, loudnessOf } from '../../../src/audio/recording/tidy.ts';
import { clipSeconds } from '../../../src/audio/synth/sound.ts';
import { peakOf } from '../../support/moments.ts';
import { beep, classroom, echo, knock, RATE, sentence, silence } from '../../support/speech.ts';

const SEEDS = Array.from({ length: process.env.MEASURE === 'full' ? 40 : 1 }, (_, at) => at + 1);
const COUNT_SECONDS = 3;

/** Hears it as the app does: nothing counts before the count is over, and lines are cut as it goes. */
function linesIn(heard, played = silence(0)) {
  const tape = new Tape();
  const lines = [];
  for (let at = 0; at + WINDOW_SAMPLES <= heard.length; at += WINDOW_SAMPLES) {
    const part = (samples) => samples.subarray(at, at + WINDOW_SAMPLES);
    if (at === COUNT_SECONDS * RATE) tape.beginHere();
    tape.add(part(heard), loudnessOf(part(played)));
    if (at > COUNT_SECONDS * RATE && at % RATE === 0)
      lines.push(...tape.cut().filter(({ isOver }) => isOver));
  }
  return [...lines, ...tape.cut()].map(({ at, clip }) => ({
    from: at,
    until: at + clipSeconds(clip),
    clip,
  }));
}

/** Each line holds the whole of what was said, and at most half a second more at either end. */
function expectLines(lines, said) {
  expect(lines).toHaveLength(said.length);
  said.forEach(({ from, until }, index) => {
    for (const spare of [from - lines[index].from, lines[index].until - until]) {
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThan(0.5);
    }
  });
}

describe.each(SEEDS)('a voice is cut at its pauses (seed %i)', (seed) => {
  it.each([
    ['a soft voice in a quiet room', 0.015, 0.001],
    ['a usual voice in a classroom', 0.1, 0.01],
    ['a shout in a loud classroom', 0.4, 0.04],
  ])('%s gives a line a sentence, all at one loudness', (_, level, room) => {
    const heard = silence(16);
    classroom(heard, room, seed);
    const said = [4, 8, 12].map((at) => sentence(heard, at, { words: 5, level, seed: seed + at }));
    const lines = linesIn(heard);
    expectLines(lines, said);
    for (const { clip } of lines) expect(peakOf(clip.samples)).toBeCloseTo(0.4, 0.7);
  });

  it('keeps a soft line after a shout, and a lone word', () => {
    const heard = silence(12);
    const said = [
      sentence(heard, 3.5, { level: 0.4, seed }),
      sentence(heard, 7, { level: 0.06, seed }),
      sentence(heard, 10.5, { words: 1, seed }),
    ];
    expectLines(linesIn(heard), said);
  });

  it('gives a slow talker one line, and not one a word', () => {
    const heard = silence(12);
    classroom(heard, 0.005, seed);
    const said = sentence(heard, 4, { words: 5, gap: 0.8, seed });
    expectLines(linesIn(heard), [said]);
  });

  it('cuts a speech with no pause into lines that a card can hold, and loses none of it', () => {
    const heard = silence(30);
    const said = sentence(heard, 4, { words: 50, seed });
    const lines = linesIn(heard);
    expect(lines.length).toBeLessThanOrEqual(3);
    expectLines([{ from: lines[0].from, until: lines.at(-1).until }], [said]);
    lines.forEach(({ from, until }, index) => {
      expect(until - from).toBeLessThanOrEqual(LONGEST_SECONDS);
      if (index > 0) expect(from).toBeCloseTo(lines[index - 1].until, 5);
    });
  });

  it('finds none in silence, a classroom, or taps on the glass', () => {
    const heard = silence(12);
    expect(linesIn(heard)).toEqual([]);
    const tapped = silence(12);
    for (const at of [4, 5, 5.15, 7, 7.2, 7.4, 7.6]) knock(tapped, at + seed / 300, 0.6);
    expect(linesIn(tapped)).toEqual([]);
    classroom(tapped, 0.02, seed);
    expect(linesIn(tapped)).toEqual([]);
  });

  it.each([
    ['loudly', { late: 0.08, share: 0.9 }],
    ['faintly and late', { late: 0.25, share: 0.1 }],
    ['not at all', { late: 0, share: 0 }],
  ])('takes no count, footstep or other figure’s voice for a line, heard %s', (_, path) => {
    const [heard, played] = [silence(17), silence(17)];
    for (const at of [0, 1, 2, 3]) beep(played, at, 0.3);
    for (let at = 4; at < 16; at += 0.3) knock(played, at, 0.1);
    for (const at of [5, 12.5]) sentence(played, at, { words: 5, level: 0.2, seed: seed + 50 });
    classroom(heard, 0.004, seed);
    echo(heard, played, path);
    const answer = sentence(heard, 8.5, { words: 5, seed });
    expectLines(linesIn(heard, played), [answer]);
  });

  it('keeps what is said over another figure’s voice, when it is louder than that', () => {
    const [heard, played] = [silence(14), silence(14)];
    for (const at of [0, 1, 2, 3]) beep(played, at, 0.3);
    for (const at of [4.5, 9]) sentence(played, at, { words: 5, level: 0.2, seed: seed + 50 });
    echo(heard, played, { late: 0.1, share: 0.05 });
    const over = sentence(heard, 9.3, { level: 0.15, seed });
    expectLines(linesIn(heard, played), [over]);
  });
});
