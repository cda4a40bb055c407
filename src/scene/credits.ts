/**
 * Whose a story is. On a shelf, a story with no `author` is that shelf's own, so it follows a change
 * of name. The name is written in as the story leaves.
 */
import { msg, str } from '../i18n/words.ts';
import { patched } from './commands/things.ts';
import { titleOf } from './title.ts';
import type { Credits, Story } from './types.ts';

/** `owner` is the name of the shelf that it is on, if that has one. */
export function signed<Work extends Credits>(work: Work, owner = ''): Work {
  const author = work.author?.trim() || owner || undefined;
  const before = work.remix_of?.trim() || undefined;
  return patched<Credits>(work, {
    author,
    remix_of: before === author ? undefined : before,
  }) as Work;
}

const unsigned = <Work extends Credits>(work: Work): Work =>
  patched<Credits>(work, { author: undefined, remix_of: undefined }) as Work;

export const withoutNames = (story: Story): Story => ({
  ...unsigned(story),
  scenes: story.scenes.map((scene) => ((scene.author ?? scene.remix_of) ? unsigned(scene) : scene)),
});

/** The story as it may leave the tablet, in any form. */
export const asShared = (story: Story, owner: string | undefined, hideNames: boolean): Story =>
  hideNames ? withoutNames(story) : signed(story, owner);

/** Where it has no seat in a register, only its author can tell the teacher whose it is. */
export const namelessHandIn = (story: Story): Story =>
  patched(withoutNames(story), { author: story.hand_in?.seat ? undefined : story.author });

/** Keeps a name in one script from reordering the words of another around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** A line each for the author and for whose it was, where there is one. */
export function creditLines(credits: Credits): string[] {
  const names = signed(credits);
  const [author, before] = [names.author, names.remix_of].map((name) => name && isolated(name));
  return [
    author && msg(str`by ${author}`),
    before && msg(str`A remix of ${before}’s story`),
  ].flatMap((line) => line || []);
}

/** What its files are called. The author leads, so that a folder sorts as the register does. */
export const labelOf = (story: Story): string =>
  [story.author?.trim(), titleOf(story)].filter(Boolean).join(' - ');
