import type { IconName } from '../../theme/icon-name.ts';
import { ACTIONS } from '../actions/registry.ts';
import type { Story } from '../types.ts';
import { checkKey, checkWords, countOf, entryOf } from './checks.ts';
import type { Check, Task } from './task.ts';

/** A line of the checklist, as one story stands. */
export interface Tick {
  readonly check: Check;
  readonly text: string;
  readonly icon: IconName;
  /** How many of the `needed` there are so far. */
  readonly have: number;
  readonly needed: number;
  readonly done: boolean;
}

/** It simulates nothing: what happened in Play is noted in the story's own `task.seen`. */
export function ticksOf(task: Task, story: Story): Tick[] {
  return (task.checklist ?? []).flatMap((check) => {
    const entry = entryOf(check);
    if (!entry) return [];
    const needed = check.count ?? 1;
    const found =
      countOf(check, story) ?? Number(story.task?.seen?.includes(checkKey(check)) === true);
    const have = Math.max(0, Math.min(needed, found));
    const icon = check.action ? ACTIONS[check.action].icon : entry.icon;
    return { check, text: checkWords(check, story), icon, have, needed, done: have === needed };
  });
}
