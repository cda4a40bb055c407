/** A push, and a bonk with a foam sword. Both send the partner away from whoever does it. */
import { radians } from '../../../../maths/angle.ts';
import { clamp } from '../../../../maths/number.ts';
import { between, type Point } from '../../../../maths/point.ts';
import { FIGURE } from '../../../tuning.ts';
import { butting, DREADING, swinging } from '../../four-legs/clips.ts';
import { clipAt } from '../../four-legs/poses.ts';
import { heightOf } from '../../locomotion/state.ts';
import { angleTo, otherSide } from '../../skeleton.ts';
import { arm, mirrorOf, type Stance } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import type { Act } from '../act.ts';
import { ticksOf, type Key } from '../clip.ts';
import { closeIn, gapOf, isInReach, type Gap } from './closing-in.ts';
import { phaseOf, release, type Beat, type Pair } from './duet.ts';
import { arms, freeArmOf, handTo, localOf, onTrunk, played, trunkFor } from './reach.ts';

/** px/s that each gives a figure of the doer's own size, and the limits for any other. */
const PUSH = { usual: 700, least: 260, most: 900 };
const BONK = { usual: 250, least: 190, most: 380 };

/** False if the partner is no longer there to be hit. */
function strike(pair: Pair, gap: Gap, { usual, least, most }: typeof PUSH, at: Point): boolean {
  const { own, other, world } = pair;
  if (!isInReach(pair, gapOf(pair, gap))) return false;
  const { scale } = other.locomotion;
  const speed = clamp((usual * own.locomotion.scale) / scale, least, most);
  release(pair);
  world.meet(own.id, other.id);
  const x = mirrorOf(own.locomotion.facing) * speed * FIGURE.mass * scale;
  world.shove(other.id, { x, y: 0 }, at);
  return true;
}

/** The partner sees it coming. */
const dreading = (
  stance: (figure: FigureState) => Partial<Stance>,
  after: number,
): Beat['answer'] => {
  return ({ other, tick }) => ({
    wish: other.locomotion.fours
      ? {
          stance: {},
          fours: clipAt(
            [
              [after, {}],
              [10, DREADING],
              [60, {}],
            ],
            1,
            tick,
          ),
        }
      : played(
          other,
          [
            [after, {}],
            [10, stance(other)],
            [60, {}],
          ],
          1,
          tick,
        ),
    face: 'surprised',
  });
};

const PUSH_GAP: Gap = (own, other) => 116 * own + 20 * other;
const SHOVES = 33;
/** With the hip any lower, the back knee of a lunge would be in the ground. */
const KNEELING = -66;

/** On the partner's chest, or as near to that as its arms go. */
function chestOf({ own, other }: Pair): Point {
  const { position, scale, facing } = own.locomotion;
  const { head, neck, hip } = other.locomotion.joints;
  const chest = other.locomotion.fours ? head : between(neck, hip, 0.3);
  const y = clamp(chest.y, position.y - 235 * scale, position.y - 70 * scale);
  const { x } = onTrunk(other, y);
  return { x: x - mirrorOf(facing) * 12 * other.locomotion.scale, y };
}

function pushKeys(pair: Pair): Key[] {
  const { own, duet, tick } = pair;
  const chest =
    tick <= SHOVES ? (duet.aim = chestOf(pair)) : (duet.aim ?? own.locomotion.joints.neck);
  const { hipX, hipY, torso } = trunkFor(own, chest, 25);
  const sunk = (by: number) => Math.min(hipY + by, KNEELING);
  const lower = { x: chest.x, y: chest.y + 12 * own.locomotion.scale };
  return [
    [
      15,
      {
        hipX: hipX - 24,
        hipY: sunk(14),
        torso: torso - radians(17),
        head: radians(16),
        ...arm('left', -22, 128),
        ...arm('right', -40, 132),
      },
    ],
    [7, {}],
    [
      5,
      {
        hipX: hipX + 22,
        hipY: sunk(12),
        torso: torso + radians(19),
        head: radians(-12),
        ...handTo(own, 'left', chest),
        ...handTo(own, 'right', lower),
      },
    ],
    [SHOVES - 27, {}],
    [
      5,
      {
        hipX: hipX + 32,
        hipY: sunk(20),
        torso: torso + radians(30),
        head: radians(-26),
        ...arm('left', 128, 2),
        ...arm('right', 118, 2),
      },
    ],
    [14, {}],
  ];
}

const shove: Beat = {
  doneAt: SHOVES,
  lead(pair) {
    const { own, tick } = pair;
    const { stance } = played(own, pushKeys(pair), 20, tick);
    const feet = tick > 8 && tick < 58 ? { leftX: 54, rightX: -40 } : {};
    const fours = own.locomotion.fours && butting(SHOVES, tick);
    return {
      wish: { stance: { ...stance, ...feet }, fours },
      face: tick < 45 ? 'effort' : undefined,
    };
  },
  answer: dreading(
    (figure) => ({ torso: radians(-3), head: radians(8), ...arms(figure, [128, 30], [-50, -50]) }),
    8,
  ),
  review(pair) {
    const { own, tick, world } = pair;
    if (tick === SHOVES) {
      const at = chestOf(pair);
      if (!strike(pair, PUSH_GAP, PUSH, pair.other.locomotion.joints.neck)) return 'blocked';
      world.cue({ type: 'kick', id: own.id, at });
    }
    return tick < 70 ? 'running' : 'next';
  },
};

export const push: Act<'push'> = {
  travels: true,
  phases: [...closeIn(PUSH_GAP), shove].map(phaseOf),
};

const SWORD_GAP: Gap = (own, other) => 225 * own + 14 * other;
/** The ticks at which the sword is out, is swung, lands and is put away, and the last. */
const [DRAWN, SWUNG, LANDS, SHEATHED, OVER] = [16, 56, 69, 112, 128];

function crownOf({ other: { locomotion } }: Pair): Point {
  const { head } = locomotion.joints;
  return { x: head.x, y: head.y - (locomotion.skeleton.headRadius + 4) * locomotion.scale };
}

function swordKeys(pair: Pair): Key[] {
  const { own, duet, tick } = pair;
  const [side, off] = [freeArmOf(own), otherSide(freeArmOf(own))];
  const crown =
    tick <= LANDS ? (duet.aim = crownOf(pair)) : (duet.aim ?? own.locomotion.joints.head);
  const lunge = { hipX: 14, hipY: -124, torso: radians(16), head: radians(-16) };
  const line = angleTo({ x: 36, y: -201 }, localOf(own.locomotion, crown));
  const raised = (lunge.torso - line) / radians(1);
  // It is drawn from over the shoulder, and put back there.
  const behind = { ...arm(side, 168, 70), torso: radians(3) };
  const keys: Key[] = [
    [DRAWN, behind],
    [12, { hipY: -128, torso: radians(-3), ...arm(side, 52, 76), ...arm(off, -70, -70) }],
    [8, {}],
    [
      13,
      {
        hipX: -16,
        torso: radians(-20),
        head: radians(14),
        ...arm(side, 178, 42),
        ...arm(off, 62, 16),
      },
    ],
    [7, {}],
    [5, { ...lunge, ...arm(side, raised, 0), ...arm(off, -44, 24) }],
    [LANDS + 2 - SWUNG - 5, {}],
    // Foam bounces.
    [6, arm(side, raised + 14, 24)],
    [16, { hipX: 0, hipY: -132, torso: 0, head: radians(-8), ...arm(side, 48, 84) }],
  ];
  return [...keys, [SHEATHED - ticksOf(keys), behind]];
}

const swing: Beat = {
  doneAt: LANDS,
  lead(pair) {
    const { own, tick } = pair;
    const { stance } = played(own, swordKeys(pair), OVER - SHEATHED, tick);
    const feet = tick > DRAWN && tick < 84 ? { leftX: 52, rightX: -38 } : {};
    const isTaller = heightOf(pair.other.locomotion) > 1.3 * heightOf(own.locomotion);
    const fours = own.locomotion.fours && swinging(isTaller, LANDS, tick);
    return {
      wish: { stance: { ...stance, ...feet }, fours },
      face: tick > 30 && tick < LANDS + 6 ? 'effort' : undefined,
      sword: tick >= DRAWN && tick <= SHEATHED ? freeArmOf(own) : undefined,
    };
  },
  answer: dreading(
    () => ({
      hipY: -118,
      torso: radians(-5),
      head: radians(-14),
      ...arm('left', 52, 92),
      ...arm('right', 30, 104),
    }),
    24,
  ),
  review(pair) {
    const { own, other, tick, world } = pair;
    const { id } = own;
    if (tick === SWUNG) world.cue({ type: 'swish', id, at: own.locomotion.joints.neck });
    if (tick === LANDS) {
      const at = crownOf(pair);
      if (!strike(pair, SWORD_GAP, BONK, other.locomotion.joints.head)) return 'blocked';
      other.flinch.hipY = 44;
      other.smarting = 50;
      world.cue({ type: 'bonk', id, at });
    }
    return tick < OVER ? 'running' : 'next';
  },
};

export const swingSword: Act<'swing_sword'> = {
  travels: true,
  phases: [...closeIn(SWORD_GAP), swing].map(phaseOf),
};
