import { Inflate } from 'fflate';
import { UPDATE_THE_APP, type FileError } from '../../scene/file/error.ts';
import { readFile } from '../../scene/file/read.ts';
import type { OpenedFile } from '../../scene/file/story.ts';
import { failure, type Result } from '../../scene/result.ts';
import { Bucket } from './fountain.ts';
import { hashOf, MOST_STORY_BYTES, readFrame } from './frame.ts';

export type Caught = Result<OpenedFile, FileError>;

/** In a classroom the camera may glimpse other tablets' beams. */
const BEAMS_AT_ONCE = 4;

/** Deflate swells a thousandfold at most, so a sip this small cannot overshoot the limit by much. */
const SIP_BYTES = 1024;

function unpack(message: Uint8Array): Caught {
  const bytes = new Uint8Array(MOST_STORY_BYTES);
  let length = 0;
  const inflate = new Inflate((piece) => {
    if (length + piece.length <= bytes.length) bytes.set(piece, length);
    length += piece.length;
  });
  try {
    for (let at = 0; at < message.length && length <= bytes.length; at += SIP_BYTES) {
      inflate.push(message.subarray(at, at + SIP_BYTES), at + SIP_BYTES >= message.length);
    }
  } catch {
    return failure({ cause: 'invalid', detail: 'the beam does not unpack' });
  }
  if (length <= bytes.length) return readFile(bytes.subarray(0, length));
  const detail = `the beam unpacks to over ${MOST_STORY_BYTES / 1e6} MB`;
  return failure({ cause: 'too_large', detail });
}

/** Takes the QR codes that a camera reads, in any order, until they make a story. */
export class Catcher {
  /** The one seen last comes last. */
  private readonly buckets = new Map<string, Bucket>();

  /** Of the beam that is furthest along, from 0 to 1. */
  get progress(): number {
    return Math.max(0, ...Array.from(this.buckets.values(), ({ fullness }) => fullness));
  }

  /** Nothing, while more is needed. */
  take(text: string): Caught | undefined {
    const frame = readFrame(text);
    if (!frame) return undefined;
    if (frame === 'too_new') {
      return failure({
        cause: 'too_new',
        detail: `the beam is of a newer kind; ${UPDATE_THE_APP}`,
      });
    }
    const name = `${frame.hash} ${frame.messageBytes}`;
    const bucket = this.buckets.get(name) ?? new Bucket(frame.messageBytes);
    this.buckets.delete(name);
    bucket.add(frame.drop, frame.sum);
    const message = bucket.message();
    // A misread frame spoils the bucket, so that beam starts again.
    if (message) return hashOf(message) === frame.hash ? unpack(message) : undefined;
    this.buckets.set(name, bucket);
    const [stalest = name] = this.buckets.keys();
    if (this.buckets.size > BEAMS_AT_ONCE) this.buckets.delete(stalest);
    return undefined;
  }
}
