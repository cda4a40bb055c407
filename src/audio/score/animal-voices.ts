/** What each animal sounds like: its cry, its way of talking, and its feet. */
import { isAnimal, type AnimalName } from '../../scene/animals.ts';
import type { Stickman } from '../../scene/types.ts';
import { band, hiss, vary, type Note } from '../synth/sound.ts';
import { ANIMAL_CRIES } from './animal-cries.ts';

/** How a voice shapes each syllable. */
export interface Timbre {
  /** The range of pitches, in which each name has its own. */
  readonly hz: readonly [lowest: number, highest: number];
  /** How high the resonances of its mouth are: 1 for a child's. */
  readonly mouth: number;
  /** The share of a syllable's time that it sounds for. */
  readonly clip?: number;
  /** Semitones by which each syllable rises in its middle. */
  readonly swoop?: number;
  /** A slow one is a bleat, and a quick one a growl. */
  readonly wobble?: Note['wobble'];
}

export interface AnimalVoice extends Timbre {
  readonly cry: readonly Note[];
  readonly feet: 'hooves' | 'paws';
}

const { bark, miaow, bleat, howl, oink, neigh, moo, roar } = ANIMAL_CRIES;
const growl = (cents: number) => ({ hz: 34, cents });
const FLAME = hiss(band(0.7, 900, 3200, 1400), 0.8, 0.4, { at: 0.7, attack: 0.2, hold: 0.4 });

// prettier-ignore
const VOICES: Readonly<Record<AnimalName, AnimalVoice>> = {
  dog: { hz: [240, 290], mouth: 0.85, clip: 0.7, swoop: 5, wobble: growl(70), feet: 'paws', cry: bark },
  cat: { hz: [480, 580], mouth: 1.3, swoop: 3, feet: 'paws', cry: miaow },
  goat: { hz: [290, 340], mouth: 1.15, wobble: { hz: 13, cents: 170 }, feet: 'hooves', cry: vary(bleat, { pitch: 1.12, stretch: 0.85 }) },
  wolf: { hz: [140, 170], mouth: 0.8, swoop: 2, wobble: growl(130), feet: 'paws', cry: howl },
  pig: { hz: [170, 210], mouth: 1.1, clip: 0.75, swoop: 6, wobble: { hz: 42, cents: 260 }, feet: 'hooves', cry: oink },
  horse: { hz: [200, 240], mouth: 0.9, swoop: 4, wobble: { hz: 16, cents: 220 }, feet: 'hooves', cry: neigh },
  dragon: { hz: [95, 115], mouth: 0.75, swoop: 3, wobble: growl(280), feet: 'paws', cry: [...vary(roar, { pitch: 1.25, stretch: 0.8 }), FLAME] },
  sheep: { hz: [230, 270], mouth: 1, wobble: { hz: 10, cents: 140 }, feet: 'hooves', cry: vary(bleat, { pitch: 0.82, stretch: 1.1 }) },
  cow: { hz: [130, 155], mouth: 0.65, swoop: 1, feet: 'hooves', cry: moo },
  fox: { hz: [380, 450], mouth: 1.15, clip: 0.6, swoop: 5, feet: 'paws', cry: vary(bark, { pitch: 1.7, stretch: 0.7 }) },
  lion: { hz: [115, 135], mouth: 0.85, swoop: 2, wobble: growl(220), feet: 'paws', cry: roar },
  bear: { hz: [105, 125], mouth: 0.7, wobble: growl(110), feet: 'paws', cry: vary(roar, { pitch: 0.82, stretch: 0.65 }) },
};

/** Nobody knows what a child's own drawing is of, so it keeps a person's voice. */
export const animalVoiceOf = (
  figure: Pick<Stickman, 'species'> | undefined,
): AnimalVoice | undefined => (isAnimal(figure?.species) ? VOICES[figure.species] : undefined);
