/** Shares a drawing out between its rigid parts, by distance inside its outline. */
import { add, cross, distance, subtract, times, type Point } from '../../maths/point.ts';
import { boxAround, grow } from '../../maths/box.ts';
import type { Triangle } from './affine.ts';
import { LIMB_NAMES, pointsAlong, type Armature, type LimbName } from './armature.ts';
import { trianglesOf, type Bend } from './bend.ts';
import { cellAt, middleOf, spread, type Grid } from './grid.ts';
import type { Limb } from './limbs.ts';

/** Each part is a list of cells. A limb has one after each of its bends. */
export interface Parts {
  readonly trunk: readonly number[];
  readonly head: readonly number[];
  readonly limbs: Readonly<Partial<Record<LimbName, readonly (readonly number[])[]>>>;
}

/** So dear that no part reaches across a gap for what is joined to another. */
const TOLL_OF_AIR = 1000;
/** Nor past a bend, unless it is for a scrap that no other part can reach. */
const TOLL_OF_BEND = 200;

function holds([a, b, c]: Triangle, at: Point): boolean {
  const side = (from: Point, to: Point) => cross(subtract(to, from), subtract(at, from));
  const sides = [side(a, b), side(b, c), side(c, a)];
  return sides.every((each) => each >= 0) || sides.every((each) => each <= 0);
}

/** For each cell, whether a bend has it. */
function softCells(grid: Grid, bends: readonly Bend[]): Uint8Array {
  const isSoft = new Uint8Array(grid.depths.length);
  for (const triangle of bends.flatMap((bend) => trianglesOf(bend))) {
    const { left, top, right, bottom } = grow(boxAround(triangle), 1);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const cell = cellAt(grid, { x, y });
        if (holds(triangle, middleOf(grid, cell))) isSoft[cell] = 1;
      }
    }
  }
  return isSoft;
}

const startOf = ({ joint, into, reach }: Bend) => add(joint, times(into, -reach - 1));
const endOf = ({ joint, out, reach }: Bend) => add(joint, times(out, reach + 1));

/** Two limbs' dots on one drawn limb, as on an animal seen from the side: it is then shown twice. */
const isSameLimb = (a: Limb, b: Limb) =>
  distance(a.end, b.end) < 5 && distance(a.socket, b.socket) < 8 && b.bends.length > 0;

/** The limb whose part of the drawing this one shows. */
export function sourceOf({ limbs }: Armature, name: LimbName): LimbName {
  const limb = limbs[name];
  return LIMB_NAMES.find((other) => limb && limbs[other] && isSameLimb(limb, limbs[other])) ?? name;
}

export function partsOf(grid: Grid, armature: Armature): Parts {
  const { nape, head, spine } = armature;
  const drawn = LIMB_NAMES.flatMap((name) => {
    const limb = armature.limbs[name];
    return limb && sourceOf(armature, name) === name ? [{ name, ...limb }] : [];
  });
  const bends = drawn.flatMap((limb) => limb.bends);
  const isSoft = softCells(grid, nape ? [nape, ...bends] : bends);
  const isBelowNape = (at: Point) =>
    !nape || distance(at, startOf(nape)) < distance(at, endOf(nape));
  const cores = [
    [
      ...spine.filter((at) => isBelowNape(at) && !isSoft[cellAt(grid, at)]),
      nape ? startOf(nape) : head,
      ...drawn.flatMap(({ bends: [first] }) => (first ? [startOf(first)] : [])),
    ],
    nape ? pointsAlong(endOf(nape), head).filter((at) => !isBelowNape(at)) : [],
    ...drawn.flatMap(({ bends: own, end }) =>
      own.map((bend, index) => {
        const next = own[index + 1];
        return next ? pointsAlong(endOf(bend), startOf(next)) : [endOf(bend), end];
      }),
    ),
  ];
  // A head start by its depth keeps a belly its own where a hand rests on it.
  const seeds = cores.flatMap((core, label) =>
    core
      .map((at) => cellAt(grid, at))
      .map((cell) => ({ cell, label, cost: -(grid.depths[cell] || -TOLL_OF_AIR) })),
  );
  const toll = (cell: number) =>
    !grid.depths[cell] ? TOLL_OF_AIR : isSoft[cell] ? TOLL_OF_BEND : 1;
  const { labels } = spread(grid, seeds, toll);

  // Each takes in a rim of cells that are clear or soft, so that no crack shows between neighbours.
  const owned = cores.map(() => new Set<number>());
  const { width, depths } = grid;
  const around = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((column) => row * width + column));
  labels.forEach((label, cell) => {
    if (!depths[cell] || isSoft[cell]) return;
    for (const next of around) owned[label]?.add(cell + next);
  });
  const [trunk = [], skull = [], ...rest] = owned.map((cells) => [...cells]);
  const limbs = drawn.map(({ name, bends: own }) => [name, rest.splice(0, own.length)] as const);
  return { trunk, head: skull, limbs: Object.fromEntries(limbs) };
}
