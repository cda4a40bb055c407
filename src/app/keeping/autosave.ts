import type { Editor } from '../../editor/editor.ts';
import { Emitter } from '../../state/emitter.ts';
import { recordingsUsed } from '../../scene/file/write.ts';
import { newStory } from '../../scene/new-scene.ts';
import { success } from '../../scene/result.ts';
import { splitTakes } from '../../scene/takes.ts';
import type { Story } from '../../scene/types.ts';
import { tracked, watch } from '../../state/signals.ts';
import type { StoryHandle } from '../../storage/story-handle.ts';
import type { Library } from '../../storage/library.ts';
import { MyCast } from '../../storage/my-cast.ts';
import { MyPictures } from '../../storage/my-pictures.ts';
import { newId, type Shelf, type Summary } from '../../storage/records.ts';
import { COMMON_SHELF_ID } from '../../storage/shelves.ts';
import { amendSummary } from '../../storage/summaries.ts';
import { dropUnused, versionKeys } from '../../storage/versions.ts';
import { storeTakes } from './takes.ts';

export type Notice = 'mended' | 'lost_picture' | 'unreadable' | 'forked' | 'crashed';

/** A story that stopped the app this often in a row is not opened again unasked. */
const FAILED_OPENS_ALLOWED = 2;

/** For housekeeping. If the disk is failing, the saver says so. */
export const ifPossible = <Value>(work: Promise<Value>): Promise<Value | undefined> =>
  work.catch(() => undefined);

/** Ties the editor to the library: which story is on stage, and every edit to it saved. */
export class Autosave {
  @tracked onStage: StoryHandle;
  readonly cast: MyCast;
  readonly pictures: MyPictures;
  /** Sent when another story goes on stage, which may be from another shelf. */
  readonly staged = new Emitter();
  /** Only the latest request to open a story counts, however slowly an earlier one loads. */
  private openings = 0;
  private suspect?: StoryHandle;

  constructor(
    readonly library: Library,
    private readonly editor: Editor,
    private readonly notify: (notice: Notice, story?: Story) => void,
    /** Resolves once the stage has drawn what the editor holds. */
    private readonly drawn: () => Promise<void>,
  ) {
    this.onStage = library.begin(editor.story, COMMON_SHELF_ID);
    this.cast = new MyCast(library.database, () => this.shelfId);
    this.pictures = new MyPictures(library.database, () => this.shelfId);
    watch(
      () => editor.story,
      (story) =>
        story !== this.onStage.story && library.change(this.onStage, story, { usedAt: Date.now() }),
    );
    library.saver.subscribe(({ type }) => type === 'forked' && notify('forked'));
  }

  get shelfId(): string {
    return this.onStage.summary.shelfId;
  }

  /** Puts the shelf's last story on stage, or a new one. False if the last one had better not open. */
  async useShelf(shelfId: string, stories: readonly Summary[]): Promise<boolean> {
    const last = stories.find((each) => each.shelfId === shelfId && each.removedAt === undefined);
    const crashes = (last?.failedOpens ?? 0) >= FAILED_OPENS_ALLOWED;
    if (last && !crashes && (await this.open(last.id))) return true;
    if (crashes) this.notify('crashed');
    this.clearStage(shelfId);
    return last === undefined;
  }

  /** A new story that is stored only once it is edited, so that looking leaves no litter. */
  clearStage(shelfId = this.shelfId): void {
    this.stage(this.library.begin(newStory(), shelfId));
  }

  /** Stores a story as a new one, by default on the shelf in use. It never overwrites. */
  add(whole: Story, { open = false, shelfId = this.shelfId } = {}): string {
    const { story, takes } = splitTakes(whole);
    const handle = this.library.add(story, shelfId);
    if (takes.size > 0) storeTakes(this.library.attachments, handle.id, takes);
    if (open) this.stage(handle);
    return handle.id;
  }

  async open(id: string): Promise<boolean> {
    const opening = ++this.openings;
    const handle = await this.load(id);
    if (!handle) return false;
    if (handle === this.onStage) return true;
    const { database } = this.library;
    await this.amend(id, ({ failedOpens = 0 }) => ({
      usedAt: Date.now(),
      failedOpens: failedOpens + 1,
    }));
    if (opening === this.openings) this.stage(handle);
    void this.drawn().then(async () => {
      // A crash in the meantime has raised the count, and that must stand.
      if (handle === this.suspect) return;
      await this.amend(id, () => ({ failedOpens: undefined }));
      await ifPossible(dropUnused(database, id));
    });
    return true;
  }

  /** The story on stage, or another from the library. Tells the child if it is damaged. */
  async load(id: string): Promise<StoryHandle | undefined> {
    if (id === this.onStage.id) return this.onStage;
    const opened = await ifPossible(this.library.open(id));
    if (!opened) this.notify('unreadable');
    else if (opened.damaged) this.notify('mended');
    else if (opened.lostAPicture) this.notify('lost_picture', opened.handle.story);
    return opened?.handle;
  }

  /** On stage, this is an edit like any other, which Undo takes back. The name and the task stay. */
  replace(handle: StoryHandle, content: Story): void {
    const { name, task, recordings } = handle.story;
    const voice = recordingsUsed({ scenes: [], task }, recordings);
    const kept = task && { task, recordings: { ...content.recordings, ...voice } };
    const story = { ...content, name, ...kept };
    if (handle !== this.onStage) return this.library.change(handle, story);
    this.editor.applyToStory({
      name: 'replace story',
      replacesAll: true,
      run: () => success(story),
    });
  }

  rename(handle: StoryHandle, name: string): void {
    if (name !== handle.story.name) this.rewrite(handle, (story) => ({ ...story, name }));
  }

  /** It is done away from the stage, so Undo there does not take it back. */
  rewrite(handle: StoryHandle, change: (story: Story) => Story): void {
    if (handle === this.onStage) this.editor.document.rewrite(change);
    else this.library.change(handle, change(handle.story));
  }

  stage(handle: StoryHandle): void {
    this.openings++;
    // What is still in hand belongs to the story that is leaving.
    this.editor.stop();
    this.onStage = handle;
    this.editor.open(handle.story);
    this.staged.send();
  }

  /** Naming the common shelf makes it a child's own, which another tablet's backup cannot join. */
  async putShelf(shelf: Shelf): Promise<void> {
    const { shelves, saver } = this.library;
    if (shelf.id !== COMMON_SHELF_ID) return shelves.put(shelf);
    const id = newId();
    await saver.flush();
    await shelves.takeOverCommon({ ...shelf, id });
    if (this.shelfId === COMMON_SHELF_ID)
      this.onStage.summary = { ...this.onStage.summary, shelfId: id };
  }

  /** Takes up what another window or a backup did to the story on stage, if nothing is lost by it. */
  async catchUp(): Promise<void> {
    const { onStage: handle, library } = this;
    const { story } = handle;
    const untouched = () =>
      this.onStage === handle && handle.story === story && !library.saver.unsaved.includes(handle);
    const keys = await ifPossible(versionKeys(library.database, handle.id));
    if (!keys || !untouched() || !handle.isOvertaken(keys)) return;
    if (keys.length === 0) return this.clearStage();
    const opened = await ifPossible(library.open(handle.id));
    if (opened && untouched()) this.stage(opened.handle);
  }

  /** Saves, and sees to it that the next start does not open this story again unasked. */
  async suspectStory(): Promise<void> {
    this.suspect = this.onStage;
    await this.library.saver.flush();
    await this.amend(this.onStage.id, () => ({ failedOpens: FAILED_OPENS_ALLOWED }));
  }

  private async amend(id: string, change: (summary: Summary) => Partial<Summary>): Promise<void> {
    await ifPossible(amendSummary(this.library.database, id, change));
  }
}
