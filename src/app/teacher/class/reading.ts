/** From a task's hand-ins to what the overview says of them. */
import type { Overview } from '../../../../components/class/overview.ts';
import type { Described, Work } from '../../../../components/class/work.ts';
import { checkKey } from '../../../scene/task/checks.ts';
import { copyOf, isAsGiven, type TaskStory } from '../../../scene/task/copies.ts';
import { describe } from '../../../scene/task/describe.ts';
import type { Task } from '../../../scene/task/task.ts';
import { ticksOf } from '../../../scene/task/ticks.ts';
import type { Story } from '../../../scene/types.ts';
import type { HandIns, Pile } from '../../../storage/hand-ins/hand-ins.ts';
import { NO_TASK, type HandIn } from '../../../storage/hand-ins/slips.ts';

/** About a screenful of rows. */
const AT_A_TIME = 8;

/** Today's checklist for everybody, each counted from the starter that the child was given. */
function asGivenTo({ task: theirs }: Story, task: Task): Task {
  const checklist = task.checklist?.map((check) => ({
    ...check,
    had: theirs?.checklist?.find((each) => checkKey(each) === checkKey(check))?.had ?? check.had,
  }));
  return { ...task, checklist };
}

export class TaskReader {
  private readonly starter?: TaskStory;
  /** A hand-in never changes, so each is read once. */
  private readonly read = new Map<string, Described>();

  constructor(
    private readonly handIns: HandIns,
    readonly key: string,
    readonly name: string,
    starter?: TaskStory,
  ) {
    this.starter = starter && copyOf(starter);
  }

  async describe(handIn: HandIn): Promise<Described | undefined> {
    const known = this.read.get(handIn.id);
    if (known) return known;
    const story = await this.handIns.glimpse(handIn).catch(() => undefined);
    if (!story) return undefined;
    const task = this.starter ? asGivenTo(story, this.starter.task) : story.task;
    const ticks = task ? ticksOf(task, story) : [];
    const { added, ideas } = describe(story, this.starter);
    const isUnchanged = !Object.values(added).some(Boolean) && isAsGiven(story);
    const described = { story, ticks, added, ideas, isUnchanged };
    this.read.set(handIn.id, described);
    return described;
  }

  /** The first screen at once, however many have handed in, and then more and more of the rest. */
  async *overviews(): AsyncGenerator<Overview> {
    const { name, starter } = this;
    const { children, strangers } = await this.handIns.ofTask(this.key);
    const piles = [...strangers, ...children].filter(({ handIns }) => handIns.length > 0);
    const missing = children.flatMap(({ child, handIns }) => (handIns.length > 0 ? [] : child));
    const lacksStarter = !starter && this.key !== NO_TASK;
    let works: Work[] = [];
    do {
      const next = piles.slice(works.length, works.length + AT_A_TIME);
      works = [...works, ...(await Promise.all(next.map((pile) => this.workIn(pile))))];
      const checklist = starter
        ? ticksOf(starter.task, starter)
        : (works[0]?.described?.ticks ?? []);
      const isWhole = works.length === piles.length;
      const hasNotes = works.some(({ note }) => note) || (isWhole && (await this.hasNotes(works)));
      const classSize = children.length;
      yield { name, checklist, missing, classSize, works, isWhole, lacksStarter, hasNotes };
    } while (works.length < piles.length);
  }

  async whole(): Promise<Overview> {
    let last!: Overview;
    for await (last of this.overviews());
    return last;
  }

  /** A note may be on an earlier hand-in, and not yet sent. */
  private async hasNotes(works: readonly Work[]): Promise<boolean> {
    const earlier = works.flatMap(({ handIns }) => handIns.slice(1));
    return (await this.handIns.lastNoted(earlier)).length > 0;
  }

  private async workIn({ child, handIns }: Pile): Promise<Work> {
    const newest = handIns[0] as HandIn;
    const [described, note] = await Promise.all([
      this.describe(newest),
      this.handIns.noteOn(newest),
    ]);
    return { child, handIns, newest, described, note: note && { words: note.words } };
  }
}
