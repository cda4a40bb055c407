/** What a figure shows off in the maker. Each act is a tiny scene for the real simulation. */
import { msg } from '../../src/i18n/words.ts';
import type { Action } from '../../src/scene/actions/registry.ts';
import { GESTURES, MOVE_STYLES } from '../../src/scene/choices.ts';
import type { Choice } from '../../src/scene/fields.ts';
import { EMPTY_SCENE, GROUND_LEVEL } from '../../src/scene/new-scene.ts';
import { anatomyOf } from '../../src/scene/skeleton/skeleton.ts';
import type { CastMember, Scene } from '../../src/scene/types.ts';
import type { Frame } from '../../src/sim/frame.ts';

/** Starts a scene playing, and gives its frame at any tick, which may be fractional. */
export type Rehearse = (scene: Scene) => (tick: number) => Frame;

export const START = { x: 0, y: GROUND_LEVEL };
const FAR_AWAY = { ...START, x: 100_000 };

interface Routine extends Choice {
  /** After this long it begins again. */
  readonly seconds: number;
  readonly queue: readonly Action[];
}

export const ACTS = {
  walk: {
    ...MOVE_STYLES.walk,
    seconds: 120,
    queue: [{ id: 3, type: 'move_to', style: 'walk', target: FAR_AWAY }],
  },
  run: {
    ...MOVE_STYLES.run,
    seconds: 60,
    queue: [{ id: 3, type: 'move_to', style: 'run', target: FAR_AWAY }],
  },
  dance: {
    ...GESTURES.dance,
    seconds: 60,
    queue: [{ id: 3, type: 'gesture', gesture: 'dance', duration: 60 }],
  },
  flop: {
    label: () => msg('Flop'),
    icon: 'ph:smiley-x-eyes',
    seconds: 6,
    queue: [
      { id: 3, type: 'wait', duration: 0.4 },
      { id: 4, type: 'ragdoll' },
      { id: 5, type: 'recover' },
    ],
  },
} as const satisfies Record<string, Routine>;
export type Tryout = keyof typeof ACTS;

const TERRAIN: Scene['terrain'] = [
  {
    id: 1,
    shape: 'ground',
    position: { ...START, x: -2000 },
    size: { x: FAR_AWAY.x + 4000, y: 600 },
  },
];

export const sceneFor = (
  { name, scale, look, ...rest }: Omit<CastMember, 'key'>,
  act?: Tryout,
): Scene => ({
  ...EMPTY_SCENE,
  terrain: TERRAIN,
  stickmen: [
    {
      id: 2,
      name,
      scale,
      look,
      ...anatomyOf(rest),
      position: START,
      facing: 'right',
      queue: act ? ACTS[act].queue : [],
    },
  ],
});
