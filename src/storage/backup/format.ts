/** The whole tablet in one file: gzipped JSON Lines, a cover and then a line for each story and each shelf's picture. */
import * as v from 'valibot';
import { FORMATS } from '../../scene/file/version.ts';
import { isReadable } from './attachments.ts';
import {
  AttachmentRecord,
  CastRecord,
  PictureRecord,
  RecordingRecord,
  ShelfRecord,
  SummaryRecord,
  VersionRecord,
} from '../records.ts';

export const FORMAT = FORMATS.backup;
/** A backup with no picture in it is written as the first, which every release can restore. */
export const VERSIONS = { first: 1, withPictures: 1.1 } as const;

const BackedUpAttachment = v.object({
  ...v.omit(AttachmentRecord, ['value']).entries,
  /** The value, as devalue writes it. */
  text: v.string(),
});
export type BackedUpAttachment = v.InferOutput<typeof BackedUpAttachment>;

const attachments = v.optional(v.array(v.pipe(BackedUpAttachment, v.check(isReadable))), []);

export const CoverLine = v.object({
  format: v.literal(FORMAT),
  version: v.picklist(Object.values(VERSIONS)),
  stories: v.number(),
  /** How many lines are pictures. */
  pictures: v.optional(v.number(), 0),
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
    pictures: v.optional(v.array(PictureRecord), []),
    attachments,
  }),
  v.check(({ summary, versions, recordings }) =>
    [...versions, ...recordings].every(({ storyId }) => storyId === summary.id),
  ),
);
export type BackedUpStory = v.InferOutput<typeof StoryLine>;

export type Progress = (share: number) => void;
