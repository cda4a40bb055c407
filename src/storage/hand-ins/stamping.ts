/** The child's side: what a story is marked with as it is handed in. */
import * as v from 'valibot';
import { fingerprint } from '../../scene/fingerprint.ts';
import type { HandInStamp } from '../../scene/hand-in.ts';
import type { Attachments } from '../attachments.ts';
import type { Library } from '../library.ts';
import { checked, newId } from '../records.ts';
import { HandIns } from './hand-ins.ts';
import { seatOf } from './matching.ts';

/** On a shelf and on a story, of the last hand-in from each. */
const LAST = 'handed in';

const LastRecord = v.object({
  at: v.number(),
  /** As typed for a story on a shelf that has no name. */
  name: v.optional(v.string()),
  /** Stands for such a shelf, whose id is the same on every tablet. */
  tablet: v.optional(v.string()),
});

export const lastHandIn = async (attachments: Attachments, ownerId: string) =>
  checked(LastRecord, (await attachments.of(ownerId)).get(LAST));

export interface Sender {
  readonly shelfId: string;
  readonly storyId: string;
  /** What a child whose shelf has no name has typed. */
  readonly name?: string;
}

export async function stampFor(library: Library, sender: Sender): Promise<HandInStamp> {
  const { attachments } = library;
  const { shelfId, storyId: work, name } = sender;
  const children = await new HandIns(library).children();
  const child = children.find(({ id }) => id === shelfId);
  const last = await lastHandIn(attachments, shelfId);
  const at = Math.max(Date.now(), (last?.at ?? 0) + 1);
  const tablet = last?.tablet ?? newId();
  await attachments.put(shelfId, LAST, { at, tablet });
  await attachments.put(work, LAST, { at, name });
  if (child) {
    return { by: shelfId, work, at, animal: child.animal, seat: seatOf(child, children) };
  }
  // Any child may pick up a tablet that has no shelves.
  return { by: fingerprint(`${tablet} ${name?.trim().toLowerCase() || work}`), work, at };
}
