/** An island is bodies that hold or press on each other. It is solved as one, and sleeps as one. */
import { PHYSICS } from '../tuning.ts';
import { keepAwake } from './bodies.ts';
import type { Body, BodyState } from './body.ts';
import type { Physics } from './state.ts';

/** A contact or a joint. */
export interface Link {
  readonly a: BodyState;
  readonly b: BodyState;
  island: number;
}

/** For each awake body's slot, that of another body in its island. Written afresh in each substep. */
let parents = new Int32Array(0);

/** An island is known by the slot of one of its bodies. */
export function islandOf(slot: number): number {
  let at = slot;
  for (let parent; (parent = parents[at] ?? at) !== at;)
    at = parents[at] = parents[parent] ?? parent;
  return at;
}

export function findIslands(count: number, ...lists: (readonly Link[])[]): void {
  if (parents.length < count) parents = new Int32Array(2 * count);
  for (let slot = 0; slot < count; slot++) parents[slot] = slot;
  for (const links of lists)
    for (const { a, b } of links)
      if (a.inverseMass && b.inverseMass) parents[islandOf(a.slot)] = islandOf(b.slot);
  for (const links of lists)
    for (const link of links)
      link.island = islandOf(link.a.inverseMass ? link.a.slot : link.b.slot);
}

/** Says whether it has stayed in one place for long enough to sleep. */
function watch({ state, tag }: Body): boolean {
  const { x, y, angle, vx, vy, spin } = state;
  const { calm, radius } = tag;
  const isStill = Math.sqrt(vx * vx + vy * vy) + Math.abs(spin) * radius < PHYSICS.stillSpeed;
  tag.still = isStill ? tag.still + 1 : 0;
  const strayed =
    Math.abs(x - calm.x) + Math.abs(y - calm.y) + Math.abs(angle - calm.angle) * radius;
  if (strayed > PHYSICS.sleepDistance || !tag.sleeps || tag.heldBy !== undefined) {
    calm.x = x;
    calm.y = y;
    calm.angle = angle;
    calm.ticks = 0;
  }
  return ++calm.ticks > PHYSICS.sleepTicks;
}

const isMoved = ({ state: { vx, vy, spin } }: Body): boolean => vx !== 0 || vy !== 0 || spin !== 0;

/** `driven` are the islands that something keeps awake. Uses the islands of the last substep. */
export function sleepIslands(physics: Physics, driven: Set<number>): void {
  const calm = physics.awake.filter((body) => {
    const isCalm = !body.isStatic && watch(body);
    if (!isCalm) driven.add(islandOf(body.state.slot));
    return isCalm;
  });
  const islands = new Map<number, Body[]>();
  for (const body of calm) {
    const key = islandOf(body.state.slot);
    if (driven.has(key)) continue;
    const island = islands.get(key) ?? [];
    islands.set(key, island);
    island.push(body);
    body.isSleeping = true;
    body.tag.island = island;
    body.tag.still = PHYSICS.sleepTicks;
    body.state.vx = body.state.vy = body.state.spin = 0;
  }
  keepAwake(physics, (body) =>
    body.isStatic ? body.tag.kind === 'figure' || isMoved(body) : !body.isSleeping,
  );
}
