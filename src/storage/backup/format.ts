/** The whole tablet in one file: gzipped JSON Lines, a cover and then a line for each story. */
import * as v from 'valibot';
import { FORMATS } from '../../scene/file/version.ts';
import { isReadable } from './attachments.ts';
import {
  AttachmentRecord,
  CastRecord,
  RecordingRecord,
  ShelfRecord,
  SummaryRecord,
  VersionRecord,
} from '../records.ts';

export const FORMAT = FORMATS.backup;
export const VERSION = 1;

const BackedUpAttachment = v.object({
  ...v.omit(AttachmentRecord, ['value']).entries,
  /** The value, as devalue writes it. */
  text: v.string(),
});
export type BackedUpAttachment = v.InferOutput<typeof BackedUpAttachment>;

const attachments = v.optional(v.array(v.pipe(BackedUpAttachment, v.check(isReadable))), []);

export const CoverLine = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  stories: v.number(),
  shelves: v.array(ShelfRecord),
  cast: v.array(CastRecord),
  attachments,
  settings: v.record(v.string(), v.unknown()),
});
export type Cover = v.InferOutput<typeof CoverLine>;

export const StoryLine = v.pipe(
  v.object({
    summary: SummaryRecord,
    versions: v.array(VersionRecord),
    recordings: v.array(RecordingRecord),
    attachments,
  }),
  v.check(({ summary, versions, recordings }) =>
    [...versions, ...recordings].every(({ storyId }) => storyId === summary.id),
  ),
);
export type BackedUpStory = v.InferOutput<typeof StoryLine>;

export type Progress = (share: number) => void;
