/**
 * A chase. The quarry takes fright, runs, ducks back under the chaser's grab, tires and is caught near
 * where it began. One with somewhere of its own to go is followed there instead.
 */
import { radians } from '../../../../maths/angle.ts';
import { smooth } from '../../../../maths/easing.ts';
import { mix } from '../../../../maths/number.ts';
import type { MoveStyle } from '../../../../scene/choices.ts';
import { TICK, ticksIn } from '../../../tuning.ts';
import type { Playing } from '../../doings.ts';
import { halfWidthOf, headroomOf } from '../../locomotion/state.ts';
import { follow } from '../../locomotion/way.ts';
import { arm, type Stance } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import type { Act } from '../act.ts';
import { beat } from '../clip.ts';
import {
  apart,
  faceToFace,
  facing,
  gapOf,
  goTo,
  isInReach,
  isWithinWalk,
  pursue,
  reviewGain,
  standsFacing,
  wayOf,
  xOf,
  type Gap,
} from './closing-in.ts';
import { hold, isFree, phaseOf, type Beat, type Pair } from './duet.ts';
import { arms, played } from './reach.ts';
import { footingBetween } from '../../water/footing.ts';

/** px: at which the quarry takes fright, how far it flees, and the least room worth fleeing into. */
const NOTICED = 520;
const FLIGHT: Readonly<Record<MoveStyle, number>> = { run: 760, walk: 460 };
const ROOM = 200;
/** Ticks for which one who goes its own way is followed before it can be caught. */
const ON_ITS_HEELS = ticksIn(5);
/** No leg of a chase is longer. */
const LONGEST_LEG = ticksIn(5);

const CAUGHT: Gap = (own, other) => 120 * own + 34 * other;
const HEELS: Gap = (own, other) => 160 * own + 60 * other;

const styleOf = ({ task: { action } }: Pair): MoveStyle =>
  action.type === 'chase' ? action.style : 'run';

const isOnItsWay = ({ task, drive }: FigureState): boolean =>
  drive?.direction !== undefined ||
  (task !== undefined && ('target' in task.action || 'side' in task.action));

function grabbing(tick: number): Partial<Stance> {
  const paw = beat(tick * TICK, 3);
  return {
    ...arm('left', 112 + 12 * paw, 14 - 10 * paw),
    ...arm('right', 98 - 12 * paw, 14 + 10 * paw),
  };
}

function panicking(figure: FigureState, tick: number): Partial<Stance> {
  const flail = beat(tick * TICK, 3.5);
  return {
    torso: radians(-5),
    head: radians(-12),
    ...arms(figure, [124 + 14 * flail, 24 + 16 * flail], [-104 + 14 * flail, -24 + 16 * flail]),
  };
}

const looming = (figure: FigureState): Partial<Stance> => ({
  hipY: -122,
  torso: radians(9),
  head: radians(-8),
  ...arms(figure, [152, -40], [62, 46]),
});
const COWERING = {
  hipX: -10,
  hipY: -110,
  torso: radians(-13),
  head: radians(6),
  ...arm('left', 44, 96),
  ...arm('right', 24, 108),
};
const DUCKING = {
  hipY: -104,
  torso: radians(58),
  head: radians(-34),
  ...arm('left', -8, 14),
  ...arm('right', -20, 14),
};

/** Whatever it carries stays in its arms. */
function withArms(
  figure: FigureState,
  { steering, wish }: Playing,
  upper: Partial<Stance>,
): Playing {
  return { steering, wish: { ...wish, stance: figure.load ? {} : upper } };
}

const chasing = (pair: Pair, gap: Gap): Playing => ({
  ...withArms(pair.own, pursue(pair, gapOf(pair, gap), styleOf(pair)), grabbing(pair.tick)),
  face: 'cross',
});

/** The x at which the quarry's flight one way ends, short of any wall or drop. */
function refugeOf({ other, world }: Pair, way: number, most: number): number {
  const { position } = other.locomotion;
  const margin = halfWidthOf(other.locomotion) + 90;
  const far = position.x + way * (most + margin);
  const solids = footingBetween(
    other.locomotion,
    world,
    Math.min(position.x, far),
    Math.max(position.x, far),
  );
  const { end } = follow(solids, position, far, headroomOf(other.locomotion));
  return position.x + way * Math.max(0, Math.abs(end.x - position.x) - margin);
}

function fleeing(pair: Pair, upper: Partial<Stance>, pace: number): Playing {
  const { own, other, duet } = pair;
  const going = goTo(other, duet.refuge ?? xOf(other), styleOf(pair), pace);
  const playing = going.steering
    ? withArms(other, going, upper)
    : withArms(other, facing(other, own), COWERING);
  return { ...playing, face: 'surprised' };
}

const hasStopped = ({ other, duet }: Pair): boolean =>
  other.locomotion.blocked || Math.abs(xOf(other) - (duet.refuge ?? xOf(other))) < 1;

const closeIn: Beat = {
  lead: (pair) => chasing(pair, isOnItsWay(pair.other) || !isFree(pair) ? HEELS : CAUGHT),
  review(pair) {
    const { duet, other, tick } = pair;
    const isGoing = isOnItsWay(other);
    duet.hasRun ||= isGoing;
    const isAtHeel = isInReach(pair, gapOf(pair, HEELS));
    // It holds back on purpose, which is no reason to give up.
    if (isAtHeel && isGoing && tick <= ON_ITS_HEELS) return 'running';
    const isNear = isAtHeel || (!duet.hasRun && isWithinWalk(pair, NOTICED));
    if (!isNear || !isFree(pair) || pair.own.locomotion.flight) return reviewGain(pair);
    hold(pair);
    duet.refuge = refugeOf(pair, wayOf(pair), FLIGHT[styleOf(pair)]);
    return 'next';
  },
};

/** A part that is left out for a quarry who has done its running. */
const ifItFlees = (phase: Beat): Beat => ({
  lead: (pair) => (pair.duet.hasRun ? chasing(pair, CAUGHT) : phase.lead(pair)),
  answer: (pair) => (!pair.duet.hasRun && phase.answer?.(pair)) || {},
  review: (pair) => (pair.duet.hasRun || pair.tick > LONGEST_LEG ? 'next' : phase.review(pair)),
});

const fright: Beat = {
  lead: ({ own, other }) => ({ ...withArms(own, facing(own, other), looming(own)), face: 'cross' }),
  answer(pair) {
    const { own, other, tick } = pair;
    if (tick > 36) return fleeing(pair, panicking(other, tick), 1);
    const gasp = { ...panicking(other, 0), torso: radians(-15), hipY: -140 };
    return { ...withArms(other, facing(other, own), tick > 12 ? gasp : {}), face: 'surprised' };
  },
  review(pair) {
    const { own, other, tick, world } = pair;
    if (tick === 14) world.cue({ type: 'wind_up', id: own.id, at: other.locomotion.joints.head });
    return tick < (apart(pair) > 0.7 * NOTICED ? 38 : 56) ? 'running' : 'next';
  },
};

const away: Beat = {
  lead: (pair) => chasing(pair, HEELS),
  answer: (pair) => fleeing(pair, panicking(pair.other, pair.tick), 1),
  review(pair) {
    const { own, other, duet } = pair;
    const isCornered = hasStopped(pair) && standsFacing(other, own);
    if (!isCornered || apart(pair) > gapOf(pair, HEELS) + 30) return 'running';
    duet.refuge = refugeOf(pair, -wayOf(pair), FLIGHT[styleOf(pair)] + 1.5 * ROOM);
    duet.hasRun = Math.abs(duet.refuge - xOf(other)) < apart(pair) + ROOM;
    return 'next';
  },
};

const GRABS = 30;

/** The chaser rears up and hugs the air, while the quarry ducks past. */
const dodge: Beat = {
  lead: ({ own, tick }) => ({
    wish: played(
      own,
      [
        [
          12,
          { hipY: -139, torso: radians(-12), ...arm('left', 150, 10), ...arm('right', 136, 14) },
        ],
        [GRABS - 16, {}],
        [
          7,
          {
            hipX: 14,
            hipY: -114,
            torso: radians(44),
            head: radians(-8),
            ...arm('left', 92, 84),
            ...arm('right', 80, 92),
          },
        ],
        [14, {}],
        // It finds its arms empty.
        [
          12,
          {
            hipX: 0,
            hipY: -136,
            torso: radians(-4),
            head: radians(22),
            ...arms(own, [40, 76], [-36, -70]),
          },
        ],
        [8, {}],
      ],
      8,
      tick,
    ),
    face: tick > GRABS + 4 ? 'surprised' : 'cross',
  }),
  answer: (pair) =>
    pair.tick < 6
      ? { wish: { stance: DUCKING }, face: 'effort' }
      : fleeing(pair, pair.tick < 42 ? DUCKING : panicking(pair.other, pair.tick), 1),
  review({ own, tick, world }) {
    if (tick === GRABS - 2)
      world.cue({ type: 'swish', id: own.id, at: own.locomotion.joints.neck });
    return tick < GRABS + 44 ? 'running' : 'next';
  },
};

const back: Beat = {
  lead: (pair) => chasing(pair, CAUGHT),
  answer: (pair) =>
    fleeing(pair, panicking(pair.other, pair.tick), mix(0.9, 0.45, smooth(pair.tick / 40))),
  review: (pair) => (hasStopped(pair) || apart(pair) < gapOf(pair, HEELS) ? 'next' : 'running'),
};

const caught: Beat = {
  doneAt: 0,
  lead: ({ own, tick }) => ({
    wish: played(
      own,
      [
        [10, looming(own)],
        [14, {}],
      ],
      12,
      tick,
    ),
    face: 'happy',
  }),
  answer: ({ other, tick }) => ({
    wish: played(
      other,
      [
        [8, COWERING],
        [16, { hipY: COWERING.hipY + 3 * beat(tick * TICK, 8) }],
      ],
      12,
      tick,
    ),
    face: 'surprised',
  }),
  review: ({ tick }) => (tick < 36 ? 'running' : 'next'),
};

const corner = faceToFace(CAUGHT, { face: 'surprised' });

export const chase: Act<'chase'> = {
  travels: true,
  phases: [
    closeIn,
    ...[fright, away, dodge, back].map(ifItFlees),
    {
      ...corner,
      lead: (pair: Pair): Playing => ({
        ...withArms(pair.own, corner.lead(pair), grabbing(pair.tick)),
        face: 'cross',
      }),
    },
    caught,
  ].map(phaseOf),
};
