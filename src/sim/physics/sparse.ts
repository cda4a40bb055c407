/** Linear equations among bodies, three to a body, in which each body has to do with few others. */

/** The most neighbours that a body may have when its turn comes. The cost goes as the square of that. */
const MOST_NEIGHBOURS = 16;

/** Those with the fewest neighbours first, each with the neighbours that it then has. None for a dense web. */
export function orderOf<Node>(edges: readonly (readonly Node[])[]): Map<Node, Node[]> | undefined {
  const left = new Map(edges.flat().map((node) => [node, new Set<Node>()]));
  const link = (nodes: readonly Node[]) => {
    for (const a of nodes) for (const b of nodes) if (a !== b) left.get(a)?.add(b);
  };
  edges.forEach(link);
  const order = new Map<Node, Node[]>();
  for (let most = 2; left.size > 0;) {
    if (most > MOST_NEIGHBOURS) return undefined;
    const before = left.size;
    for (const [node, neighbours] of left) {
      if (neighbours.size > most) continue;
      order.set(node, [...neighbours]);
      left.delete(node);
      for (const other of neighbours) left.get(other)?.delete(node);
      link([...neighbours]);
    }
    if (left.size === before) most++;
  }
  return order;
}

const at = (list: Int32Array | Float64Array, index: number) => list[index] as number;

/** A symmetric, positive definite matrix: its lower half by columns, each beginning on the diagonal. */
export class SparseMatrix {
  readonly #starts: Int32Array;
  readonly #rows: Int32Array;
  readonly #values: Float64Array;

  /** For each body in order: the places of the neighbours that `orderOf` gave it. */
  constructor(neighbours: readonly (readonly number[])[]) {
    const columns = neighbours.flatMap((later, body) => {
      const rows = [body, ...later]
        .sort((a, b) => a - b)
        .flatMap((n) => [3 * n, 3 * n + 1, 3 * n + 2]);
      return [rows, rows.slice(1), rows.slice(2)];
    });
    let end = 0;
    this.#starts = Int32Array.from([0, ...columns.map(({ length }) => (end += length))]);
    this.#rows = Int32Array.from(columns.flat());
    this.#values = new Float64Array(end);
  }

  clear(): void {
    this.#values.fill(0);
  }

  /** Its mirror image across the diagonal goes without saying. */
  add(one: number, other: number, value: number): void {
    const slot = this.#rows.indexOf(Math.max(one, other), this.#starts[Math.min(one, other)]);
    this.#values[slot] = at(this.#values, slot) + value;
  }

  /** Gaussian elimination, in place. */
  factor(): void {
    const [starts, rows, values] = [this.#starts, this.#rows, this.#values];
    for (let column = 0; column < starts.length - 1; column++) {
      const first = at(starts, column);
      const end = at(starts, column + 1);
      for (let one = first + 1; one < end; one++) {
        const share = at(values, one) / at(values, first);
        for (let other = one, slot = at(starts, at(rows, one)); other < end; other++) {
          while (rows[slot] !== rows[other]) slot++;
          values[slot] = at(values, slot) - share * at(values, other);
        }
      }
    }
  }

  /** After `factor`: turns the right-hand side into the answer. */
  solve(side: Float64Array): void {
    const [starts, rows, values] = [this.#starts, this.#rows, this.#values];
    for (let column = 0; column < side.length; column++) {
      const first = at(starts, column);
      const share = at(side, column) / at(values, first);
      for (let slot = first + 1; slot < at(starts, column + 1); slot++)
        side[at(rows, slot)] = at(side, at(rows, slot)) - share * at(values, slot);
    }
    for (let column = side.length - 1; column >= 0; column--) {
      const first = at(starts, column);
      let rest = at(side, column);
      for (let slot = first + 1; slot < at(starts, column + 1); slot++)
        rest -= at(values, slot) * at(side, at(rows, slot));
      side[column] = rest / at(values, first);
    }
  }
}
