import type { Story } from '../scene/types.ts';
import { Attachments } from './attachments.ts';
import { Bin } from './bin.ts';
import { Database } from './database.ts';
import { pictureKeys } from './pictures.ts';
import { StoryHandle } from './story-handle.ts';
import { CastRecord, newId, soundOnes } from './records.ts';
import type { Shelf, StoredCastMember, Summary } from './records.ts';
import { Saver } from './saver.ts';
import { COMMON_SHELF_ID, Shelves, TEACHER_SHELF_ID } from './shelves.ts';
import { HAND_IN, listingOf, readSummaries, readSummary } from './summaries.ts';
import { loadStory, versionKeys, type Loaded } from './versions.ts';

export interface Catalogue {
  readonly shelves: readonly Shelf[];
  /** Of every shelf, the bin included, the last used first. Hand-ins are not among them. */
  readonly stories: readonly Summary[];
  /** Of every shelf, the bin included. */
  readonly figures: readonly StoredCastMember[];
  /** Of every shelf. */
  readonly picturesInBin: number;
}

interface Opened extends Pick<Loaded, 'damaged' | 'lostAPicture'> {
  readonly handle: StoryHandle;
}

export const EMPTY_CATALOGUE: Catalogue = {
  shelves: [],
  stories: [],
  figures: [],
  picturesInBin: 0,
};

/** The door to everything kept. Stories that could not be saved yet are listed and open as usual. */
export class Library {
  readonly saver: Saver;
  readonly bin: Bin;
  readonly shelves: Shelves;
  readonly attachments: Attachments;

  constructor(readonly database = new Database()) {
    this.bin = new Bin(database);
    this.shelves = new Shelves(database);
    this.attachments = new Attachments(database);
    this.saver = new Saver(this.attachments);
  }

  /** With no database to read, it holds what is in memory. */
  async catalogue(): Promise<Catalogue> {
    const [stored, shelves, cast, commonDrafts, commonPictures, picturesInBin] = await Promise.all([
      readSummaries(this.database),
      this.shelves.stored(),
      this.database.read((db) => db.getAll('cast')),
      this.attachments.recordsOf(COMMON_SHELF_ID),
      pictureKeys(this.database, COMMON_SHELF_ID),
      this.database.read((db) => db.countFromIndex('pictures', 'removedAt')),
    ]).catch(() => [[], [], [], [], [], 0] as const);
    const unsaved = this.saver.unsaved.filter(({ id }) => id < HAND_IN);
    const summaries = [...stored, ...unsaved.map(({ summary }) => summary)];
    const stories = [...new Map(summaries.map((each) => [each.id, each])).values()];
    stories.sort((a, b) => b.usedAt - a.usedAt);
    const figures = soundOnes(CastRecord, cast);
    const common = [...commonDrafts, ...commonPictures].map(() => ({ shelfId: COMMON_SHELF_ID }));
    const work = [...stories, ...figures, ...common];
    return { shelves: Shelves.inUse(shelves, work), stories, figures, picturesInBin };
  }

  /** A story that is not stored until it is changed. */
  begin(story: Story, shelfId: string, usedAt = Date.now()): StoryHandle {
    return new StoryHandle(
      this.database,
      { id: newId(), shelfId, ...listingOf(story), usedAt },
      story,
    );
  }

  add(story: Story, shelfId: string, usedAt?: number): StoryHandle {
    const handle = this.begin(story, shelfId, usedAt);
    this.saver.changed(handle);
    return handle;
  }

  /** A new story that starts as `story`, with the takes of the one that it is a copy of. */
  async addCopy(originalId: string, story: Story, shelfId: string, usedAt?: number) {
    const handle = this.add(story, shelfId, usedAt);
    await this.attachments.copy(originalId, handle.id);
    return handle;
  }

  /** Stores a story that nobody has edited, so that a draft beside it can be found again. */
  ensureStored(handle: StoryHandle): void {
    if (handle.base === undefined && !this.unsaved(handle.id)) this.saver.changed(handle);
  }

  change(
    handle: StoryHandle,
    story: Story,
    more: Partial<Pick<Summary, 'shelfId' | 'usedAt'>> = {},
  ) {
    const { id, shelfId, usedAt } = handle.summary;
    handle.story = story;
    handle.summary = { id, shelfId, usedAt, ...listingOf(story), ...more };
    this.saver.changed(handle);
  }

  /** Undefined when no version of it opens. */
  async open(id: string): Promise<Opened | undefined> {
    const unsaved = this.unsaved(id);
    if (unsaved) return { handle: unsaved, damaged: false, lostAPicture: false };
    const [summary, loaded] = await Promise.all([
      readSummary(this.database, id),
      loadStory(this.database, id),
    ]);
    if (!summary || !loaded) return undefined;
    const handle = new StoryHandle(this.database, summary, loaded.story, loaded);
    return { handle, damaged: loaded.damaged, lostAPicture: loaded.lostAPicture };
  }

  /** Enough of a story to draw it, now or as it was. */
  async glimpse(id: string, at?: number): Promise<Story | undefined> {
    const unsaved = at === undefined ? this.unsaved(id) : undefined;
    return (unsaved ?? (await loadStory(this.database, id, { at, silent: true })))?.story;
  }

  /** The moments that a story can go back to, the latest first. */
  async moments(id: string): Promise<number[]> {
    return (await versionKeys(this.database, id)).map(([, savedAt]) => savedAt).reverse();
  }

  async asItWas(id: string, at: number): Promise<Story | undefined> {
    return (await loadStory(this.database, id, { at }))?.story;
  }

  /** Rejects while its latest changes cannot be stored, since the bin must hold all of it. */
  async remove(id: string): Promise<void> {
    await this.saver.flush();
    if (this.unsaved(id)) throw new Error('The story could not be saved into the bin');
    await this.bin.put(id);
  }

  async eraseShelf(shelfId: string): Promise<void> {
    const theirs = (await this.catalogue()).stories.filter((each) => each.shelfId === shelfId);
    for (const id of [shelfId, ...theirs.map((each) => each.id)]) this.attachments.forget(id);
    for (const handle of this.saver.unsaved) {
      if (handle.summary.shelfId === shelfId) this.saver.forget(handle);
    }
    await this.saver.flush();
    await this.shelves.erase(shelfId);
  }

  /** Erases what has been in the bin for its days, and attachments whose owner never came to be. */
  async sweep(): Promise<void> {
    await this.bin.eraseExpired();
    const { shelves, stories } = await this.catalogue();
    const owners = [...shelves, ...stories].map(({ id }) => id);
    await this.attachments.eraseOrphans([COMMON_SHELF_ID, TEACHER_SHELF_ID, ...owners]);
  }

  private unsaved(id: string): StoryHandle | undefined {
    return this.saver.unsaved.find((handle) => handle.id === id);
  }
}
