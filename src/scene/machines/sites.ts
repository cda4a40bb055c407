/** What a rough tap means to join. */
import { distance, tidied, type Point } from '../../maths/point.ts';
import { propCandidate } from '../geometry/hit.ts';
import { propsOfJoint, sortOf, type JointSort } from '../joints.ts';
import { bodyOf, hasTrait, PROPS } from '../props.ts';
import type { Id, Joint, Prop, Scene } from '../types.ts';
import { drivesOf, staysPut } from './motors.ts';
import { jointsOn, machineOf, wheelOf } from './parts.ts';
import { gapTo, INSET, meetingOf, nearestIn, radiusOf } from './seats.ts';

/** A place on a thing, or with no id on the background. */
export interface End {
  readonly id?: Id;
  readonly position: Point;
}

/** Where glue, a hinge or a motor goes. `a_id` is the one that is meant to turn. */
export type Site = Pick<Joint, 'a_id' | 'b_id' | 'position'>;

/** Shares of a finger's reach: to a seam, which is hard to hit, and to a mark or a middle. */
const REACH = { seam: 1.5, spot: 0.6 };

/** Scenery is part of the background, but a hook is there to be joined to. */
const isJoinable = (prop: Prop) => bodyOf(prop) !== 'scenery' || hasTrait(prop, 'anchor');

const areaOf = (prop: Prop) => propCandidate(prop, prop.position).area;

/** The nearest first, and of those under the finger the smallest. */
function joinableNear({ props }: Scene, at: Point, reach: number): Prop[] {
  return props
    .filter(isJoinable)
    .map((prop) => ({ prop, gap: gapTo(prop, at) }))
    .filter(({ gap }) => gap <= reach)
    .sort((a, b) => Math.round(a.gap - b.gap) || areaOf(a.prop) - areaOf(b.prop))
    .map(({ prop }) => prop);
}

/** A see-saw that is hinged beside its middle does not balance, so the middle draws a tap to it. */
function spotOn(prop: Prop, at: Point, reach: number): Point {
  const isCentral = PROPS[prop.kind].round ?? distance(at, prop.position) <= REACH.spot * reach;
  const isSolidThere = gapTo(prop, prop.position) < 1;
  return tidied(isCentral && isSolidThere ? prop.position : nearestIn(prop, at, INSET));
}

/** Where the end of a spring goes. */
export function endAt(scene: Scene, at: Point, reach: number, exceptId?: Id): End {
  const prop = joinableNear(scene, at, reach).find(({ id }) => id !== exceptId);
  return prop ? { id: prop.id, position: spotOn(prop, at, reach) } : { position: tidied(at) };
}

/** The glue, hinge or motor between the two. A second would only jam it. */
export const jointBetween = (scene: Scene, { a_id, b_id }: Omit<Site, 'position'>) =>
  jointsOn(scene, [a_id]).find(
    (joint) =>
      joint.kind !== 'spring' &&
      (b_id === undefined ? joint.b_id === undefined : propsOfJoint(joint).includes(b_id)),
  );

function siteBetween(
  scene: Scene,
  pair: [Prop, Prop],
  at: Point,
  sort: JointSort,
): Site | undefined {
  // The one that is meant to turn on the other comes first.
  const [a, b] = pair.sort(
    (one, other) =>
      +staysPut(scene, one.id) - +staysPut(scene, other.id) || areaOf(one) - areaOf(other),
  );
  const met = meetingOf(a, b, at);
  if (!met) return undefined;
  const hubs = [a, b].filter(({ kind }) => sort !== 'glue' && PROPS[kind].round);
  const hub = hubs.find((round) => gapTo(round === a ? b : a, round.position) <= INSET);
  return { a_id: a.id, b_id: b.id, position: tidied(hub?.position ?? met) };
}

const nearestTo = <Each extends Site>(at: Point, sites: Each[]): Each | undefined =>
  sites.sort((a, b) => distance(a.position, at) - distance(b.position, at))[0];

function nearestSite(scene: Scene, at: Point, reach: number, sort: JointSort): Site | undefined {
  const [thing] = joinableNear(scene, at, reach);
  if (!thing) return undefined;
  const firm = jointsOn(scene, [thing.id]).filter(({ kind }) => kind !== 'spring');
  const touched = firm.filter(
    (joint) =>
      distance(joint.position, at) <= REACH.spot * reach || wheelOf(scene, joint) === thing,
  );
  if (touched.length > 0) return nearestTo(at, touched);
  const span = REACH.seam * reach + (PROPS[thing.kind].round ? radiusOf(thing) : 0);
  const seams = joinableNear(scene, at, span)
    .flatMap((other) => (other !== thing && siteBetween(scene, [thing, other], at, sort)) || [])
    .filter(({ position }) => distance(position, at) <= span);
  const fresh = seams.filter((seam) => !jointBetween(scene, seam));
  const seam = nearestTo(at, fresh) ?? nearestTo(at, seams);
  if (seam) return jointBetween(scene, seam) ?? seam;
  // A motor put anywhere on a car is meant for its wheels.
  const axles = firm.filter(
    (joint) => sort === 'motor' && joint.kind === 'hinge' && wheelOf(scene, joint),
  );
  return nearestTo(at, axles) ?? { a_id: thing.id, position: spotOn(thing, at, reach) };
}

/** The axles with no motor, of the vehicle that this drives. */
export function bareAxlesBeside(scene: Scene, site: Site): Joint[] {
  if (!drivesOf(scene, site.a_id).some((drive) => drive === site)) return [];
  return jointsOn(scene, machineOf(scene, site.a_id)).filter(
    (joint) => sortOf(joint) === 'hinge' && wheelOf(scene, joint),
  );
}

/** It is a joint of the scene where there is one already. Nothing where there is only background. */
export function siteAt(scene: Scene, at: Point, reach: number, sort: JointSort): Site | undefined {
  const site = nearestSite(scene, at, reach, sort);
  return site && sort === 'motor' ? (nearestTo(at, bareAxlesBeside(scene, site)) ?? site) : site;
}
