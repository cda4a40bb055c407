/** Commands that pour water, and that let it find its level after any other. */
import { msg } from '../../i18n/words.ts';
import { boxAround, centreOf } from '../../maths/box.ts';
import type { Point } from '../../maths/point.ts';
import { surfaceFor } from '../geometry/ground.ts';
import { failure } from '../result.ts';
import { pondFor } from '../water/pond.ts';
import { filled, withSea } from '../water/pour.ts';
import { withWaterSettled } from '../water/settle.ts';
import { inTurn, sceneCommand, type SceneCommand } from './command.ts';
import { shapeTerrain } from './landscape.ts';

const NAME = 'pour water';

/**
 * A tap or a stroke fills the hollow that it is over, as high as it reaches. On land with no hollow
 * it digs a pond, and beyond the land it makes a sea.
 */
export const pourWater = (stroke: readonly Point[]): SceneCommand => ({
  name: NAME,
  run(scene) {
    const box = boxAround(stroke);
    const middle = centreOf(box);
    const poured = filled(scene, middle, box.top);
    if (poured === scene) return failure(() => msg('It is full to the top.'));
    if (poured) return sceneCommand(NAME, () => poured).run(scene);
    if (!surfaceFor(scene.terrain, { x: middle.x, y: box.top }))
      return sceneCommand(NAME, () => withSea(scene, { x: middle.x, y: box.top })).run(scene);
    const pond = pondFor(scene, box);
    if (!pond) return failure(() => msg('There is no room for water here.'));
    const fill = sceneCommand(NAME, (dug) => filled(dug, pond.bed, -Infinity) ?? dug);
    return inTurn(shapeTerrain(pond.works), fill).run(scene);
  },
});

export const settling = (command: SceneCommand): SceneCommand => ({
  ...command,
  run: (before) =>
    inTurn(
      command,
      sceneCommand('settle water', (after) => withWaterSettled(before, after)),
    ).run(before),
});
