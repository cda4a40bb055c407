/** The broad phase: keeps a pair for each two bodies whose ranges overlap. */
import { overlap } from '../../maths/box.ts';
import type { Landscape } from '../terrain/landscape.ts';
import type { Solid } from '../terrain/solid.ts';
import { SURFACES } from '../tuning.ts';
import { createBody, renewRange } from './bodies.ts';
import type { Body, Group } from './body.ts';
import { isLooseProp, mayMeet, passInFront } from './filter.ts';
import { matter } from './matter.ts';
import { isWithin } from './shapes.ts';
import { newPair, type Physics } from './state.ts';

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
  const near = new Set(pairs.map(({ bodyB }) => bodyB));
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
  for (const { bodyA, bodyB } of pairs) noteCrowding(bodyA, bodyB);
  for (const group of were)
    if (!isCrowded(group)) for (const body of group.bodies) renewRange(physics, body);
}

function dropParted({ pairs }: Physics): void {
  let kept = 0;
  for (const each of pairs) {
    if (overlap(each.rangeA, each.rangeB)) pairs[kept++] = each;
    else each.bodyA.tag.paired.delete(each.bodyB);
  }
  pairs.length = kept;
}

const arePaired = (a: Body, b: Body): boolean => a.tag.paired.has(b) || b.tag.paired.has(a);

function pair({ pairs }: Physics, a: Body, b: Body): void {
  if (arePaired(a, b)) return;
  a.tag.paired.add(b);
  pairs.push(newPair(a, b));
  noteCrowding(a, b);
}

function pairBodies(physics: Physics, one: Group, other: Group): void {
  for (const a of one.bodies) {
    const { range } = a.tag;
    if (!(range.isNew || other.range.isNew) || !overlap(range, other.range)) continue;
    for (const b of other.bodies) {
      if (!(range.isNew || b.tag.range.isNew) || !overlap(range, b.tag.range)) continue;
      if (!a.isStatic && !b.isStatic && (isCrowded(one) || isCrowded(other))) continue;
      if (mayMeet(a, b)) pair(physics, a, b);
    }
  }
}

/** They are nearly in order already, so each is walked back to its place. */
function sortByLeft(groups: Group[]): void {
  for (let next = 1, group; (group = groups[next]); next++) {
    let at = next;
    for (let before; at > 0 && (before = groups[at - 1]) && before.range.left > group.range.left;)
      groups[at--] = before;
    if (at < next) groups[at] = group;
  }
}

function pairGroups(physics: Physics): void {
  const { groups } = physics;
  const passing: Group[] = (physics.passing = []);
  const roomy = groups.some(isCrowded) ? groups.filter((group) => !isCrowded(group)) : groups;
  for (let passed = 0, roomyPassed = 0, one; (one = groups[passed++]);) {
    const { right, top, bottom, isNew } = one.range;
    // Two crowded props have no need to know of each other.
    const isRoomy = one === roomy[roomyPassed];
    const others = isRoomy ? groups : roomy;
    if (isRoomy) roomyPassed++;
    let next = isRoomy ? passed : roomyPassed;
    for (let other; (other = others[next++]) && other.range.left <= right;) {
      if (other.range.top > bottom || other.range.bottom < top) continue;
      if (passInFront(one, other)) passing.push(one, other);
      else if (isNew || other.range.isNew) pairBodies(physics, one, other);
    }
  }
}

function pairWithTerrain(physics: Physics, landscape: Landscape, group: Group): void {
  group.range.isNew = false;
  for (const body of group.bodies) {
    const { range, meetsTerrain } = body.tag;
    if (range.isNew && meetsTerrain && !body.isStatic) {
      landscape.visit(range, (solid, index) =>
        pair(physics, body, terrainBody(physics, solid, index)),
      );
    }
    range.isNew = false;
  }
}

export function findPairs(physics: Physics, landscape: Landscape): void {
  const renewed = physics.groups.filter(({ range }) => range.isNew);
  dropParted(physics);
  for (const group of renewed) enclose(group);
  sortByLeft(physics.groups);
  pairGroups(physics);
  for (const group of renewed) pairWithTerrain(physics, landscape, group);
  physics.arePairsStale = false;
}
