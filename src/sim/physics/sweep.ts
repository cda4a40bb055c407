/** The broad phase: which bodies are near enough to be worth testing. */
import type { Body } from './matter.ts';

const LEFT = 0;
const RIGHT = 1;
const TOP = 2;
const BOTTOM = 3;
const OWNER = 4;
const FIELDS = 5;

/** A row for each body, written afresh in every sweep. A body's own numbers are scattered in memory. */
let table = new Float64Array(0);

/** Insertion sort: the order barely changes between substeps, and ties never swap. */
function sortByLeftEdge(bodies: Body[]): void {
  for (let start = 1, body; (body = bodies[start]); start++) {
    let index = start;
    for (let before; index > 0 && (before = bodies[index - 1]); index--) {
      if (before.bounds.min.x <= body.bounds.min.x) break;
      bodies[index] = before;
    }
    if (index < start) bodies[index] = body;
  }
}

function tabulate(bodies: readonly Body[]): Float64Array {
  if (table.length < bodies.length * FIELDS) table = new Float64Array(2 * bodies.length * FIELDS);
  let row = 0;
  for (const { bounds, tag } of bodies) {
    table[row + LEFT] = bounds.min.x;
    table[row + RIGHT] = bounds.max.x;
    table[row + TOP] = bounds.min.y;
    table[row + BOTTOM] = bounds.max.y;
    table[row + OWNER] = tag.id;
    row += FIELDS;
  }
  return table;
}

/** Sorts the bodies, and calls `meet` for each two, of different things, whose bounds overlap. */
export function sweep(bodies: Body[], meet: (a: Body, b: Body) => void): void {
  sortByLeftEdge(bodies);
  const rows = tabulate(bodies);
  const read = (index: number, field: number) => rows[index * FIELDS + field] ?? 0;
  const count = bodies.length;
  for (let first = 0; first < count; first++) {
    const right = read(first, RIGHT);
    const top = read(first, TOP);
    const bottom = read(first, BOTTOM);
    const owner = read(first, OWNER);
    for (let next = first + 1; next < count && read(next, LEFT) <= right; next++) {
      if (read(next, OWNER) === owner || read(next, TOP) > bottom || read(next, BOTTOM) < top)
        continue;
      const a = bodies[first];
      const b = bodies[next];
      if (a && b) meet(a, b);
    }
  }
}
