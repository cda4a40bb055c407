/** Made-up sound at 16 kHz: a child talking, a classroom, and a finger on the glass. */
import { scatter } from '../../src/maths/scatter.ts';

export const RATE = 16_000;

export const silence = (seconds) => new Float32Array(Math.round(seconds * RATE));

function mix(into, at, seconds, sampleAt) {
  const first = Math.round(at * RATE);
  for (let index = 0; index < seconds * RATE && first + index < into.length; index++)
    into[first + index] += sampleAt(index / RATE, first + index);
}

const noise = (seed, index) => 2 * scatter(seed, index) - 1;

/** A soft hiss, a vowel of a child's pitch with its harmonics, and another hiss. Gives its end. */
export function word(into, at, level, seed) {
  const [vowel, pitch] = [0.16 + 0.16 * scatter(seed, 1), 230 + 90 * scatter(seed, 2)];
  const hiss = (_, index) => 0.3 * level * noise(seed, index);
  mix(into, at, 0.06, hiss);
  mix(into, at + 0.06, vowel, (time) => {
    const turn = 2 * Math.PI * pitch * (time - 0.3 * time * time);
    const buzz = Math.sin(turn) + 0.8 * Math.sin(3 * turn) + 0.5 * Math.sin(5 * turn);
    return level * Math.sqrt(Math.sin((Math.PI * time) / vowel)) * buzz;
  });
  mix(into, at + 0.06 + vowel, 0.08, hiss);
  return at + vowel + 0.14;
}

/** Gives when it began and ended. */
export function sentence(into, at, { words = 4, level = 0.1, gap = 0.08, seed = 1 } = {}) {
  let until = at - gap;
  for (let count = 0; count < words; count++)
    until = word(into, until + gap, level * (0.6 + 0.4 * scatter(seed, count)), seed * 100 + count);
  return { from: at, until };
}

/** Six others talking further off, over the hiss of a fan. */
export function classroom(into, level, seed) {
  mix(into, 0, into.length / RATE, (_, index) => level * noise(seed, index));
  for (let other = 0; other < 6; other++) {
    for (let at = scatter(seed, other); at < into.length / RATE;)
      at =
        word(into, at, level / 2, seed + Math.round(at * 997)) +
        0.6 * scatter(other, Math.round(at * 100));
  }
}

export const knock = (into, at, level) =>
  mix(
    into,
    at,
    0.25,
    (time) => level * Math.exp(-time / 0.03) * Math.sin(2 * Math.PI * 180 * time),
  );

export const beep = (into, at, level) =>
  mix(into, at, 0.25, (time) => level * Math.sin(2 * Math.PI * 660 * time));

/** The loudspeaker as the microphone hears it: later, scaled, and again off a wall. */
export function echo(into, played, { late, share }) {
  mix(into, late, played.length / RATE, (time) => share * played[Math.round(time * RATE)]);
  mix(
    into,
    late + 0.05,
    played.length / RATE,
    (time) => 0.3 * share * played[Math.round(time * RATE)],
  );
}
