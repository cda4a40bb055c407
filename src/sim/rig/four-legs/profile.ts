/** The lie of the land along an animal's length. Past a ledge or into a wall it goes on level. */
import { clamp } from '../../../maths/number.ts';
import { floorAt, type Solid } from '../../terrain/solid.ts';
import { FIGURE } from '../../tuning.ts';
import { headroomOf, type LocomotionState } from '../locomotion/state.ts';
import { groundAt, roomAbove } from '../locomotion/way.ts';

export interface Profile {
  /** The x of the nearest wall to each side, or an infinity. */
  readonly left: number;
  readonly right: number;
  /** The y of the ground about an x, with its steps smoothed over `width` px to each side. */
  levelAt(x: number, width?: number): number;
}

/** px between looks, at scale 1. They are fixed to the world, so that a step does not flicker. */
const LOOK = 8;
/** px between looks at any scale, where there seems to be a wall or a ledge. */
const CLOSE_LOOK = 4;
/** Rise over run, beyond one step, of the steepest ground that a back goes along. */
const STEEPEST = 1.2;

const STEP = FIGURE.stepHeight + 0.01;
/** Seconds of a fall that it looks ahead. */
const FORESEES = 0.12;

export function profileOf(state: LocomotionState, solids: readonly Solid[]): Profile {
  const { position, scale, skeleton, flight } = state;
  const look = LOOK * scale;
  const count = Math.ceil(Math.max(skeleton.front, skeleton.back) / LOOK) + 5;
  const middle = Math.round(position.x / look);
  const levels = new Array<number>(2 * count + 1).fill(position.y);

  // In the air, all that is beside it or soon will be counts, so that it falls clear of a ledge.
  const below = flight ? (groundAt(solids, position.x, position.y)?.y ?? Infinity) : position.y;
  const from = Math.min(below, position.y + Math.max(0, flight?.fall ?? 0) * FORESEES);
  const top = flight
    ? position.y - Math.min(headroomOf(state), roomAbove(solids, position) - 1)
    : Infinity;

  const groundNear = (x: number, y: number) =>
    floorAt(solids, x, Math.min(top, y - STEP))?.y ?? Infinity;

  /** One look can take in a slope and a step, or for a giant two steps, which are no wall. */
  function isWalked(x: number, start: number, way: number): boolean {
    const parts = Math.ceil(look / CLOSE_LOOK);
    for (let part = 1, y = start; part <= parts; part++) {
      const ground = groundNear(x + (way * look * part) / parts, y);
      if (Math.abs(ground - y) > STEP) return false;
      y = ground;
    }
    return true;
  }

  function wallToward(way: number): number {
    let [y, wall] = [from, way * Infinity];
    for (let index = 0; index <= count; index++) {
      const x = (middle + way * index) * look;
      const most = STEP + STEEPEST * Math.abs(x - position.x);
      const ground = Number.isFinite(wall) ? y : groundNear(x, y);
      const isSheer =
        Math.abs(ground - y) > STEP && (index === 0 || !isWalked(x - way * look, y, way));
      if ((isSheer && ground < y) || from - ground > most) {
        if (index > 0) wall = x - (way * look) / 2;
      } else if (!isSheer) y = Math.min(ground, from + most);
      levels[count + way * index] = flight ? Math.min(y, position.y) : y;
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
