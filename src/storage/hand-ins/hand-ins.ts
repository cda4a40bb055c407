import type { Story } from '../../scene/types.ts';
import { eraseStory } from '../bin.ts';
import type { Library } from '../library.ts';
import type { Shelf } from '../records.ts';
import { CLASS_SHELF_ID } from '../shelves.ts';
import { Intake } from './intake.ts';
import { matcher } from './matching.ts';
import { isBlank, noteOn, putNote, storedNote, withNote } from './notes.ts';
import type { Note, NoteContent } from './notes.ts';
import { grouped, newestFirst } from './order.ts';
import { ownSummary } from './returning.ts';
import { amendHandIn, readHandIns, SET_APART, STRANGERS, type HandIn } from './slips.ts';

/** One child's hand-ins for one task. */
export interface Pile {
  /** Absent for a stranger, whose hand-ins have their `author` and `file` to go by. */
  readonly child?: Shelf;
  /** The newest first. None for a child who is missing. */
  readonly handIns: readonly HandIn[];
}

export interface ClassWork {
  /** Every child of the class, by name. */
  readonly children: readonly Required<Pile>[];
  readonly strangers: readonly Pile[];
}

export interface TaskWithWork {
  /** `NO_TASK` for stories that were handed in with none. */
  readonly key: string;
  readonly name: string;
  /** How many of the class have handed it in. */
  readonly children: number;
  readonly strangers: number;
}

/** The door to what a class has handed in. Listing reads no story. */
export class HandIns {
  constructor(private readonly library: Library) {}

  async children(): Promise<Shelf[]> {
    const shelves = await this.library.shelves.stored().catch(() => []);
    const { compare } = new Intl.Collator();
    return shelves
      .filter(({ id }) => id !== CLASS_SHELF_ID)
      .sort((a, b) => compare(a.name, b.name));
  }

  /** Every task that has a hand-in, whether its starter is still on the teacher's shelf or not. */
  async tasks(): Promise<TaskWithWork[]> {
    const children = await this.children();
    const ids = new Set(children.map(({ id }) => id));
    const ofTasks = grouped(await this.matched(children), ({ taskKey }) => taskKey);
    return [...ofTasks].map(([key, handIns]) => {
      const known = handIns.filter(({ shelfId }) => ids.has(shelfId));
      const others = handIns.filter(({ shelfId }) => !ids.has(shelfId));
      return {
        key,
        name: handIns[0]?.taskName ?? '',
        children: grouped(known, ({ shelfId }) => shelfId).size,
        strangers: grouped(others, ({ by }) => by).size,
      };
    });
  }

  async ofTask(taskKey: string): Promise<ClassWork> {
    const children = await this.children();
    const handIns = await this.matched(children, taskKey);
    const ids = new Set(children.map(({ id }) => id));
    const theirs = grouped(handIns, ({ shelfId }) => shelfId);
    const others = handIns.filter(({ shelfId }) => !ids.has(shelfId));
    return {
      children: children.map((child) => ({
        child,
        handIns: newestFirst(theirs.get(child.id) ?? []),
      })),
      strangers: [...grouped(others, ({ by }) => by).values()].map((pile) => ({
        handIns: newestFirst(pile),
      })),
    };
  }

  /** Without its voices, which is enough to draw and describe it. */
  glimpse({ id }: HandIn): Promise<Story | undefined> {
    return this.library.glimpse(id);
  }

  /** Whole, with the child's takes. */
  async open({ id }: HandIn): Promise<Story | undefined> {
    return (await this.library.open(id))?.handle.story;
  }

  async intake(): Promise<Intake> {
    const children = await this.children();
    return new Intake(this.library, children, await this.matched(children));
  }

  noteOn({ id }: HandIn): Promise<Note | undefined> {
    return noteOn(this.library.attachments, id);
  }

  /** For each story among them, the hand-in that has its latest note. */
  async lastNoted(handIns: readonly HandIn[]): Promise<HandIn[]> {
    const notes = await Promise.all(handIns.map((each) => this.noteOn(each)));
    const noted = handIns
      .flatMap((handIn, index) => (notes[index] ? { handIn, at: notes[index].at } : []))
      .sort((a, b) => a.at - b.at);
    return [...new Map(noted.map(({ handIn }) => [handIn.work ?? handIn.id, handIn])).values()];
  }

  /** What it gives writes the note, and onto the child's story too if that is on this tablet. */
  async notePad(handIn: HandIn): Promise<(content: NoteContent) => Promise<unknown>> {
    const { attachments } = this.library;
    const { id, work, taskKey } = handIn;
    const others = (await readHandIns(this.library, taskKey)).filter(
      (each) => each.id !== id && work !== undefined && each.work === work,
    );
    const owners = [id, ...others.map((each) => each.id)];
    const notes = await Promise.all(owners.map((each) => storedNote(attachments, each)));
    const [earlier] = notes
      .slice(1)
      .flatMap((note) => (note && !isBlank(note) ? note : []))
      .sort((a, b) => b.at - a.at);
    const onShelf = (await this.isOnThisTablet(handIn)) ? work : undefined;
    let at = Math.max(0, ...notes.map((note) => note?.at ?? 0));
    return (content) => {
      at = Math.max(Date.now(), at + 1);
      const forChild = isBlank(content) ? (earlier ?? content) : content;
      return Promise.all([
        putNote(attachments, id, { ...content, at }),
        onShelf !== undefined && putNote(attachments, onShelf, { ...forChild, at }),
      ]);
    };
  }

  /** Whether the child's own story is, so that a note need not travel. */
  async isOnThisTablet({ work }: HandIn): Promise<boolean> {
    return work !== undefined && (await ownSummary(this.library, work)) !== undefined;
  }

  /** The story with its note, as it goes back in a file or a beam. */
  async goingBack(handIn: HandIn): Promise<Story | undefined> {
    const [story, note] = await Promise.all([this.open(handIn), this.noteOn(handIn)]);
    return story && note ? withNote(story, note) : story;
  }

  /**
   * Says whose a story is, or with no child that it is nobody's here. A stranger's other work follows.
   * A child's does not, since one story may have been made on a friend's shelf.
   */
  async assign({ by, work }: HandIn, child?: Shelf): Promise<void> {
    const shelfId = child?.id ?? SET_APART;
    const ids = new Set((await this.children()).map(({ id }) => id));
    for (const each of await readHandIns(this.library)) {
      if (each.by !== by || (each.work !== work && ids.has(each.shelfId))) continue;
      await amendHandIn(this.library, each.id, { shelfId });
    }
  }

  /** For good, with their notes. */
  async erase(handIns: readonly HandIn[]): Promise<void> {
    const { database, saver, attachments } = this.library;
    const ids = new Set(handIns.map(({ id }) => id));
    for (const id of ids) attachments.forget(id);
    for (const handle of saver.unsaved) if (ids.has(handle.id)) saver.forget(handle);
    await saver.flush();
    await database.write((writing) => Promise.all([...ids].map((id) => eraseStory(writing, id))));
  }

  /** Before their shelf is erased, while the register can still say which are theirs. */
  async eraseChild(shelfId: string): Promise<void> {
    const children = await this.children();
    const all = await this.matched(children);
    await this.erase(all.filter((each) => each.shelfId === shelfId));
    // What might be either of two children's must not fall to the one who is left.
    const match = matcher(children.filter(({ id }) => id !== shelfId));
    for (const each of all) {
      if (each.shelfId === STRANGERS && match(each) !== STRANGERS)
        await amendHandIn(this.library, each.id, { shelfId: SET_APART });
    }
  }

  /** Work may come before the register does. A match is stored, so that it outlasts a new name. */
  private async matched(children: readonly Shelf[], taskKey?: string): Promise<HandIn[]> {
    const handIns = await readHandIns(this.library, taskKey);
    const settled = new Set([SET_APART, ...children.map(({ id }) => id)]);
    if (handIns.every(({ shelfId }) => settled.has(shelfId))) return handIns;
    const match = matcher(children, handIns);
    const matched = handIns.map(async (each) => {
      const shelfId = settled.has(each.shelfId) ? each.shelfId : match(each);
      if (shelfId === each.shelfId) return each;
      await amendHandIn(this.library, each.id, { shelfId }).catch(() => undefined);
      return { ...each, shelfId };
    });
    return Promise.all(matched);
  }
}
