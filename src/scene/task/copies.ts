/** From any story to the teacher's starter, and from that to a child's copy. */
import { patched } from '../commands/things.ts';
import { readValue } from '../file/read-value.ts';
import { storyValue, writeStory } from '../file/write.ts';
import { fingerprint } from '../fingerprint.ts';
import { splitTakes } from '../takes.ts';
import { titleOf } from '../title.ts';
import type { Story } from '../types.ts';
import { checkKey, entryOf, tallyOf } from './checks.ts';
import { isAsPlaced, thingsOf, withLocks } from './locks.ts';
import type { Task } from './task.ts';

export type TaskStory = Story & { readonly task: Task };

export const hasTask = (story: Story | undefined): story is TaskStory => story?.task !== undefined;

/** It is nobody's work yet, whoever made the story. A task that it came with is a first draft. */
export function starterOf(story: Story, key: string): TaskStory {
  const task = patched<Task>(story.task ?? { key, name: titleOf(story) }, {
    key,
    starter: true,
    seen: undefined,
    given: undefined,
  });
  const unsigned = patched<Story>(splitTakes(story).story, {
    name: task.name,
    author: undefined,
    remix_of: undefined,
    hand_in: undefined,
    teacher_note: undefined,
  });
  return { ...unsigned, task };
}

/** The same before and after saving, which fills in what a story in memory may leave out. */
function markOf({ scenes }: Story): string {
  const bare = { name: '', scenes, recordings: {} };
  const read = readValue(JSON.parse(JSON.stringify(storyValue(bare))));
  const saved = read.ok && read.value.kind === 'story' ? read.value.story : bare;
  return fingerprint(writeStory(saved));
}

/** Whether a child's stage is still the one that they were given. */
export const isAsGiven = (story: Story): boolean =>
  story.task?.given === markOf(splitTakes(story).story);

/** What the starter has is noted here, so that only what the child adds ticks a check. */
export function copyOf(starter: TaskStory): TaskStory {
  const story = starterOf(starter, starter.task.key);
  const checklist = story.task.checklist?.map((check) => {
    const sorts = entryOf(check)?.sorts?.(story, check);
    return sorts ? { ...check, had: Object.fromEntries(tallyOf(sorts)) } : check;
  });
  const task = patched(story.task, { starter: undefined, checklist, given: markOf(story) });
  return { ...story, task };
}

/** Only where the child has left a thing as it came is it locked afresh. */
function withLocksOf(fresh: Story, { scenes }: Story): Story['scenes'] {
  return scenes.map((scene) => {
    const model = fresh.scenes.find(({ key }) => key === scene.key);
    const locked = new Map(
      (model ? thingsOf(model) : []).filter((each) => each.locked).map((each) => [each.id, each]),
    );
    return withLocks(
      scene,
      (thing) =>
        locked.has(thing.id) && (thing.locked === true || isAsPlaced(thing, locked.get(thing.id))),
    );
  });
}

/**
 * A child's story once the task is given again, as the `fresh` copy. The stage is replaced only if
 * the child has not changed it, and a task older than theirs changes nothing.
 */
export function corrected(story: TaskStory, fresh: TaskStory): TaskStory {
  const old = story.task;
  if ((fresh.task.changed_at ?? 0) < (old.changed_at ?? 0)) return story;
  const name = story.name === old.name ? fresh.name : story.name;
  // A beam may have come without its voices.
  const recordings = { ...story.recordings, ...fresh.recordings };
  const pictures = (story.pictures ?? fresh.pictures) && { ...story.pictures, ...fresh.pictures };
  if (old.given !== fresh.task.given && markOf(story) === old.given)
    return patched(story, { name, recordings, pictures, scenes: fresh.scenes, task: fresh.task });
  const checklist = fresh.task.checklist?.map((check) =>
    patched(check, {
      had: old.checklist?.find((each) => checkKey(each) === checkKey(check))?.had ?? check.had,
    }),
  );
  const task = patched(fresh.task, { checklist, seen: old.seen, given: old.given });
  return { ...story, name, recordings, scenes: withLocksOf(fresh, story), task };
}
