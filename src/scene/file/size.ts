import { msg, type Words } from '../../i18n/words.ts';
import { perObject } from '../../maths/memory.ts';
import { LIMITS } from '../limits.ts';
import type { Story } from '../types.ts';
import { recordingsUsed, storyValue } from './write.ts';

export const tooBigForAFile: Words = () =>
  msg('This story is too big for a file. Take a picture, a voice or a scene away first.');

const measure = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;
const bytesOf = perObject<object, number>(measure);

const withCommas = (sizes: readonly number[]) =>
  sizes.reduce((total, size) => total + size, Math.max(0, sizes.length - 1));

const entriesBytes = (parts: Readonly<Record<string, object>>) =>
  withCommas(Object.entries(parts).map(([key, part]) => measure(key) + ':'.length + bytesOf(part)));

/** Of the story's file at its smallest. Only the parts that an edit made anew are measured. */
export function storyBytes(story: Story): number {
  const pictures = story.pictures && {};
  return (
    measure(storyValue({ ...story, scenes: [], recordings: {}, pictures })) +
    withCommas(story.scenes.map(bytesOf)) +
    entriesBytes(recordingsUsed(story, story.recordings)) +
    entriesBytes(story.pictures ?? {})
  );
}

/** An edit that makes it smaller is always allowed. */
export const outgrowsItsFile = (before: Story, after: Story): boolean =>
  storyBytes(after) > LIMITS.fileBytes && storyBytes(after) > storyBytes(before);
