/** The whole tablet in one file: gzipped JSON Lines, a cover and then a line for each story. */
import * as v from 'valibot';
import {
  CastRecord,
  RecordingRecord,
  ShelfRecord,
  SummaryRecord,
  VersionRecord,
} from '../records.ts';

export const FORMAT = 'stickman-stage-backup';
export const VERSION = 1;

export const CoverLine = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  stories: v.number(),
  shelves: v.array(ShelfRecord),
  cast: v.array(CastRecord),
  settings: v.record(v.string(), v.unknown()),
});
export type Cover = v.InferOutput<typeof CoverLine>;

export const StoryLine = v.pipe(
  v.object({
    summary: SummaryRecord,
    versions: v.array(VersionRecord),
    recordings: v.array(RecordingRecord),
  }),
  v.check(({ summary, versions, recordings }) =>
    [...versions, ...recordings].every(({ storyId }) => storyId === summary.id),
  ),
);
export type BackedUpStory = v.InferOutput<typeof StoryLine>;

export type Progress = (share: number) => void;
