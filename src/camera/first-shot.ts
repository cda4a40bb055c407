import { boxAround, centreOf, cornersOf, grow, overlap, type Box } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { clamp } from '../maths/number.ts';
import { ORIGIN } from '../maths/point.ts';
import { toWorld } from '../maths/view.ts';
import { firstSight } from '../scene/geometry/first-sight.ts';
import { figureBox, propCorners } from '../scene/geometry/outlines.ts';
import { poolsOf } from '../scene/geometry/pools.ts';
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

/** px of the world, beside the outermost figure or prop. */
const ELBOW_ROOM = 110;

/** A shot cut down at its sides to the figures, props and water in it, but to no less than `least` across. */
export function castIn(scene: Scene, shot: Box, least: number): Box {
  const boxes = [
    ...scene.stickmen.map((figure) => figureBox(figure)),
    ...scene.props.map((prop) => boxAround(propCorners(prop))),
    ...poolsOf(scene.terrain),
  ].filter((box) => overlap(box, shot));
  if (boxes.length === 0) return shot;
  const cast = grow(boxAround(boxes.flatMap(cornersOf)), ELBOW_ROOM);
  const width = Math.min(shot.right - shot.left, Math.max(least, cast.right - cast.left));
  const wished = clamp(centreOf(shot).x - width / 2, cast.right - width, cast.left);
  const left = clamp(wished, shot.left, shot.right - width);
  return { ...shot, left, right: left + width };
}
