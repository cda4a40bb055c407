import type { Material } from '../../scene/terrain.ts';
import { above, band, hiss, tone, vary, type Note } from '../synth/sound.ts';
import type { AnimalVoice } from './animal-voices.ts';

type Feet = 'shoes' | AnimalVoice['feet'];
type Steps = Readonly<Record<Material, readonly Note[]>>;

const SHOES: Steps = {
  grass: [hiss(band(0.8, 1900, 900), 0.1, 0.13, { attack: 0.012 }), tone([170, 100], 0.06, 0.06)],
  stone: [hiss(band(2, 2600), 0.035, 0.2), tone([520, 380], 0.06, 0.1, { wave: 'triangle' })],
  wood: [hiss(band(2, 1200), 0.03, 0.12), tone([260, 180], 0.08, 0.14, { wave: 'triangle' })],
  sand: [hiss(band(0.7, 3200, 1600), 0.13, 0.09, { attack: 0.025 })],
  ice: [hiss(above(5500), 0.11, 0.05, { attack: 0.02 }), tone([2900, 3100], 0.09, 0.05)],
  bouncy: [tone([210, 430], 0.15, 0.13, { wave: 'triangle', attack: 0.01 })],
};

/** Hollow, as coconut shells are. */
const CLOP = [
  tone([820, 640], 0.07, 0.13, { attack: 0.002 }),
  hiss(band(5, 1500), 0.04, 0.4, { attack: 0.002 }),
];
const PAD = [tone([260, 150], 0.07, 0.06, { attack: 0.01 })];

const changed = (
  change: (step: readonly Note[], material: string) => readonly Note[],
  steps: Steps,
) =>
  Object.fromEntries(
    Object.entries(steps).map(([material, step]) => [material, change(step, material)]),
  ) as Steps;

/** Four feet fall twice as often as two, so each is softer. */
const WALKING: Readonly<Record<Feet, Steps>> = {
  shoes: SHOES,
  hooves: changed(
    (step, material) => [
      ...vary(step, { gain: 0.4 }),
      ...vary(CLOP, material === 'grass' ? { gain: 0.6, pitch: 0.7 } : {}),
    ],
    SHOES,
  ),
  paws: changed((step) => [...vary(step, { gain: 0.35, pitch: 0.8 }), ...PAD], SHOES),
};

const hurried = (steps: Steps) =>
  changed((step) => vary(step, { gain: 1.5, stretch: 0.75, pitch: 1.12 }), steps);
const RUNNING: typeof WALKING = {
  shoes: hurried(SHOES),
  hooves: hurried(WALKING.hooves),
  paws: hurried(WALKING.paws),
};

export const footstep = (feet: Feet, material: Material, isRunning: boolean): readonly Note[] =>
  (isRunning ? RUNNING : WALKING)[feet][material];

export const FOOTSTEPS = [WALKING, RUNNING].flatMap((pace) =>
  Object.values(pace).flatMap((steps) => Object.values(steps)),
);
