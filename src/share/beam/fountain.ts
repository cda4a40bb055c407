/**
 * A fountain code. A message is cut into blocks, and drop number n is the XOR of a set of blocks
 * that n alone decides. Any drops will do, about two more of them than there are blocks.
 */

export const BLOCK_BYTES = 300;

export const blockCount = (bytes: number): number => Math.ceil(bytes / BLOCK_BYTES);

/** Part of the beam's format, and so apart from the simulation's dice, which may change. */
function scramble(seed: number): number {
  let bits = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Bit i says whether block i is in the drop. The first drops are the blocks themselves. */
function recipeOf(drop: number, blocks: number): bigint {
  if (drop < blocks) return 1n << BigInt(drop);
  let recipe = 0n;
  for (let word = 0; word * 32 < blocks; word++) {
    recipe |= BigInt(scramble(scramble(drop) + word)) << BigInt(word * 32);
  }
  return BigInt.asUintN(blocks, recipe) || 1n << BigInt(drop % blocks);
}

const holds = (recipe: bigint, block: number): boolean => ((recipe >> BigInt(block)) & 1n) === 1n;

function mixIn(sum: Uint8Array, block: Uint8Array): void {
  for (let at = 0; at < block.length; at++) sum[at] = (sum[at] ?? 0) ^ (block[at] ?? 0);
}

export function dropOf(message: Uint8Array, drop: number): Uint8Array {
  const blocks = blockCount(message.length);
  const recipe = recipeOf(drop, blocks);
  const sum = new Uint8Array(BLOCK_BYTES);
  for (let block = 0; block < blocks; block++) {
    const start = block * BLOCK_BYTES;
    if (holds(recipe, block)) mixIn(sum, message.subarray(start, start + BLOCK_BYTES));
  }
  return sum;
}

interface Row {
  recipe: bigint;
  readonly sum: Uint8Array;
}

function combine(row: Row, other: Row): void {
  row.recipe ^= other.recipe;
  mixIn(row.sum, other.sum);
}

/** Gathers drops. It solves a little with each one, so that the last is no slower than the rest. */
export class Bucket {
  /** By the one block that is in this row and in no other. */
  private readonly rows = new Map<number, Row>();
  private readonly blocks: number;

  constructor(private readonly messageBytes: number) {
    this.blocks = blockCount(messageBytes);
  }

  /** From 0 to 1. */
  get fullness(): number {
    return this.rows.size / this.blocks;
  }

  add(drop: number, sum: Uint8Array): void {
    const row = { recipe: recipeOf(drop, this.blocks), sum: sum.slice() };
    for (const [block, known] of this.rows) if (holds(row.recipe, block)) combine(row, known);
    if (row.recipe === 0n) return;
    const block = row.recipe.toString(2).length - 1;
    for (const known of this.rows.values()) if (holds(known.recipe, block)) combine(known, row);
    this.rows.set(block, row);
  }

  /** Nothing until it is full. */
  message(): Uint8Array | undefined {
    if (this.fullness < 1) return undefined;
    const message = new Uint8Array(this.blocks * BLOCK_BYTES);
    for (const [block, { sum }] of this.rows) message.set(sum, block * BLOCK_BYTES);
    return message.subarray(0, this.messageBytes);
  }
}
