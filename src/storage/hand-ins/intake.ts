import { writeStory } from '../../scene/file/write.ts';
import { fingerprint } from '../../scene/fingerprint.ts';
import { titleOf } from '../../scene/title.ts';
import type { Story } from '../../scene/types.ts';
import type { Library } from '../library.ts';
import type { Shelf } from '../records.ts';
import { StoryHandle } from '../story-handle.ts';
import { matcher } from './matching.ts';
import { withoutNote } from './notes.ts';
import { grouped, newestFirst } from './order.ts';
import { amendHandIn, handInOf, idStart, slipOf, type HandIn, type Slip } from './slips.ts';

export interface Receipt {
  readonly handIn: HandIn;
  /** Absent for a stranger. */
  readonly child?: Shelf;
  /** Beside the same child's other hand-ins for this task. `again` was here already. */
  readonly standing: 'first' | 'newer' | 'older' | 'again';
}

/** The same work gets the same id, whenever it was handed in and however it came. */
function idOf(story: Story, { taskKey, by }: Slip): string {
  const parts = [
    Object.values(story.recordings)
      .map(({ data }) => data.length)
      .sort(),
  ];
  const text = writeStory({ ...story, recordings: {}, pictures: undefined });
  const pictures = Object.keys(story.pictures ?? {}).sort();
  return idStart(taskKey) + fingerprint(JSON.stringify([by, text, parts, pictures]));
}

/** Takes in one hand-in after another, having read the store once. */
export class Intake {
  private readonly byId: Map<string, HandIn>;
  private readonly bySender: Map<string, HandIn[]>;
  private readonly match: (slip: Slip) => string;
  private lastArrival: number;

  constructor(
    private readonly library: Library,
    private readonly children: readonly Shelf[],
    earlier: readonly HandIn[],
  ) {
    this.byId = new Map(earlier.map((each) => [each.id, each]));
    this.bySender = grouped(earlier, ({ by }) => by);
    this.match = matcher(children, earlier);
    this.lastArrival = earlier.reduce((last, each) => Math.max(last, each.receivedAt), 0);
  }

  /** What the disk refuses stays in memory, and the saver says so. */
  async take(arrived: Story, file?: string): Promise<Receipt> {
    const slip = slipOf(withoutNote(arrived), file);
    const { hand_in: stamp } = arrived;
    const story = { ...withoutNote(arrived), hand_in: stamp && { ...stamp, at: 0 } };
    const id = idOf(story, slip);
    const here = this.byId.get(id);
    if (here && here.at >= slip.at) return this.receipt(here, 'again');
    // This tablet's clock may have been set back too.
    const usedAt = (this.lastArrival = Math.max(Date.now(), this.lastArrival + 1));
    const shelfId = here?.shelfId ?? this.match(slip);
    const summary = { id, shelfId, name: titleOf(story), usedAt, slip };
    const handIn = handInOf(summary, slip);
    const sent = this.bySender.get(slip.by) ?? [];
    const others = sent.filter((each) => each.id !== id);
    this.byId.set(id, handIn);
    this.bySender.set(slip.by, [...others, handIn]);
    const { database, saver } = this.library;
    if (here) await amendHandIn(this.library, id, summary);
    else saver.changed(new StoryHandle(database, summary, story));
    // With a full disk, each try writes all that is unsaved again.
    if (!saver.trouble) await saver.flush();
    return this.receipt(handIn, here ? 'again' : this.standingOf(handIn));
  }

  private standingOf(handIn: HandIn): Receipt['standing'] {
    const { id, by, shelfId, taskKey } = handIn;
    const isKnown = this.children.some((child) => child.id === shelfId);
    const senders = [...this.bySender].filter(
      ([sender, [first]]) => sender === by || (isKnown && first?.shelfId === shelfId),
    );
    const theirs = senders.flatMap(([, sent]) => sent.filter((each) => each.taskKey === taskKey));
    if (theirs.length === 1) return 'first';
    return newestFirst(theirs)[0]?.id === id ? 'newer' : 'older';
  }

  private receipt(handIn: HandIn, standing: Receipt['standing']): Receipt {
    return { handIn, standing, child: this.children.find(({ id }) => id === handIn.shelfId) };
  }
}
