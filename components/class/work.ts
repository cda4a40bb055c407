/** What the teacher's screens show of a class's work. */
import { msg } from '../../src/i18n/words.ts';
import type { Description } from '../../src/scene/task/describe.ts';
import type { Tick } from '../../src/scene/task/ticks.ts';
import type { Story } from '../../src/scene/types.ts';
import type { HandIn } from '../../src/storage/hand-ins/slips.ts';
import type { Shelf } from '../../src/storage/records.ts';

export interface Described extends Description {
  /** Without its voices. */
  readonly story: Story;
  readonly ticks: readonly Tick[];
  /** Nothing is even moved or reworded. */
  readonly isUnchanged: boolean;
}

/** One child's work on one task. */
export interface Work {
  /** Absent for a stranger. */
  readonly child?: Shelf;
  readonly newest: HandIn;
  /** The newest first. */
  readonly handIns: readonly HandIn[];
  /** Of the newest. Absent if the disk has damaged it. */
  readonly described?: Described;
  /** On the newest. One with no words is spoken. */
  readonly note?: { readonly words?: string };
}

export const senderName = (handIn: HandIn, child?: Shelf): string =>
  child?.name || handIn.author || handIn.file || msg('No name');
