import type { Library } from '../library.ts';
import { pack } from '../packing.ts';
import { CastRecord, soundOnes, type Summary, type Version } from '../records.ts';
import type { Settings } from '../settings.ts';
import { rebuildSummaries } from '../summaries.ts';
import { readRecordings, readVersion, versionKeys } from '../versions.ts';
import { backedUp } from './attachments.ts';
import { FORMAT, VERSION, type BackedUpStory, type Cover, type Progress } from './format.ts';
import { markOf } from './lineage.ts';

async function storyLine(library: Library, summary: Summary): Promise<BackedUpStory> {
  const { database, saver } = library;
  const keys = await versionKeys(database, summary.id);
  const read = await Promise.all(keys.map((key) => readVersion(database, key)));
  const versions = read.filter((version) => version !== undefined);
  const recordings = await readRecordings(database, summary.id, versions);
  // A full disk is just when a backup is made, so it holds what could not be saved too.
  const unsaved = saver.unsaved.find(({ id }) => id === summary.id);
  if (unsaved) {
    const latest = pack(summary, unsaved.story, Math.max(Date.now(), (keys.at(-1)?.[1] ?? 0) + 1));
    versions.push(latest.version);
    recordings.push(...latest.recordings);
  }
  const newest = versions.at(-1);
  if (newest && !unsaved) await markAsBackedUp(library, newest);
  const attachments = (await library.attachments.recordsOf(summary.id)).map(backedUp);
  return { summary, versions, recordings, attachments };
}

/** Without the mark, restoring may keep both stories where one would do, and loses nothing. */
async function markAsBackedUp({ database }: Library, { storyId, savedAt }: Version) {
  await database
    .write((writing) => writing.objectStore('attachments').put(markOf(storyId, savedAt)))
    .catch(() => undefined);
}

export async function backUp(library: Library, settings: Settings, progress?: Progress) {
  const { database } = library;
  if (await library.saver.flush()) await rebuildSummaries(database);
  const { shelves, stories } = await library.catalogue();
  const attachments = await Promise.all(shelves.map(({ id }) => library.attachments.recordsOf(id)));
  const cover: Cover = {
    format: FORMAT,
    version: VERSION,
    stories: stories.length,
    shelves: await library.shelves.stored(),
    cast: soundOnes(CastRecord, await database.read((db) => db.getAll('cast'))),
    attachments: attachments.flat().map(backedUp),
    settings: settings.chosen,
  };
  const encode = (line: object) => new TextEncoder().encode(`${JSON.stringify(line)}\n`);
  let done = 0;
  // One story at a time is in memory, however full the tablet is.
  const lines = new ReadableStream<BufferSource>({
    start: (stream) => stream.enqueue(encode(cover)),
    async pull(stream) {
      const summary = stories[done];
      if (!summary) return stream.close();
      stream.enqueue(encode(await storyLine(library, summary)));
      done++;
      progress?.(done / stories.length);
    },
  });
  return new Response(lines.pipeThrough(new CompressionStream('gzip'))).blob();
}
