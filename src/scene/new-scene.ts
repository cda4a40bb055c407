import { msg } from '../i18n/words.ts';
import { PIP } from './cast.ts';
import { ENGINE } from './engine.ts';
import type { Scene, Story } from './types.ts';

export const SCENE_VERSION = '1.1';

/** What a new scene shows, in world pixels. */
export const STAGE_SIZE = { x: 1920, y: 1080 } as const;

export const GROUND_LEVEL = 896;

export const EMPTY_SCENE: Scene = {
  version: SCENE_VERSION,
  name: '',
  seed: 1,
  terrain: [],
  props: [],
  stickmen: [],
  rules: [],
};

/** Ground and one figure, so that there is something to direct at once. */
export const newScene = (key = 1): Scene => ({
  ...EMPTY_SCENE,
  engine: ENGINE,
  key,
  terrain: [
    {
      id: 1,
      shape: 'ground',
      position: { x: -640, y: GROUND_LEVEL },
      size: { x: STAGE_SIZE.x + 1280, y: 1024 },
    },
  ],
  stickmen: [
    {
      id: 2,
      name: PIP.name,
      position: { x: 576, y: GROUND_LEVEL },
      facing: 'right',
      queue: [],
      topples: true,
      look: PIP.look,
      cast_key: PIP.key,
    },
  ],
});

export const newStory = (): Story => ({
  name: msg('My story'),
  scenes: [newScene()],
  recordings: {},
});
