import { mix } from '../../maths/number.ts';
import { ORIGIN } from '../../maths/point.ts';
import { scatter } from '../../maths/scatter.ts';
import { lookOf, PLAIN_LOOK } from '../../scene/cast.ts';
import type { Stickman } from '../../scene/types.ts';
import { band, tone, type Note } from '../synth/sound.ts';
import { animalVoiceOf, type Timbre } from './animal-voices.ts';
import type { Syllable } from './syllables.ts';

/** The two resonances of the mouth for a, e, i, o and u. */
const FORMANTS = [
  [900, 1450],
  [600, 2200],
  [400, 2700],
  [580, 1000],
  [420, 900],
] as const;
const PERSON: Timbre = { hz: [190, 360], mouth: 1 };

/** The narrator has no body, and a grown-up's voice. */
export const STORYTELLER: Stickman = {
  id: 0,
  name: 'Narrator',
  position: ORIGIN,
  facing: 'forward',
  queue: [],
  scale: 1.4,
  look: PLAIN_LOOK,
};

/** A voice goes by name, so that it is the same in every scene. A bigger figure's is deeper. */
export function babble(figure: Stickman, syllables: readonly Syllable[]): Note[] {
  const name = Array.from(figure.name).reduce(
    (seed, letter) => scatter(seed, letter.codePointAt(0)) * 2 ** 31,
    0,
  );
  const size = figure.scale ?? 1;
  const timbre = animalVoiceOf(figure) ?? PERSON;
  const { clip = 1, swoop, wobble } = timbre;
  const hz = mix(...timbre.hz, scatter(name, 1)) / size;
  const mouth = (timbre.mouth * mix(0.9, 1.15, scatter(name, 2))) / Math.sqrt(size);
  const isRobot = timbre === PERSON && lookOf(figure).body === 'robot';
  // Less of a deep voice gets through a tablet's speaker.
  const gain = (isRobot ? 0.3 : 0.5) * Math.max(1, PERSON.hz[0] / timbre.hz[0]) ** 0.7;
  const melodyOf = ([from, to]: Syllable['tune']) =>
    isRobot
      ? [to]
      : swoop
        ? [from - swoop / 2, (from + to + swoop) / 2, to - swoop / 2]
        : [from, to];
  return syllables.map(({ at, length, vowel, tune, stress }) =>
    tone(
      melodyOf(tune).map((semitones) => hz * 2 ** (semitones / 12)),
      length * clip,
      gain * stress,
      {
        at,
        wave: isRobot ? 'square' : 'sawtooth',
        attack: 0.02,
        hold: 0.55,
        wobble,
        // Each syllable opens from a nearly closed mouth, which is heard as a soft consonant.
        filters: (FORMANTS[vowel] ?? FORMANTS[0]).map((formant) =>
          band(3.5, ...[0.65, 1, 1, 0.9].map((open) => formant * mouth * open)),
        ),
      },
    ),
  );
}
