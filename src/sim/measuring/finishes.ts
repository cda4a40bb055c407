/** When within a tick a thing lands or crosses a line. A tick is too coarse for hundredths of a second. */
import { clamp } from '../../maths/number.ts';
import { between, rotate, subtract, type Point } from '../../maths/point.ts';
import type { Id, Prop } from '../../scene/types.ts';
import { PHYSICS, TICK } from '../tuning.ts';
import type { World } from '../world.ts';
import type { Sample } from './sample.ts';

/** `share` is of the tick. */
export interface Arrival {
  readonly share: number;
  readonly at: Point;
}

/** The share of its downward speed that a thing must lose in one tick to have landed. */
const JOLT = 0.2;

/** px. */
const ON_THE_LINE = 1;

const onTheWay = (before: Sample, now: Sample, share: number): Arrival => ({
  share,
  at: between(before.at, now.at, share),
});

/** A stopwatch's line is upright, until the stopwatch is turned. What starts on it never crosses it. */
export function crossing(
  { position, rotation = 0 }: Prop,
  start: Point,
  before: Sample,
  now: Sample,
) {
  const sideOf = (at: Point) => rotate(subtract(at, position), -rotation).x;
  const [first, from, to] = [sideOf(start), sideOf(before.at), sideOf(now.at)];
  if (Math.abs(first) < ON_THE_LINE || first * to > 0) return undefined;
  return onTheWay(before, now, from * to < 0 ? from / (from - to) : Number(to === 0));
}

function splash({ landscape }: World, before: Sample, now: Sample): Arrival | undefined {
  const surface = landscape.waterAt({ x: now.at.x, y: now.bottom })?.surface;
  if (surface === undefined || before.bottom >= surface) return undefined;
  return onTheWay(before, now, (surface - before.bottom) / (now.bottom - before.bottom));
}

/** px. The solver turns back what bounces a little before it has arrived. */
const shortfallOf = ({ physics }: World, id: Id): number =>
  physics.blows.find(({ a, b }) => a.tag.id === id || b.tag.id === id)?.shortBy ?? 0;

/** `across` is the px that it went sideways in the tick before. */
export function landing(world: World, id: Id, before: Sample, now: Sample, across: number) {
  const wet = splash(world, before, now);
  if (wet || before.fall < PHYSICS.leastBounce || now.fall > (1 - JOLT) * before.fall) return wet;
  // It fell freely up to the jolt, and went on from there at its new speed.
  const { gravity } = world.physics;
  const unexplained = now.at.y - before.at.y - now.fall * TICK + (gravity * TICK * TICK) / 2;
  const untilJolt = clamp(unexplained / (before.fall + gravity * TICK - now.fall), 0, TICK);
  const seconds = untilJolt + shortfallOf(world, id) / (before.fall + gravity * untilJolt);
  const share = seconds / TICK;
  const down = before.fall * seconds + (gravity * seconds * seconds) / 2;
  return { share, at: { x: before.at.x + across * share, y: before.at.y + down } };
}
