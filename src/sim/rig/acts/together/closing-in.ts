/** Going to a partner, wherever it has got to, and coming to stand face to face. */
import { clamp } from '../../../../maths/number.ts';
import type { MoveStyle } from '../../../../scene/choices.ts';
import { isClearBetween } from '../../../terrain/solid.ts';
import { FIGURE, GAITS, ticksIn } from '../../../tuning.ts';
import type { World } from '../../../world.ts';
import type { Playing } from '../../doings.ts';
import { looseBody } from '../../load.ts';
import { halfWidthOf, type Direction, type LocomotionState } from '../../locomotion/state.ts';
import { follow, groundAt } from '../../locomotion/way.ts';
import { isStep } from '../../senses.ts';
import { TURNS, type Stance } from '../../stance.ts';
import type { FigureState } from '../../state.ts';
import { floatingFloors, footingBetween, isSoftLanding } from '../../water/footing.ts';
import { facingToward } from '../turn.ts';
import { hold, isFree, type Beat, type Pair } from './duet.ts';

/** px between two figures' feet for a deed, from the leader's scale and the partner's. */
export type Gap = (own: number, other: number) => number;

/** px: so far off that it runs, near enough to be noticed, and where it waits for its turn. */
const FAR = 700;
const HAIL = 380;
const WAITS_AT = 300;
/** px from its place that are near enough. */
const NEAR = 10;
/** px that it keeps from a drop, and the drop that it takes wherever its partner is. */
const BRINK = 44;
const HOP = 200;
/** px between the levels of their feet, at scale 1, across which hands still meet. */
const LEVELS = 150;
/** The share of its pace at which it gains on somebody who is as fast. */
const SPURT = 1.2;
/** Ticks without gain on a partner who is still and free, and on any other. */
const PATIENCE = { still: ticksIn(1.5), moving: ticksIn(20) };

export const xOf = ({ locomotion }: FigureState): number => locomotion.position.x;
export const apart = ({ own, other }: Pair): number => Math.abs(xOf(own) - xOf(other));

/** A person's part of a gap is px of arm. An animal's is its own length, and what little it can lean. */
function phaseOfGap({ locomotion: { skeleton, scale } }: FigureState, px: number): number {
  if (skeleton.plan === 'two_legs') return px * scale;
  return (skeleton.halfWidth + Math.max(16, 0.6 * (px - 35))) * scale;
}

export function gapOf({ own, other }: Pair, gap: Gap): number {
  const isPlain = [own, other].every(({ locomotion }) => locomotion.skeleton.plan === 'two_legs');
  if (isPlain) return gap(own.locomotion.scale, other.locomotion.scale);
  return phaseOfGap(own, gap(1, 0)) + phaseOfGap(other, gap(0, 1));
}

/** 1 if the partner is to the right. */
export const wayOf = ({ own, other }: Pair): number =>
  Math.sign(xOf(other) - xOf(own)) || (own.locomotion.facing === 'left' ? -1 : 1);

export function facing(figure: FigureState, to: FigureState, stance: Partial<Stance> = {}) {
  const toward = facingToward(figure, xOf(to));
  return { wish: { stance, facing: toward === 'forward' ? 'right' : toward } } satisfies Direction;
}

export function standsFacing(figure: FigureState, to: FigureState): boolean {
  const { facing: now, turn, pivot, flight, speed, stagger } = figure.locomotion;
  const faces = now === facing(figure, to).wish.facing && turn === TURNS[now];
  const isUp = figure.state === 'animated' && !figure.sleep;
  return isUp && faces && !pivot && !flight && !stagger && speed === 0;
}

/** As far toward x as it can go without a fall that takes it below the level `lowest`. */
function safeToward(state: LocomotionState, x: number, lowest: number, world: World) {
  const { position, speed } = state;
  const way = Math.sign(x - position.x);
  const look = Math.min(Math.abs(x - position.x), Math.abs(speed) * 0.8) + 2 * BRINK;
  const solids = footingBetween(state, world, position.x - look - BRINK, position.x + look + BRINK);
  const { end, stop } = follow(solids, position, position.x + way * look);
  if (stop !== 'ledge' || state.flight) return x;
  const below = groundAt(solids, end.x + way * BRINK, end.y)?.y ?? Infinity;
  if (below <= Math.max(end.y + HOP, lowest + FIGURE.stepHeight)) return x;
  if (isSoftLanding(state, { x: end.x + way * BRINK, y: below }, world)) return x;
  const room = Math.max(0, (end.x - position.x) * way - BRINK);
  return room < Math.abs(x - position.x) ? position.x + way * room : x;
}

export function goTo(figure: FigureState, x: number, style: MoveStyle, pace = 1): Direction {
  const left = x - xOf(figure);
  return Math.abs(left) < 1
    ? {}
    : { steering: { direction: left > 0 ? 1 : -1, style, stopAt: x, pace } };
}

/** px from its partner at which it would begin to shove along the thing that the partner stands on. */
function clearOfPerch({ own, other, world }: Pair, side: number): number {
  const { standingOn: id } = other.locomotion;
  const { standingOn, position } = own.locomotion;
  const perch = id === undefined || id === standingOn ? undefined : looseBody(world.physics, id);
  if (!perch || isStep(perch, position)) return 0;
  const edge = (side < 0 ? perch.bounds.min : perch.bounds.max).x;
  return (edge - xOf(other)) * side + halfWidthOf(own.locomotion) + NEAR / 2;
}

/** Toward a place `gap` px short of the partner. Behind one who moves, it falls into step. */
export function pursue(pair: Pair, gap: number, style: MoveStyle): Direction {
  const { own, other, world } = pair;
  const way = wayOf(pair);
  const away = Math.max(0, other.locomotion.speed * way);
  const short = apart(pair) - Math.max(gap, clearOfPerch(pair, -way));
  if (short + away <= NEAR) return facing(own, other);
  const goal = xOf(own) + way * Math.max(0, short + 0.6 * away);
  const pace = away ? clamp((away + 2 * short) / GAITS[style].pace, 0.5, SPURT) : 1;
  return goTo(
    own,
    safeToward(own.locomotion, goal, other.locomotion.position.y, world),
    style,
    pace,
  );
}

/** Near enough, level enough, and with no wall between. */
export function isInReach(pair: Pair, gap: number): boolean {
  const [own, other] = [pair.own.locomotion, pair.other.locomotion];
  const levels = Math.abs(own.position.y - other.position.y);
  if (apart(pair) > gap + 3 * NEAR || levels > (LEVELS * (own.scale + other.scale)) / 2)
    return false;
  const walls = pair.world.landscape.between(own.position.x - 2 * gap, own.position.x + 2 * gap);
  return isClearBetween(walls, own.joints.neck, other.joints.neck);
}

function landAround(figure: FigureState, reach: number, world: World) {
  const [left, right] = [xOf(figure) - reach, xOf(figure) + reach];
  const floors = floatingFloors(figure.locomotion, world, left, right);
  return [...world.landscape.between(left, right), ...floors];
}

/** Within so many px, over ground that can be walked. */
export function isWithinWalk(pair: Pair, most: number): boolean {
  if (apart(pair) > most) return false;
  const [from, to] = [pair.own.locomotion.position, pair.other.locomotion.position];
  const { end, stop } = follow(landAround(pair.own, most, pair.world), from, to.x);
  return !stop && Math.abs(end.y - to.y) <= FIGURE.stepHeight;
}

/** `blocked` once it has gained nothing for too long. */
export function reviewGain(pair: Pair): 'running' | 'blocked' {
  const { duet, other } = pair;
  if (apart(pair) < duet.closest - 1) [duet.closest, duet.wasted] = [apart(pair), 0];
  const isStill = other.locomotion.speed === 0 && !other.locomotion.pivot && isFree(pair);
  const isStuck = isStill && Math.abs(pair.own.locomotion.speed) < 20;
  duet.wasted += 1 / (isStuck ? PATIENCE.still : PATIENCE.moving);
  return duet.wasted > 1 ? 'blocked' : 'running';
}

/** Each of those who wait for one figure has a place of its own. */
const waitingGap = ({ own, other }: Pair): number =>
  phaseOfGap(other, WAITS_AT) + phaseOfGap(own, 0) + 70 * (own.id % 3);

function styleFor(pair: Pair): MoveStyle {
  const { running, speed } = pair.own.locomotion;
  const isLeaving = pair.other.locomotion.speed * wayOf(pair) > 0;
  return apart(pair) > FAR || isLeaving || (speed !== 0 && running > 0.5) ? 'run' : 'walk';
}

const goToPartner = (gap: Gap): Beat => ({
  lead: (pair) => pursue(pair, isFree(pair) ? gapOf(pair, gap) : waitingGap(pair), styleFor(pair)),
  review(pair) {
    const isNear = isWithinWalk(pair, HAIL) || isInReach(pair, gapOf(pair, gap));
    if (!isNear || !isFree(pair) || pair.own.locomotion.flight) return reviewGain(pair);
    hold(pair);
    return 'next';
  },
});

/** Where it stands for the deed: nearer on a slope, and on the other side if its own has no room. */
function placeBeside(pair: Pair, gap: number): number {
  const { position } = pair.other.locomotion;
  const solids = landAround(pair.other, 2 * gap, pair.world);
  const toward = (side: number) => follow(solids, position, position.x + side * gap);
  const near = -wayOf(pair);
  const isCramped = apart(pair) < gap / 2 && toward(near).stop && !toward(-near).stop;
  const side = (pair.duet.side ||= isCramped ? -near : near);
  const slope = (toward(side).end.y - position.y) / gap;
  const across = gap / Math.sqrt(1 + slope * slope);
  return position.x + side * Math.max(across, clearOfPerch(pair, side));
}

/** The partner stops and turns to it, and it takes its last steps. */
export const faceToFace = (gap: Gap, looks: Pick<Playing, 'face'> = {}): Beat => ({
  lead(pair) {
    const { own, other, duet, world } = pair;
    const wanted = gapOf(pair, gap);
    const x = safeToward(own.locomotion, placeBeside(pair, wanted), -Infinity, world);
    const over = (xOf(own) - x) * duet.side;
    // To turn its back for the sake of half a step would look silly.
    const slack =
      own.locomotion.speed === 0 ? { near: wanted / 4, far: NEAR } : { near: 1, far: 1 };
    duet.isPlaced ||= own.locomotion.blocked || (over > -slack.near && over < slack.far);
    return duet.isPlaced ? facing(own, other) : goTo(own, x, styleFor(pair));
  },
  answer: ({ own, other }) => ({ ...facing(other, own), ...looks }),
  review(pair) {
    const { own, other, duet, tick } = pair;
    // A game's fighter does not stop for anybody.
    const isSet = standsFacing(other, own) || other.drive?.direction !== undefined;
    if (tick > ticksIn(6)) return 'blocked';
    if (!duet.isPlaced || !standsFacing(own, other) || !isSet) return 'running';
    if (isInReach(pair, gapOf(pair, gap))) return 'next';
    // One of them slid on, or was carried off.
    duet.isPlaced = false;
    return tick > ticksIn(3) ? 'blocked' : 'running';
  },
});

export const closeIn = (gap: Gap, looks?: Pick<Playing, 'face'>): Beat[] => [
  goToPartner(gap),
  faceToFace(gap, looks),
];
