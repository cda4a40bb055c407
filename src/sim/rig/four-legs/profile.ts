/** The lie of the land along an animal's length. Past a ledge or into a wall it goes on level. */
import { clamp } from '../../../maths/number.ts';
import type { Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import type { LocomotionState } from '../locomotion/state.ts';
import { groundAt } from '../locomotion/way.ts';

export interface Profile {
  /** The x of the nearest wall to each side, or an infinity. */
  readonly left: number;
  readonly right: number;
  /** The y of the ground about an x, with its steps smoothed over `width` px to each side. */
  levelAt(x: number, width?: number): number;
}

/** px between looks, at scale 1. They are fixed to the world, so that a step does not flicker. */
const LOOK = 8;
/** Rise over run, beyond one step, of the steepest ground that a back goes along. */
const STEEPEST = 1.2;

export function profileOf(state: LocomotionState, solids: readonly Solid[]): Profile {
  const { position, scale, skeleton, flight } = state;
  const look = LOOK * scale;
  const count = Math.ceil(Math.max(skeleton.front, skeleton.back) / LOOK) + 5;
  const middle = Math.round(position.x / look);
  const levels = new Array<number>(2 * count + 1).fill(position.y);

  function wallToward(way: number): number {
    let [y, wall] = [position.y, way * Infinity];
    for (let index = 0; index <= count; index++) {
      const x = (middle + way * index) * look;
      const most = FIGURE.stepHeight + 0.01 + STEEPEST * Math.abs(x - position.x);
      const ground = Number.isFinite(wall) ? y : (groundAt(solids, x, y)?.y ?? Infinity);
      const step = FIGURE.stepHeight + 0.01;
      if (y - ground > step || position.y - ground > most) {
        if (index > 0) wall = x - (way * look) / 2;
      } else if (ground - y <= step) y = Math.min(ground, position.y + (flight ? 0 : most));
      levels[count + way * index] = y;
    }
    return wall;
  }

  return {
    left: wallToward(-1),
    right: wallToward(1),
    levelAt(x, width = look) {
      const [at, reach] = [
        clamp(x / look - middle + count, 0, 2 * count),
        Math.max(1, width / look),
      ];
      let [sum, weights] = [0, 0];
      for (let index = Math.ceil(at - reach); index < at + reach; index++) {
        const weight = reach - Math.abs(index - at);
        sum += weight * ((levels[clamp(index, 0, 2 * count)] ?? 0) - position.y);
        weights += weight;
      }
      return position.y + sum / weights;
    },
  };
}
