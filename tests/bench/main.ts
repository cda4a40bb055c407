import { cpus, loadavg } from 'node:os';
import { drag, frames, idle } from './browser/frames.ts';
import { grab } from './browser/grab.ts';
import { handIns } from './browser/hand-ins.ts';
import { kills } from './browser/kills.ts';
import { leaks } from './browser/leaks.ts';
import { shelf } from './browser/shelf.ts';
import { size, start } from './browser/start.ts';
import { zoom } from './browser/zoom.ts';
import { crowding } from './physics/crowding.ts';
import { joints } from './physics/machines.ts';
import { growth, props, ragdolls, settled, tick } from './physics/rows.ts';
import { heaps, stacks } from './physics/steadiness.ts';
import type { Row } from './row.ts';

const ROWS: Record<string, Row> = {
  stacks,
  heaps,
  crowding,
  ragdolls,
  props,
  tick,
  settled,
  growth,
  joints,
  frames,
  drag,
  grab,
  zoom,
  idle,
  size,
  start,
  leaks,
  shelf,
  'hand-ins': handIns,
  kills,
};

/** Prints a Markdown table. A miss is a finding, so only a row that cannot be measured is a failure. */
export async function bench(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown !== undefined) {
    console.error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(', ')}.`);
    process.exitCode = 2;
    return;
  }
  const began = Date.now();
  console.log('| row | what | target | figure | |\n| --- | --- | --- | --- | --- |');
  // In the table's order, so that the physics runs before a browser's driver is loaded.
  for (const name of Object.keys(ROWS).filter((row) => names.length === 0 || names.includes(row))) {
    for (const { what, target, figure, met } of await ROWS[name]())
      console.log(`| ${name} | ${what} | ${target} | ${figure} | ${met ? 'met' : '**missed**'} |`);
  }
  const seconds = Math.round((Date.now() - began) / 1000);
  const machine = `${cpus().length} cores (${cpus()[0]?.model}), Node ${process.versions.node}`;
  console.log(`\n${seconds} s on ${machine}, load average ${loadavg()[0].toFixed(1)}.`);
}
