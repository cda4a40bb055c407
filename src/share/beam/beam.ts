import { deflateSync } from 'fflate';
import { storyValue } from '../../scene/file/write.ts';
import type { Story } from '../../scene/types.ts';
import { withoutSpareRecordings } from '../files/export.ts';
import { blockCount, dropOf } from './fountain.ts';
import { hashOf, MOST_MESSAGE_BYTES, MOST_STORY_BYTES, writeFrame } from './frame.ts';

/** A camera at 30 pictures a second sees each code whole at least once. */
export const FRAMES_PER_SECOND = 10;

/** A camera that joins late needs two drops to spare, and one held by a child misses some. */
const SPARE_FRAMES = 2;
const SHARE_CAUGHT = 0.8;

/** Longer than this and arms get tired. */
export const COMFORTABLE_SECONDS = 30;

/** An endless series of frames, of which any handful gives the message back. */
export class Beam {
  private readonly hash: bigint;

  /** Nothing, for a story too large to beam. */
  static of(story: Story): Beam | undefined {
    const text = JSON.stringify(storyValue(withoutSpareRecordings(story)));
    const bytes = new TextEncoder().encode(text);
    if (bytes.length > MOST_STORY_BYTES) return undefined;
    const message = deflateSync(bytes, { level: 9 });
    return message.length > MOST_MESSAGE_BYTES ? undefined : new Beam(message);
  }

  constructor(private readonly message: Uint8Array) {
    this.hash = hashOf(message);
  }

  /** About how long it takes to catch. */
  get seconds(): number {
    return (blockCount(this.message.length) + SPARE_FRAMES) / SHARE_CAUGHT / FRAMES_PER_SECOND;
  }

  frame(drop: number): string {
    const { hash, message } = this;
    return writeFrame({ hash, messageBytes: message.length, drop, sum: dropOf(message, drop) });
  }
}
