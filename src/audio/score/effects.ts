/** The noises that things make by themselves. */
import { perObject } from '../../maths/memory.ts';
import { clamp, mix } from '../../maths/number.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import { figureIn, propIn } from '../../scene/lookup.ts';
import { substanceOf } from '../../scene/made-of.ts';
import type { Scene, Stickman } from '../../scene/types.ts';
import type { Cue, SimEvent, TouchedVoiceCue } from '../../sim/events.ts';
import { band, below, hiss, tone, vary, type Note, type NoteSound } from '../synth/sound.ts';
import { animalVoiceOf } from './animal-voices.ts';
import { BODY_SOUNDS } from './body-sounds.ts';
import { footstep, FOOTSTEPS } from './footsteps.ts';
import { GAME_MOVES, GAME_NEWS } from './game-sounds.ts';
import { KNOCKS } from './knocks.ts';
import { MACHINE_SOUNDS } from './machine-sounds.ts';
import { MAGIC_SOUNDS } from './magic-sounds.ts';
import { NAMED_SOUNDS } from './named-sounds.ts';
import { SPLASHES, splashOf } from './splashes.ts';
import { cryOf, isCry, TOUCH_SOUNDS } from './touch-sounds.ts';

/** Closing speeds in px/s, from a tap to the hardest bump that sounds any harder. */
const BUMP_SPEEDS = { softest: 100, hardest: 1400 };

const BUMP_STEPS = 10;

/** `force` runs from 0 to 1. */
function bump(force: number): Note[] {
  const length = mix(0.07, 0.26, force);
  return [
    tone([mix(380, 240, force), mix(220, 70, force)], length, mix(0.07, 0.45, force), {
      wave: 'triangle',
    }),
    hiss(below(mix(1200, 3500, force), 400), length * 0.7, mix(0.05, 0.4, force)),
  ];
}

const inSteps = (sound: (force: number) => Note[]) =>
  upTo(BUMP_STEPS + 1).map((step) => sound(step / BUMP_STEPS));

const BUMPS = inSteps(bump);
const knocksOf = perObject(inSteps);

type Move = Exclude<Cue['type'], 'footstep' | 'impact' | 'splash' | TouchedVoiceCue>;

const MOVES: Readonly<Record<Move, readonly Note[]>> = {
  ...GAME_MOVES,
  ...MAGIC_SOUNDS,
  ...MACHINE_SOUNDS,
  ...BODY_SOUNDS,
  ...TOUCH_SOUNDS,
  bounce: vary(NAMED_SOUNDS.boing, { gain: 0.6, stretch: 0.6 }),
  jump: [tone([280, 720], 0.2, 0.18, { wave: 'triangle', attack: 0.015, hold: 0.4 })],
  throw: [hiss(band(2, 500, 2400, 1200), 0.32, 0.55, { attack: 0.1 })],
  kick: [tone([320, 110], 0.13, 0.4), hiss(band(1, 1400), 0.05, 0.35)],
  clap: [hiss(band(1.2, 1900, 1300), 0.09, 0.7), tone([420, 260], 0.04, 0.2)],
  magic: [
    hiss(band(0.9, 2200, 300), 0.4, 0.4, { attack: 0.02 }),
    tone([700, 1400, 2400], 0.35, 0.1, { wobble: { hz: 26, cents: 200 } }),
  ],
  hug: [tone([440, 660, 590], 0.6, 0.14, { attack: 0.1, hold: 0.5, wobble: { hz: 6, cents: 30 } })],
  poof: [hiss(band(0.9, 2600, 400), 0.35, 0.35, { attack: 0.02 }), tone([500, 1100], 0.1, 0.1)],
};

const FLOP = [
  tone([620, 420, 150], 0.4, 0.2, { wave: 'triangle', hold: 0.5, wobble: { hz: 12, cents: 90 } }),
];
const FALLING_AWAY = [tone([1500, 1000, 350], 1, 0.14, { attack: 0.05, hold: 0.6 })];

/** Those that can come many times a second. */
export const STOCK_NOISES: readonly (readonly Note[])[] = [
  ...FOOTSTEPS,
  ...BUMPS,
  ...SPLASHES,
  ...Object.values(MOVES),
  FLOP,
];

function notesOfCue(cue: Cue, scene: Scene): readonly Note[] | undefined {
  if (cue.type === 'footstep')
    return footstep(
      animalVoiceOf(figureIn(scene, cue.id))?.feet ?? 'shoes',
      cue.material,
      cue.running,
    );
  if (cue.type === 'splash') return splashOf(cue);
  if (cue.type !== 'impact') return isCry(cue.type) ? undefined : MOVES[cue.type];
  const { softest, hardest } = BUMP_SPEEDS;
  const prop = propIn(scene, cue.id);
  const substance = prop && substanceOf(prop);
  const bumps = substance ? knocksOf(KNOCKS[substance]) : BUMPS;
  return bumps[Math.round(clamp((cue.speed - softest) / (hardest - softest), 0, 1) * BUMP_STEPS)];
}

/** No two are quite alike, but the same run always sounds the same. */
export function soundOfCue(cue: Cue, scene: Scene): NoteSound {
  const notes = notesOfCue(cue, scene) ?? [];
  if (!('size' in cue)) return { notes, speed: mix(0.9, 1.1, scatter(cue.id, cue.tick)) };
  const figure = figureIn(scene, cue.id);
  if (figure && isCry(cue.type))
    return { notes: cryOf(cue.type, { ...figure, scale: cue.size }, cue.tick) };
  // A voice keeps its pitch, and a bigger figure's is deeper.
  const mouth = animalVoiceOf(figure)?.mouth ?? 1;
  return { notes, speed: (mouth * mix(0.9, 1.15, scatter(cue.id))) / Math.cbrt(cue.size) };
}

/** An animal yelps as it goes down. */
const flopOf = perObject((figure: Stickman) =>
  animalVoiceOf(figure) ? [...FLOP, ...cryOf('yelp', figure, 0)] : FLOP,
);

export function soundOfEvent(event: SimEvent, scene: Scene): readonly Note[] | undefined {
  if (event.type === 'sound') return NAMED_SOUNDS[event.sound];
  if (event.type === 'fell_off') return FALLING_AWAY;
  if (event.type !== 'state_changed' || event.state !== 'ragdoll') return GAME_NEWS[event.type];
  const figure = figureIn(scene, event.id);
  return figure ? flopOf(figure) : FLOP;
}
