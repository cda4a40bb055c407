/** Where each figure looks, and how it turns to see. Each has its own delays, so a crowd is no drill. */
import { approach } from '../../maths/easing.ts';
import { clamp } from '../../maths/number.ts';
import { scatter } from '../../maths/scatter.ts';
import { sideOfPoke } from '../rig/poked.ts';
import { mirrorOf, TURNS } from '../rig/stance.ts';
import { FIGURE, TICK } from '../tuning.ts';
import { FREE, type Freedom } from './freedom.ts';
import { PULLS } from './sights.ts';
import type { Actor, Sight } from './state.ts';

/** Ticks for which a look is held against another of no higher rank. */
const HOLDS = 40;
/** Ticks by which the body follows the head: the least, and how many more the slowest takes. */
const FOLLOWS = { least: 5, more: 22 };
/** px to one side within which a thing is overhead, and no reason to turn. */
const OVERHEAD = 40;
/** Of a turn in one tick. */
const BODY_PACE = (2 * TICK) / FIGURE.turn;
const HEAD_PACE = 0.26;
/** How far a figure that faces the audience turns its head. */
const ASIDE = 0.75;

/** px behind it to which it goes on watching somebody who has gone by. */
const PASSED = 380;

/** What goes on behind its back is its friends' secret. */
const isUnnoticed = ({ head, turn, sight: now }: Actor, sight: Sight): boolean =>
  (sight.at.x - head.x) * turn < (sight === now ? -PASSED : 0);

export function chooseSight(actor: Actor, sights: readonly Sight[], tick: number): void {
  const { figure, listener, head, sight: now } = actor;
  let best = listener;
  let most = listener ? PULLS.listener.rank : 0;
  for (const sight of sights) {
    const { rank, reach, delay } = PULLS[sight.kind];
    const far = (Math.abs(sight.at.x - head.x) + Math.abs(sight.at.y - head.y) / 2) / reach;
    if (far > 1 || sight.maker === figure) continue;
    if (sight.kind === 'doer' && isUnnoticed(actor, sight)) continue;
    if (tick < sight.since + delay * scatter(figure.id, sight.since)) continue;
    const isHeld = sight === now && tick < actor.lookingSince + HOLDS;
    // One who has finished speaking gives way to one who has begun.
    const isFresh = sight.until - tick > PULLS[sight.kind].lingers - 8;
    const pull = rank + (isHeld ? 0.5 : 0) + (isFresh ? 0.25 : 0) - 0.2 * far;
    if (pull > most) [best, most] = [sight, pull];
  }
  if (best !== now) [actor.sight, actor.lookingSince] = [best, tick];
}

/** -1 or 1 for the side that it is looking to, and 0 for neither. */
function sideOf({ sight, head, headTurn }: Actor): number {
  if (!sight) return 0;
  const across = sight.at.x - head.x;
  return Math.sign(Math.abs(across) > OVERHEAD ? across : headTurn);
}

/** Turns the head, and after it the body, toward what it is looking at. */
export function turnToLook(actor: Actor, freedom: Freedom, canTurn: boolean, tick: number): void {
  const { figure, sight, isTurned } = actor;
  const { facing, turn, striding } = figure.locomotion;
  const poked = sideOfPoke(figure);
  const side = poked || (freedom === FREE.nothing || isTurned ? 0 : sideOf(actor));
  if (!canTurn || isTurned) actor.way = 0;
  else if (sight && side && PULLS[sight.kind].turns) {
    const slowness = sight === actor.listener ? 0 : scatter(figure.id, 7);
    if (tick >= actor.lookingSince + FOLLOWS.least + FOLLOWS.more * slowness)
      actor.way = side === mirrorOf(facing) ? 0 : side;
  }

  const wasWithBody = actor.headTurn === actor.turn;
  const isOwn = actor.turn === actor.ownTurn && actor.way === 0;
  actor.turn = isOwn ? turn : approach(actor.turn, actor.way || TURNS[facing], BODY_PACE);
  actor.ownTurn = turn;

  // A walker watches where it is going.
  const looks = side !== 0 && (poked !== 0 || striding === 0 || side === mirrorOf(facing));
  if (looks) {
    const goal = facing === 'forward' ? side * ASIDE : side;
    actor.headTurn = approach(actor.headTurn, goal, HEAD_PACE);
  } else
    actor.headTurn = wasWithBody ? actor.turn : approach(actor.headTurn, actor.turn, HEAD_PACE);
}

/** From -1 for straight up to 1 for straight down. 0 for what is behind its head. */
export function slopeOfLook({ sight, head, headTurn }: Actor): number {
  if (!sight) return 0;
  const [x, y] = [sight.at.x - head.x, sight.at.y - head.y];
  if (x * headTurn < -OVERHEAD) return 0;
  return clamp((1.2 * y) / (Math.abs(x) + Math.abs(y) + 30), -1, 1);
}
