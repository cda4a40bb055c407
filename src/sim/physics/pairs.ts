/** The broad phase: keeps a matter pair for each two bodies whose ranges overlap. */
import { overlap } from '../../maths/box.ts';
import type { Landscape } from '../terrain/landscape.ts';
import type { Solid } from '../terrain/solid.ts';
import { SURFACES } from '../tuning.ts';
import { createBody, renewRange } from './bodies.ts';
import type { Body, Group } from './body.ts';
import { isLooseProp, mayMeet, passInFront } from './filter.ts';
import { matter, type Collision } from './matter.ts';
import { isWithin } from './shapes.ts';
import { nearPair, type Physics } from './state.ts';

/** A prop with this many others on its spot takes on no more, so a thousand on one spot stay cheap. */
const MOST_CROWDING = 3;

/** Terrain has a body only while something loose is near it, so a vast stage costs nothing. */
function terrainBody(physics: Physics, { corners, material }: Solid, index: number): Body {
  let body = physics.terrain.get(index);
  if (body) return body;
  const { friction, bounce, rollingResistance } = SURFACES[material];
  const stuff = { material, friction, bounce, rollingResistance };
  body = createBody(physics, { kind: 'terrain', id: 0, shapes: [{ corners }], ...stuff });
  physics.terrain.set(index, body);
  return body;
}

export function forgetFarTerrain({ terrain, pairs }: Physics): void {
  const near = new Set(pairs.list.map(({ collision }) => collision.bodyB));
  for (const [index, body] of terrain) if (!near.has(body)) terrain.delete(index);
}

function enclose({ range, bodies }: Group): void {
  range.left = range.top = Infinity;
  range.right = range.bottom = -Infinity;
  for (const { tag } of bodies) {
    range.left = Math.min(range.left, tag.range.left);
    range.top = Math.min(range.top, tag.range.top);
    range.right = Math.max(range.right, tag.range.right);
    range.bottom = Math.max(range.bottom, tag.range.bottom);
  }
}

const isCrowded = ({ crowding }: Group): boolean => crowding >= MOST_CROWDING;

const covers = ({ circleRadius, bounds, vertices }: Body, { position }: Body): boolean =>
  circleRadius ? matter.Bounds.contains(bounds, position) : isWithin(vertices, position);

/** Two loose props share a spot if each has the other's centre inside it. */
function noteCrowding(a: Body, b: Body): void {
  if (!isLooseProp(a) || !isLooseProp(b)) return;
  if (!covers(a, b) || !covers(b, a)) return;
  a.tag.group.crowding++;
  b.tag.group.crowding++;
}

/** Counts again, and lets a prop that has got clear look for the neighbours that it turned away. */
export function countCrowding(physics: Physics): void {
  const { groups, pairs } = physics;
  if (!groups.some(({ crowding }) => crowding > 0)) return;
  const were = groups.filter(isCrowded);
  for (const group of groups) group.crowding = 0;
  for (const { collision } of pairs.list) noteCrowding(collision.bodyA, collision.bodyB);
  for (const group of were)
    if (!isCrowded(group)) for (const body of group.bodies) renewRange(physics, body);
}

export function findPairs(physics: Physics, landscape: Landscape): void {
  const { groups, pairs } = physics;
  const near: Collision<Body>[] = [];
  for (const { collision } of pairs.list) {
    const { bodyA: a, bodyB: b } = collision;
    if (overlap(a.tag.range, b.tag.range)) near.push(collision);
    else a.tag.paired.delete(b);
  }
  const pair = (a: Body, b: Body) => {
    if (a.tag.paired.has(b) || b.tag.paired.has(a)) return;
    a.tag.paired.add(b);
    near.push(matter.Collision.create(a, b));
    noteCrowding(a, b);
  };
  const pairBodies = (one: Group, other: Group) => {
    for (const a of one.bodies) {
      if (!overlap(a.tag.range, other.range)) continue;
      for (const b of other.bodies) {
        if (!(a.tag.range.isNew || b.tag.range.isNew) || !overlap(a.tag.range, b.tag.range))
          continue;
        if (!a.isStatic && !b.isStatic && (isCrowded(one) || isCrowded(other))) continue;
        if (mayMeet(a, b)) pair(a, b);
      }
    }
  };

  const renewed = groups.filter(({ range }) => range.isNew);
  renewed.forEach(enclose);
  groups.sort((one, other) => one.range.left - other.range.left);
  physics.passing = [];
  const roomy = groups.filter((group) => !isCrowded(group));
  for (let passed = 0, roomyPassed = 0, one; (one = groups[passed++]);) {
    const { right, top, bottom, isNew } = one.range;
    // Two crowded props have no need to know of each other.
    const others = one === roomy[roomyPassed] ? groups : roomy;
    if (others === groups) roomyPassed++;
    let next = others === groups ? passed : roomyPassed;
    for (let other; (other = others[next++]) && other.range.left <= right;) {
      if (other.range.top > bottom || other.range.bottom < top) continue;
      if (passInFront(one, other)) physics.passing.push([one, other]);
      else if (isNew || other.range.isNew) pairBodies(one, other);
    }
  }
  for (const group of renewed) {
    group.range.isNew = false;
    for (const body of group.bodies) {
      const { range, meetsTerrain } = body.tag;
      if (range.isNew && meetsTerrain && !body.isStatic)
        landscape.visit(range, (solid, index) => pair(body, terrainBody(physics, solid, index)));
      range.isNew = false;
    }
  }
  matter.Pairs.update(pairs, near, physics.substep);
  for (const added of pairs.collisionStart) nearPair(added);
  physics.arePairsStale = false;
}
