/**
 * A hand-in is stored as a story that is never edited, so it is saved, backed up and erased as any
 * other. Its summary carries a slip, and its id names its task, so a task is listed by one read.
 */
import * as v from 'valibot';
import { fingerprint } from '../../scene/fingerprint.ts';
import type { Story } from '../../scene/types.ts';
import type { Library } from '../library.ts';
import { checked, type Summary } from '../records.ts';
import { amendSummary, HAND_IN, readSummaries, rebuildSummaries } from '../summaries.ts';

/** The task key of work that was handed in with no task. */
export const NO_TASK = '';

/** The `shelfId` of a hand-in that is no known child's. */
export const STRANGERS = 'strangers';

/** The same, where the teacher has said so and no name may say otherwise. */
export const SET_APART = 'set apart';

const SlipRecord = v.object({
  taskKey: v.string(),
  taskName: v.string(),
  by: v.string(),
  /** Absent from a story that was simply shared. */
  work: v.optional(v.string()),
  at: v.number(),
  author: v.optional(v.string()),
  animal: v.optional(v.string()),
  seat: v.optional(v.string()),
  /** The name of the file that it came in. */
  file: v.optional(v.string()),
});
export type Slip = v.InferOutput<typeof SlipRecord>;

export interface HandIn extends Slip {
  readonly id: string;
  /** The story's. */
  readonly name: string;
  /** The child's, or else `STRANGERS` or `SET_APART`. */
  readonly shelfId: string;
  /** By this tablet's clock. */
  readonly receivedAt: number;
}

export const idStart = (taskKey?: string): string =>
  taskKey === undefined ? HAND_IN : `${HAND_IN}${fingerprint(taskKey)}.`;

const idsOf = (taskKey?: string): IDBKeyRange =>
  IDBKeyRange.bound(idStart(taskKey), `${idStart(taskKey)}\uffff`);

export function slipOf(story: Story, file?: string): Slip {
  const { task, hand_in: stamp, author } = story;
  // With no stamp, nothing says that two stories are one child's: a name may be two children's.
  const by = stamp?.by ?? `shared ${fingerprint(JSON.stringify([author, story.scenes]))}`;
  return {
    taskKey: task?.key ?? NO_TASK,
    taskName: task?.name ?? '',
    by,
    work: stamp?.work,
    at: stamp?.at ?? 0,
    author,
    animal: stamp?.animal,
    seat: stamp?.seat,
    file,
  };
}

export const handInOf = ({ id, name, shelfId, usedAt }: Summary, slip: Slip): HandIn => ({
  ...slip,
  id,
  name,
  shelfId,
  receivedAt: usedAt,
});

/** Of one task or of all, with those that a full disk has kept from being saved. */
export async function handInSummaries(library: Library, taskKey?: string): Promise<Summary[]> {
  const { database, saver } = library;
  const range = idsOf(taskKey);
  const read = async () => {
    const [sound, count] = await Promise.all([
      readSummaries(database, range),
      database.read((db) => db.count('summaries', range)),
    ]);
    const isMended = sound.length < count && (await rebuildSummaries(database, range));
    return isMended ? readSummaries(database, range) : sound;
  };
  const unsaved = saver.unsaved.flatMap(({ id, summary }) => (range.includes(id) ? summary : []));
  const all = [...(await read().catch(() => [])), ...unsaved];
  return [...new Map(all.map((each) => [each.id, each])).values()];
}

/** A slip that is damaged is made again from its story. */
async function readHandIn(library: Library, summary: Summary): Promise<HandIn | undefined> {
  const slip = checked(SlipRecord, summary.slip);
  if (slip) return handInOf(summary, slip);
  const story = await library.glimpse(summary.id);
  return story && handInOf(summary, slipOf(story));
}

export async function readHandIns(library: Library, taskKey?: string): Promise<HandIn[]> {
  const summaries = await handInSummaries(library, taskKey);
  const read = await Promise.all(summaries.map((each) => readHandIn(library, each)));
  return read.filter((each) => each !== undefined);
}

/** Whether it has reached the disk or not. */
export async function amendHandIn(library: Library, id: string, change: Partial<Summary>) {
  const unsaved = library.saver.unsaved.find((handle) => handle.id === id);
  if (!unsaved) return amendSummary(library.database, id, () => change);
  unsaved.summary = { ...unsaved.summary, ...change };
  library.saver.changed(unsaved);
}
