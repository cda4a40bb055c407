/** Faces that follow events, and pass. */
import { add, distanceToSegment, length, times } from '../../maths/point.ts';
import { scatter } from '../../maths/scatter.ts';
import type { Expression } from '../frame.ts';
import { velocityOf } from '../physics/bodies.ts';
import { looseBodyOf } from '../props/state.ts';
import { TICK } from '../tuning.ts';
import type { Actor, Sight } from './state.ts';

const REACTIONS = {
  bump: { face: 'surprised', ticks: 32, startled: false },
  fright: { face: 'surprised', ticks: 44, startled: true },
  catch: { face: 'happy', ticks: 55, startled: false },
  delight: { face: 'happy', ticks: 70, startled: false },
  wonder: { face: 'surprised', ticks: 40, startled: false },
  win: { face: 'happy', ticks: 150, startled: false },
  loss: { face: 'sad', ticks: 150, startled: false },
} as const satisfies Record<string, { face: Expression; ticks: number; startled: boolean }>;

/** Ticks after a fright in which another does not show, so that a long clatter is one fright. */
const HARDENED = 50;

export function react(actor: Actor, to: keyof typeof REACTIONS, tick: number): void {
  const { face, ticks, startled } = REACTIONS[to];
  const { reaction, figure } = actor;
  const isStale = reaction && tick < reaction.until + (reaction.startled ? HARDENED : 0);
  if (face === 'surprised' && isStale && (reaction.startled || !startled)) return;
  const until = tick + Math.round(ticks * (0.85 + 0.4 * scatter(figure.id, tick)));
  actor.reaction = { face, since: tick, until, startled };
}

/** px from its head, and px/s. */
const NEAR_MISS = { within: 120, speed: 600 };
/** px within which a crash or a flop is a fright, and not only worth a look. */
const CLOSE = 520;

function isNearMiss({ head, figure }: Actor, { prop, at }: Sight, ticksAhead: number): boolean {
  const body = prop && looseBodyOf(prop);
  if (!body || figure.passing?.id === body.tag.id || body.tag.heldBy !== undefined) return false;
  const velocity = velocityOf(body);
  if (length(velocity) < NEAR_MISS.speed) return false;
  const next = add(at, times(velocity, ticksAhead * TICK));
  return distanceToSegment(head, at, next) < NEAR_MISS.within + body.tag.radius;
}

/** To what it has just noticed, and to whatever will whizz past it in the next few ticks. */
export function reactToSights(
  actor: Actor,
  sights: readonly Sight[],
  tick: number,
  ticksAhead: number,
): void {
  const { sight, head } = actor;
  if (sight && actor.lookingSince === tick) {
    const { kind, at } = sight;
    const isClose = Math.abs(at.x - head.x) < CLOSE;
    if (kind === 'bang') react(actor, 'fright', tick);
    else if (kind === 'flop') react(actor, isClose ? 'fright' : 'wonder', tick);
    else if (kind === 'crash' && isClose) react(actor, 'fright', tick);
    else if (kind === 'wonder') react(actor, 'wonder', tick);
    else if (kind === 'treat') react(actor, 'delight', tick);
  }
  if (sights.some((each) => isNearMiss(actor, each, ticksAhead))) react(actor, 'fright', tick);
}

/** A Face card, and whatever the body itself is going through, come first. */
export const expressionOf = ({ reaction }: Actor, own: Expression, tick: number): Expression =>
  own === 'plain' && reaction && tick < reaction.until ? reaction.face : own;
