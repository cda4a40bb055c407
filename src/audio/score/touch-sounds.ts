/** The noises of what a finger pokes or holds. */
import { scatter, upTo } from '../../maths/scatter.ts';
import type { Stickman } from '../../scene/types.ts';
import type { TouchedThingCue, TouchedVoiceCue } from '../../sim/events.ts';
import { band, hiss, tone, vary, type Note } from '../synth/sound.ts';
import { animalVoiceOf } from './animal-voices.ts';
import { babble } from './babble.ts';
import { syllablesOf, type Syllable } from './syllables.ts';

export const TOUCH_SOUNDS: Readonly<Record<TouchedThingCue, readonly Note[]>> = {
  pop: [hiss(band(0.7, 2400, 900), 0.08, 0.7), tone([700, 200], 0.06, 0.3)],
  hop: [tone([330, 660], 0.12, 0.18)],
  wobble: [tone([180, 150], 0.3, 0.25, { wobble: { hz: 14, cents: 200 } })],
};

const VOWEL = { a: 0, e: 1, i: 2, o: 3, u: 4 };

const cry = (vowel: number, at: number, length: number, from: number, to: number): Syllable => ({
  ...{ vowel, at, length },
  tune: [from, to],
  stress: 0.9,
});

/** Each with its variants. Only the rhythm of the words is heard, so they need no translating. */
const CRIES: Readonly<Record<TouchedVoiceCue, readonly (readonly Syllable[])[]>> = {
  giggle: [VOWEL.i, VOWEL.e].map((vowel) =>
    upTo(5).map((hee) => cry(vowel, 0.11 * hee, 0.075, 12 - hee, 10 - hee)),
  ),
  yelp: [[cry(VOWEL.o, 0, 0.16, 5, 14)], [cry(VOWEL.i, 0, 0.14, 8, 15)]],
  huh: [[cry(VOWEL.a, 0, 0.28, -2, 7)]],
  complain: ['Hey!', 'Put me down!', 'Oh no!', 'Let go!'].map((words) => syllablesOf(words, 1)),
  whee: [[cry(VOWEL.u, 0, 0.14, 2, 8), cry(VOWEL.i, 0.11, 0.6, 14, 7)]],
};

export const isCry = (type: string): type is TouchedVoiceCue => type in CRIES;

/** What an animal makes of its own cry. Any other it babbles, as a person does. */
const ANIMAL_WAYS: Partial<Record<TouchedVoiceCue, { pitch: number; stretch: number }>> = {
  giggle: { pitch: 1, stretch: 1 },
  yelp: { pitch: 1.3, stretch: 0.55 },
  complain: { pitch: 0.88, stretch: 1 },
};

/** In the voice that the figure speaks with. */
export function cryOf(type: TouchedVoiceCue, figure: Stickman, tick: number): Note[] {
  const [own, way] = [animalVoiceOf(figure)?.cry, ANIMAL_WAYS[type]];
  if (own && way)
    return vary(own, { ...way, gain: 0.8, pitch: way.pitch / Math.sqrt(figure.scale ?? 1) });
  const variants = CRIES[type];
  return babble(figure, variants[Math.floor(scatter(figure.id, tick) * variants.length)] ?? []);
}
