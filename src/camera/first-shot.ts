import { boxAround, type Box } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { ORIGIN } from '../maths/point.ts';
import { toWorld } from '../maths/view.ts';
import { firstSight } from '../scene/geometry/first-sight.ts';
import { STAGE_SIZE } from '../scene/new-scene.ts';
import type { Scene } from '../scene/types.ts';
import { inland } from './aiming.ts';
import { wholeScreen } from './framing.ts';
import { viewOfHero } from './hero.ts';

/** What the audience first sees of a story or a game, in a video's shape. */
export const firstShotOf = perObject((scene: Scene): Box => {
  const hero = scene.stickmen.find(({ part }) => part === 'hero');
  if (!hero) return firstSight(scene);
  const screen = wholeScreen(STAGE_SIZE);
  const turn = { left: -1, forward: 0, right: 1 }[hero.facing];
  const view = inland(viewOfHero(hero.position, turn, STAGE_SIZE, screen), scene, screen);
  return boxAround([toWorld(view, ORIGIN), toWorld(view, STAGE_SIZE)]);
});
