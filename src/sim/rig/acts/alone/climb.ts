/** Up a ledge: reach, hang, pull up, get a foot over, and stand. */
import { radians } from '../../../../maths/angle.ts';
import { smooth } from '../../../../maths/easing.ts';
import { clamp, mix } from '../../../../maths/number.ts';
import { times } from '../../../../maths/point.ts';
import { PERSON } from '../../../../scene/skeleton/skeleton.ts';
import type { Side } from '../../../frame.ts';
import { TICK } from '../../../tuning.ts';
import type { World } from '../../../world.ts';
import { scrambleTicks, scrambling } from '../../four-legs/scramble.ts';
import { passBy } from '../../load.ts';
import { stanceNow } from '../../locomotion/anchor.ts';
import { ownArmTo } from '../../locomotion/fitting.ts';
import { setDown } from '../../locomotion/flight.ts';
import { legScaleOf } from '../../locomotion/proportions.ts';
import type { LocomotionState, Wish } from '../../locomotion/state.ts';
import { arm, armTo, blendInto, mirrorOf, wholeStance, type Stance } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import type { Ledge, Task } from '../../task.ts';
import type { Act, Phase } from '../act.ts';
import { beat, stanceAt, ticksOf, type Key } from '../clip.ts';
import { isOnLevelOf, reviewJourney, steerTo } from '../journey.ts';
import { standFacing } from '../turn.ts';
import { findLedge, HANDS_REACH, isStillThere } from './ledge.ts';

/** px: how far off it notices a ledge with no place to go, and while it is on its way to one. */
const NOTICES = 1000;
const LOOKS_AHEAD = 120;
/** px that it swims in search of a bank. */
const SWIMS = 4000;
/** px from where it would like to stand that are near enough. */
const NEAR = 4;

const trunk = (hipX: number, hipY: number, lean: number, head: number) => ({
  hipX,
  hipY,
  torso: radians(lean),
  head: radians(head),
});
const feet = (leftX: number, leftY: number, rightX: number, rightY: number) => ({
  leftX,
  leftY,
  rightX,
  rightY,
});

const ARMS_UP = { ...arm('left', 152, 8), ...arm('right', 142, 12) };
const LOOK_UP = { ...trunk(-4, -137, -7, -24) };
const CROUCH_AND_SPRING: readonly Key[] = [
  [14, LOOK_UP],
  [11, { ...trunk(-22, -92, 14, -30), ...arm('left', -30, 20), ...arm('right', -42, 16) }],
  [6, { ...trunk(0, -141, -3, -22), ...ARMS_UP }],
];
const REACH_IN_VAIN: readonly Key[] = [
  [14, LOOK_UP],
  [14, { ...trunk(2, -141, -2, -26), ...ARMS_UP }],
  [26, {}],
];

/** Places are from the corner of the ledge. */
const HANG: Key = [12, { ...trunk(-32, 165, -6, -20), ...feet(-24, 300, -44, 302) }];
const HAUL: readonly Key[] = [
  [9, { ...trunk(-27, 168, -9, -18), ...feet(-12, 304, -22, 306) }],
  [9, { ...trunk(-36, 164, -4, -20), ...feet(-52, 298, -72, 292) }],
  [24, { ...trunk(-48, 76, 3, -12), ...feet(-22, 206, -64, 204) }],
  [20, { ...trunk(-34, -12, 38, -22), ...feet(-24, 120, -62, 118) }],
];
const OVER: readonly Key[] = [
  [12, { ...trunk(-46, -46, 60, -30), ...feet(-10, -8, -62, 86) }],
  [7, { ...trunk(-32, -58, 60, -30), ...feet(26, -1, -52, 72) }],
  [15, { ...trunk(8, -74, 52, -26), ...feet(26, -1, -14, -12) }],
];
const STEP_ON = 9;
const STAND_UP = 22;

const heightOf = ({ below, corner }: Ledge, scale: number) => (below.y - corner.y) / scale;

/** A low ledge needs no hanging or hauling, so those keys are left out where the ground is in the way. */
function keysFor(ledge: Ledge, scale: number): readonly Key[] {
  const height = heightOf(ledge, scale);
  const { corner, above, below, way } = ledge;
  const [on, rise] = [((above.x - corner.x) * way) / scale, (above.y - corner.y) / scale];
  const off = ((below.x - corner.x) * way) / scale;
  const leap = Math.max(0, height - HANDS_REACH);
  const grasp: Key =
    leap > 0
      ? [Math.ceil(8 + Math.sqrt(leap * scale)), HANG[1]]
      : [16, { ...trunk(off, height - 126, clamp((230 - height) / 3, -4, 56), -16) }];
  const haul = HAUL.filter(([, { hipY = 0 }]) => hipY < height - 126);
  const last = { ...trunk(on - 14, rise - 78, 44, -22), ...feet(on + 14, rise, on - 14, rise) };
  return [grasp, ...haul, ...OVER, [STEP_ON, last]];
}

export const haulTicks = (ledge: Ledge, state: LocomotionState): number =>
  ticksOf(keysFor(ledge, legScaleOf(state)));

const moved = (stance: Stance, x: number, y: number): Stance =>
  wholeStance({
    ...stance,
    ...{ hipX: stance.hipX + x, leftX: stance.leftX + x, rightX: stance.rightX + x },
    ...{ hipY: stance.hipY + y, leftY: stance.leftY + y, rightY: stance.rightY + y },
  });

/** The figure's position keeps below its feet, and out of the wall until both are over the top. */
export function hauling(
  task: Pick<Task, 'tick' | 'from'>,
  ledge: Ledge,
  { locomotion, load }: FigureState,
): Wish {
  const [{ pelvis, skeleton }, scale] = [locomotion, legScaleOf(locomotion)];
  const { corner, above, below, way } = ledge;
  const [off, height] = [((below.x - corner.x) * way) / scale, heightOf(ledge, scale)];
  const keys = keysFor(ledge, scale);
  const left = ticksOf(keys) - task.tick;
  const stance = stanceAt(
    (task.from ??= moved(stanceNow(locomotion), off, height)),
    keys,
    task.tick,
  );
  const scramble = stance.leftY > 110 && stance.hipY < 150 ? 13 * beat(task.tick * TICK, 4) : 0;
  stance.leftY = Math.min(height, stance.leftY - Math.max(0, scramble));
  stance.rightY = Math.min(height, stance.rightY + Math.min(0, scramble));
  stance.hipY = Math.min(stance.hipY, height - 100);

  const palm = mix(8, 52, smooth((stance.hipX + 40) / 50) * smooth(-stance.hipY / 50));
  const hip = times({ x: stance.hipX, y: stance.hipY }, skeleton.legShare);
  const onTop = (side: Side, x: number) =>
    pelvis
      ? ownArmTo(skeleton, side, { x, y: -5 }, hip, stance.torso)
      : armTo(side, { x, y: -5 }, stance);
  const hands = {
    ...onTop('left', palm + 12),
    ...(load ? arm('right', -50, 30) : onTop('right', palm)),
  };
  blendInto(stance, hands, smooth(task.tick / 8));

  const over = smooth(1 - left / STEP_ON);
  const lowest = corner.y + Math.max(0, stance.leftY, stance.rightY) * scale;
  const hangsAt =
    left > 0 ? { x: mix(below.x, above.x, over), y: mix(lowest, above.y, over) } : above;
  const [x, y] = [((corner.x - hangsAt.x) * way) / scale, (corner.y - hangsAt.y) / scale];
  return { stance: moved(stance, x, y), hangsAt };
}

function ledgeAhead(task: Task<'climb'>, locomotion: LocomotionState, world: World) {
  const { position, facing, scale, flight } = locomotion;
  const { target } = task.action;
  // From water it climbs out by itself.
  if (flight || locomotion.depth) return undefined;
  if (!target) {
    const ways = facing === 'forward' ? [1, -1] : [mirrorOf(facing), -mirrorOf(facing)];
    return ways
      .map((way) => findLedge(locomotion, world, position.x + way * NOTICES))
      .find(Boolean);
  }
  const way = (task.side ??= Math.sign(target.x - position.x));
  const longer = (locomotion.skeleton.halfWidth - PERSON.halfWidth) * scale;
  const ahead = Math.min((target.x - position.x) * way, LOOKS_AHEAD * (1 + scale) + longer);
  const ledge =
    ahead > 0 ? findLedge(locomotion, world, position.x + way * ahead, target.y) : undefined;
  // Each is farther on than the last, so it cannot climb and fall back for ever.
  const isNew = ledge && (ledge.corner.x - (task.climbed ?? -way * Infinity)) * way > 1;
  return isNew && (target.x - ledge.corner.x) * way >= 0 ? ledge : undefined;
}

const goalOf = ({ ledge, action }: Task<'climb'>) => ledge?.below ?? action.target;

const goToLedge: Phase<'climb'> = {
  direct(task, { locomotion }, world) {
    const { depth, position, facing } = locomotion;
    if (depth && !goalOf(task))
      return steerTo(locomotion, (task.shoreBy ??= position.x + mirrorOf(facing) * SWIMS), 'walk');
    const found =
      task.ledge || task.shoreBy !== undefined ? undefined : ledgeAhead(task, locomotion, world);
    if (found) [task.ledge, task.journey] = [found, undefined];
    const x = goalOf(task)?.x ?? locomotion.position.x;
    const isThere = task.ledge && Math.abs(x - locomotion.position.x) <= NEAR;
    return isThere ? {} : steerTo(locomotion, x, 'walk');
  },
  review(task, { locomotion }, world) {
    const [goal, { ledge }] = [goalOf(task), task];
    if (!goal && task.shoreBy !== undefined) {
      if (!locomotion.depth) return 'finished';
      return reviewJourney(task, locomotion, task.shoreBy) === 'running' ? 'running' : 'blocked';
    }
    if (!goal) return 'blocked';
    const progress = reviewJourney(task, locomotion, goal.x, ledge ? NEAR : 0);
    if (progress !== 'next') return progress;
    if (!isOnLevelOf(goal, locomotion, world)) return 'blocked';
    return ledge ? 'next' : 'finished';
  },
};

function windUpOf({ ledge }: Task, locomotion: LocomotionState): readonly Key[] {
  if (!ledge?.isInReach) return REACH_IN_VAIN;
  return locomotion.fours || heightOf(ledge, legScaleOf(locomotion)) > HANDS_REACH
    ? CROUCH_AND_SPRING
    : [];
}

const reachUp: Phase<'climb'> = {
  direct: (task, { locomotion }) => ({
    wish: { stance: stanceAt(locomotion.rest, windUpOf(task, locomotion), task.tick) },
    face: task.tick > 14 ? 'effort' : undefined,
  }),
  review(task, { id, locomotion }, world) {
    const [keys, { ledge }] = [windUpOf(task, locomotion), task];
    if (task.tick < ticksOf(keys)) return 'running';
    if (!ledge?.isInReach || locomotion.flight) return 'blocked';
    if (keys.length > 0) world.cue({ type: 'jump', id, at: locomotion.position });
    [task.ledge, task.from] = [{ ...ledge, below: locomotion.position }, undefined];
    return 'next';
  },
};

const pullUp: Phase<'climb'> = {
  direct(task, figure) {
    const { ledge } = task;
    if (ledge?.propId !== undefined) passBy(figure, ledge.propId);
    const way = figure.locomotion.fours ? scrambling : hauling;
    return { wish: ledge && way(task, ledge, figure), face: 'effort' };
  },
  review({ ledge, tick }, { id, locomotion }, world) {
    if (!ledge || !isStillThere(ledge, world)) return 'blocked';
    // Only a blow gives it a speed up here.
    if (locomotion.speed !== 0) return 'knocked';
    const keys = keysFor(ledge, legScaleOf(locomotion));
    if (tick === keys[0]?.[0]) world.cue({ type: 'heave', id, at: ledge.corner });
    if (tick < (locomotion.fours ? scrambleTicks(ledge) : ticksOf(keys))) return 'running';
    setDown(locomotion, ledge.propId);
    return 'next';
  },
};

const standUp: Phase<'climb'> = {
  doneAt: 0,
  direct(task, { locomotion }) {
    if (locomotion.fours) return {};
    if (task.tick === 1) task.from = undefined;
    const from = (task.from ??= { ...stanceNow(locomotion), leftY: 0, rightY: 0 });
    return { wish: { stance: stanceAt(from, [[STAND_UP, locomotion.rest]], task.tick) } };
  },
  review(task) {
    if (task.tick < STAND_UP) return 'running';
    if (!task.action.target) return 'finished';
    // On to the place from the first part, by any more ledges that are in the way.
    task.climbed = task.ledge?.corner.x;
    Object.assign(task, { phase: 0, tick: 0, ledge: undefined, journey: undefined });
    return 'running';
  },
};

export const climb: Act<'climb'> = {
  travels: true,
  phases: [
    goToLedge,
    standFacing(({ ledge }) => (ledge?.way === -1 ? 'left' : 'right')),
    reachUp,
    pullUp,
    standUp,
  ],
};
