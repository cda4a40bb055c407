/** A button goes down under enough weight, or a hard enough knock, and comes up when that has gone. */
import { approach } from '../../maths/easing.ts';
import { dot, rotate } from '../../maths/point.ts';
import type { Body } from '../physics/body.ts';
import { placeOf, type PropState } from '../props/state.ts';
import type { Figure } from '../props/treading.ts';
import { TICK, ticksIn } from '../tuning.ts';
import type { World } from '../world.ts';
import { touchesOf } from './touching.ts';

export interface Press {
  /** What last bore on it, and with how much force. */
  readonly loads: readonly { readonly body: Body; readonly force: number }[];
  /** Ticks until it comes up, if nothing presses it meanwhile. It is up at 0. */
  readonly left: number;
  readonly isBorne: boolean;
}

export const UNPRESSED: Press = { loads: [], left: 0, isBorne: false };

/** So a thing that bounces on it, or a runner between two steps, presses it once. */
const STAYS_DOWN = ticksIn(0.4);
/** The share of its way that the cap goes in a tick. */
const [SINKS, RISES] = [0.34, 0.15];

/** The loads on it in this tick. A sleeper is not tested, and bears as it last did. */
function loadsOn(button: PropState, before: Press, { physics }: World) {
  const [own] = button.bodies;
  const up = rotate({ x: 0, y: -1 }, placeOf(button).rotation);
  const fresh = touchesOf(own, physics).map(({ a, b, normal, impulse }) => {
    const outward = dot(normal, up) * (b === own ? 1 : -1);
    return { body: b === own ? a : b, force: (Math.max(0, outward) * impulse) / TICK };
  });
  const isLying = ({ body }: { body: Body }) =>
    body.isSleeping && !fresh.some((load) => load.body === body);
  return [...fresh, ...before.loads.filter(isLying)];
}

/** After the figures have moved. A finger's poke presses it for a moment. */
export function weigh(
  button: PropState,
  before: Press,
  figures: readonly Figure[],
  world: World,
): Press {
  const { id, scale = 1 } = button.placed;
  const { gravity } = world.physics;
  const loads = button.hidden ? [] : loadsOn(button, before, world);
  const standing = figures.filter(({ standingOn, out }) => standingOn === id && !out);
  const mass =
    loads.reduce((sum, { force }) => sum + force / gravity, 0) +
    standing.reduce((sum, figure) => sum + figure.mass, 0);
  const isBorne = mass >= (button.kind.pressedBy ?? Infinity) * scale * scale;
  const isPoked = button.pokedAt === button.age - 1;
  const left = isBorne || isPoked ? STAYS_DOWN : Math.max(0, before.left - 1);
  button.travel = approach(button.travel, Math.sign(left), left ? SINKS : RISES);
  if (Math.sign(left) !== Math.sign(before.left)) {
    world.emit({ type: left ? 'button_pressed' : 'button_released', id });
    world.cue({ type: left ? 'click' : 'clack', id, at: placeOf(button).position });
  }
  return { loads, left, isBorne };
}
