/** One foot's journey through the air. */
import { arch, smooth } from '../../../maths/easing.ts';
import { mix } from '../../../maths/number.ts';
import type { Point } from '../../../maths/point.ts';
import type { Solid } from '../../terrain/solid.ts';
import type { Foot, Swing } from './foot.ts';
import { groundAt } from './way.ts';

/** px between looks at what the foot must still clear, and how steeply it may rise to clear it. */
const LOOK = 10;
const CLIMB = 1.1;

export function lift(foot: Foot, to: Point, rate?: number): void {
  foot.planted = false;
  foot.swing = { from: foot.at, to, progress: 0, rate };
}

/** The height of the ground that a swinging foot stands for, between where it left and will land. */
export const levelOf = ({ at, swing }: Foot): number =>
  swing ? mix(swing.from.y, swing.to.y, swing.progress) : at.y;

/** A foot rises early to a higher step, and sinks late to a lower one. */
export const levelAlong = ({ from, to, progress }: Swing): number =>
  mix(from.y, to.y, smooth(to.y < from.y ? progress * 1.35 : progress * 1.2 - 0.2));

/** The lowest that a foot at x can be and still get over the ground between it and its landing. */
export function clearance(solids: readonly Solid[], x: number, { from, to }: Swing): number {
  const top = Math.min(from.y, to.y);
  const direction = Math.sign(to.x - x);
  const span = Math.min(Math.abs(to.x - x), 5 * LOOK);
  let lowest = Infinity;
  for (let ahead = 0; ahead <= span; ahead += LOOK) {
    const y = groundAt(solids, x + direction * ahead, top)?.y ?? Infinity;
    if (y >= top - 40) lowest = Math.min(lowest, y + Math.max(0, ahead - LOOK) * CLIMB);
  }
  return lowest;
}

/**
 * Where the foot is when its swing has come to `progress`. `heel`, from 0 to 1, brings the top of
 * its arc forward in time, as in a run, where the heel comes up behind before the leg swings.
 */
export function swingTo(
  foot: Foot,
  swing: Swing,
  progress: number,
  arc: { height: number; heel: number },
  solids: readonly Solid[],
): Point {
  const across = (share: number) => mix(smooth(share), share, 0.3 + 0.25 * arc.heel);
  const before = across(swing.progress);
  swing.progress = Math.min(1, progress);
  if (progress >= 1) return swing.to;
  const x = mix(foot.at.x, swing.to.x, (across(progress) - before) / (1 - before));
  const level = levelAlong(swing);
  const early = mix(progress, progress * (2 - progress), 0.45 + 0.25 * arc.heel);
  // A runner's heel leaves gently, or the straight knee would snap forward.
  const raised = arc.height * arch(early) * mix(1, smooth(0.3 + progress * 4), arc.heel);
  return { x, y: Math.min(level - raised, clearance(solids, x, swing) - Math.min(raised, 5)) };
}
