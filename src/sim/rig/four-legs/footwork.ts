/** The paws of an animal that keeps no beat: they step to where its stance has them, or hang in the air. */
import { clamp } from '../../../maths/number.ts';
import { distance, rotate, samePoint, type Point } from '../../../maths/point.ts';
import type { Solid } from '../../terrain/solid.ts';
import { stepTo } from '../locomotion/footwork.ts';
import { isAloft } from '../locomotion/state.ts';
import { footholdNear } from '../locomotion/way.ts';
import { otherSide } from '../skeleton.ts';
import type { Animal } from './animal.ts';
import { fromRoot, rootOf } from './joints.ts';
import type { Leg } from './legs.ts';
import type { Profile } from './profile.ts';
import { pawIn, type FourStance } from './stance.ts';
import { reaches } from './standing.ts';
import type { Trunk } from './state.ts';

/** As shares of a leg: how far a paw may be from its place, the least lift, and how it hangs. */
const [NEAR_ENOUGH, LIFTED, HANGS] = [0.14, 0.03, 0.95];
/** The same for a foot that scoots, which a breath must not stir. */
const SCOOTS = 0.03;
/** The share of a leg by which a hind foot is forward only when it is to be sat on. */
const TUCKED = 0.3;
/** Seconds ahead at which a reeling animal puts its feet. */
const REELS = 0.09;

interface Footing {
  readonly stance: FourStance;
  readonly trunk: Trunk;
  readonly ground: Profile;
  readonly solids: readonly Solid[];
  /** All four are off the ground, or go along it without stepping. */
  readonly manner: 'steps' | 'slides' | 'hops';
}

/** The share of a leg by which a joint's middle is kept above the ground. */
const THICK = 0.12;

/** In lengths of the leg: how far ahead a foot must be for a hock that is let down to rest on the ground. */
function leastAhead(state: Animal, leg: Leg, { trunk, ground }: Footing): number {
  const { x, y } = rootOf(state, trunk, leg);
  const [upper, lower] = leg.bones;
  const room = Math.max(0, (ground.levelAt(x) - y) / state.scale - THICK * leg.length);
  if (leg.bend > 0 || room > upper) return -Infinity;
  return Math.min(0.93, (0.97 * lower + Math.sqrt(upper * upper - room * room)) / leg.length);
}

export const isLifted = (stance: FourStance, { name }: Leg): boolean =>
  pawIn(stance, name).y > LIFTED;

export function placePaw(state: Animal, leg: Leg, footing: Footing): Point {
  const { stance, trunk, ground, solids, manner } = footing;
  const { position, scale, speed, fours } = state;
  const [paw, wanted, length] = [fours.paws[leg.name], pawIn(stance, leg.name), leg.length * scale];
  const across = wanted.x + (leg.straddle / leg.length) * (1 - Math.min(1, Math.abs(wanted.x)) / 2);
  const hanging = fromRoot(state, trunk, leg, { x: across, y: HANGS });
  const loose = () => Object.assign(paw, { planted: false, swing: undefined });
  if (isAloft(state)) {
    loose();
    const { x, y } = fromRoot(
      state,
      trunk,
      leg,
      rotate({ x: across, y: HANGS - wanted.y }, trunk.pitch),
    );
    return { x: clamp(x, ground.left + THICK * length, ground.right - THICK * length), y };
  }
  const lifted = {
    x: hanging.x,
    y: Math.min(hanging.y, ground.levelAt(hanging.x)) - wanted.y * length,
  };
  if (isLifted(stance, leg) || manner === 'hops') {
    loose();
    return lifted;
  }
  const least = leastAhead(state, leg, footing);
  // As it sits, its hind feet scoot out from under it. A step would come too late.
  const slides = manner === 'slides' || least > 0 || (leg.end === 'hind' && wanted.x > TUCKED);
  const high = (ground.levelAt(hanging.x) - rootOf(state, trunk, leg).y) / length;
  const most = Math.max(TUCKED, Math.sqrt(Math.max(0, HANGS * HANGS - high * high)));
  const { x: place } = fromRoot(state, trunk, leg, {
    x: Math.max(Math.min(across, most), least),
    y: 0,
  });
  const x = place + (slides ? 0 : clamp(speed * REELS, -length / 2, length / 2));
  const slack = manner === 'slides' ? 0.5 : slides ? SCOOTS * length : NEAR_ENOUGH * length;
  if (paw.planted && Math.abs(x - paw.at.x) <= slack) return paw.at;
  const hold = footholdNear(solids, position, x);
  if (paw.planted && (Math.abs(hold.x - paw.at.x) <= slack || !reaches(state, trunk, leg, hold)))
    return paw.at;
  // Over an edge, with nothing within reach.
  if (Math.abs(hold.x - x) > 0.6 * length) {
    loose();
    return lifted;
  }
  if (slides) {
    // It lands only once it has stopped, so a sliding foot never counts as bearing weight.
    loose();
    if (distance(hold, paw.at) < 1e-6) paw.swing = { from: hold, to: hold, progress: 1 };
    return hold;
  }
  const fellow = fours.paws[`${otherSide(leg.side)}_${leg.end}`];
  if (
    paw.planted &&
    fellow.swing &&
    !samePoint(fellow.swing.from, fellow.swing.to) &&
    fellow.swing.progress < 1
  )
    return paw.at;
  return stepTo(state, paw, hold, solids);
}
