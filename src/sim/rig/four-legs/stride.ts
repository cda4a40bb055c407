/** The paws of an animal on the move. Each is down for its share of the cycle, then swings ahead. */
import { arch, smooth } from '../../../maths/easing.ts';
import { sin } from '../../../maths/exact.ts';
import { clamp, mix } from '../../../maths/number.ts';
import type { Point } from '../../../maths/point.ts';
import type { Solid } from '../../terrain/solid.ts';
import { TICK } from '../../tuning.ts';
import type { Swing } from '../locomotion/foot.ts';
import type { Aim } from '../locomotion/stride.ts';
import { clearance, levelAlong, lift } from '../locomotion/swing.ts';
import { footholdNear } from '../locomotion/way.ts';
import { mirrorOf } from '../stance.ts';
import { trunkOf, type Animal } from './animal.ts';
import type { FourGait } from './gait.ts';
import { rootOf } from './joints.ts';
import { legLengthOf, legsOf, type Leg } from './legs.ts';

/** It sets out with one diagonal pair about to swing, and the other under it. */
const FIRST_PHASE = 0.78;
/** As a share of the leg: how far behind its root a foot stays down. */
const TRAIL = 0.62;
/** The share of a drawn leg's straddle that it keeps on the move. */
const STRADDLE = 0.3;

const wrapped = (phase: number): number => phase - Math.floor(phase);

export function beginStride(state: Animal, { gait, solids }: Going): void {
  state.phase = FIRST_PHASE;
  for (const { name } of legsOf(state.skeleton)) {
    const paw = state.fours.paws[name];
    paw.beat = wrapped(FIRST_PHASE - gait[name]);
    if (paw.planted) continue;
    // One that should be down by now comes down where it is.
    const to = footholdNear(solids, state.position, paw.at.x + state.speed * 2 * TICK);
    paw.swing = { from: paw.at, to, progress: paw.beat < gait.contact ? 1 : 0 };
  }
}

/** Where a foot comes down in so many seconds. */
function landingFor(state: Animal, leg: Leg, seconds: number, going: Going): Point {
  const { position, scale, skeleton, pushing, climb, facing } = state;
  const { gait, aim, solids } = going;
  const [way, length] = [mirrorOf(facing), legLengthOf(skeleton) * scale];
  const stopsIn = aim.stopAt === undefined ? Infinity : (aim.stopAt - position.x) * way;
  // On a slope its feet are uphill of their roots, and behind them when it pushes.
  const lead = (gait.sweep / 2 + 0.22 * clamp(climb, -1, 1) - 0.3 * pushing) * length;
  const ahead = Math.min(
    aim.speed * seconds + lead + STRADDLE * leg.straddle * scale,
    stopsIn + leg.straddle * scale,
  );
  return footholdNear(solids, position, rootOf(state, trunkOf(state), leg).x + way * ahead);
}

function along(state: Animal, leg: Leg, swing: Swing, { gait, solids }: Going): Point {
  const { from, to, progress } = swing;
  const [way, length] = [mirrorOf(state.facing), leg.length * state.scale];
  const size = Math.min(1, 0.2 + Math.abs(to.x - from.x) / length);
  const isOwnHalf = progress < 0.5 === (leg.end === 'hind');
  const flourish = gait.flourish * (isOwnHalf ? 1 : 0.35) * sin(2 * Math.PI * progress);
  const x =
    mix(from.x, to.x, mix(smooth(progress), progress, 0.45)) - way * flourish * size * length;
  // A front leg folds high, and a hind one less.
  const raised = gait.lift * (leg.end === 'front' ? 1.1 : 0.85) * size * length * arch(progress);
  return {
    x,
    y: Math.min(levelAlong(swing) - raised, clearance(solids, x, swing) - Math.min(raised, 5)),
  };
}

export interface Going {
  readonly gait: FourGait;
  readonly aim: Aim;
  readonly solids: readonly Solid[];
}

/** Where a paw should be after this tick, in which the cycle has come to `phase`. */
export function stridePaw(state: Animal, leg: Leg, phase: number, going: Going): Point {
  const { gait } = going;
  const paw = state.fours.paws[leg.name];
  const [before, usual] = [paw.beat, TICK / gait.cycle];
  // From one gait to another, each leg hurries or lags until it has its new place in the beat.
  const late = wrapped(phase - gait[leg.name] - before - usual + 0.5) - 0.5;
  const advance = usual + clamp(late, -usual / 2, usual / 2);
  const lands = before + advance >= 1;
  paw.beat = wrapped(before + advance);

  const { x } = rootOf(state, trunkOf(state), leg);
  const behind = ((x - paw.at.x) * mirrorOf(state.facing)) / (leg.length * state.scale);
  const isDue = paw.beat >= gait.contact && paw.beat < 0.9;
  if (paw.planted ? (isDue || behind > TRAIL) && !lands : !paw.swing) lift(paw, paw.at);
  const { swing } = paw;
  if (!swing) return paw.at;
  if (swing.progress >= 1) {
    // It could not reach its place: it takes one that is under it, or else waits for the next beat.
    if (paw.beat < gait.contact * 0.7) {
      const place = footholdNear(going.solids, state.position, x);
      if (Math.abs(swing.to.x - x) > 0.3 * leg.length * state.scale && paw.beat > 3 * usual)
        swing.to = place;
    } else lift(paw, paw.at);
    return swing.to;
  }
  const seconds = Math.max(0, (1 - before) * gait.cycle - TICK);
  if (swing.progress < 0.75) swing.to = landingFor(state, leg, seconds, going);
  swing.progress = lands ? 1 : swing.progress + ((1 - swing.progress) * advance) / (1 - before);
  return lands ? swing.to : along(state, leg, swing, going);
}
