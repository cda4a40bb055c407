/** The text of one QR code: a mark with the format's version, then a header and a drop in Base45. */
import { fromBase45, toBase45 } from './base45.ts';
import { BLOCK_BYTES } from './fountain.ts';

export interface BeamFrame {
  /** Of the whole message. It also tells one tablet's beam from another's. */
  readonly hash: bigint;
  readonly messageBytes: number;
  readonly drop: number;
  readonly sum: Uint8Array;
}

const VERSION = 1;
const MARK = /^STICK(\d{1,3})\//;

/** Where each field of the header begins. */
const AT = { hash: 0, messageBytes: 8, drop: 12, sum: 16 } as const;

/** As it is sent, and once unpacked. */
export const MOST_MESSAGE_BYTES = 2000 * BLOCK_BYTES;
export const MOST_STORY_BYTES = 20_000_000;

/** 64-bit FNV-1a. Unlike `crypto.subtle`, it is there on plain HTTP too. */
export const hashOf = (message: Uint8Array): bigint =>
  message.reduce(
    (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );

export function writeFrame({ hash, messageBytes, drop, sum }: BeamFrame): string {
  const bytes = new Uint8Array(AT.sum + BLOCK_BYTES);
  const header = new DataView(bytes.buffer);
  header.setBigUint64(AT.hash, hash);
  header.setUint32(AT.messageBytes, messageBytes);
  header.setUint32(AT.drop, drop);
  bytes.set(sum, AT.sum);
  return `STICK${VERSION}/${toBase45(bytes)}`;
}

/** Nothing, for a QR code that is not part of a beam. */
export function readFrame(text: string): BeamFrame | 'too_new' | undefined {
  const [mark, version] = MARK.exec(text) ?? [];
  if (!mark) return undefined;
  if (Number(version) > VERSION) return 'too_new';
  const bytes = fromBase45(text.slice(mark.length));
  if (bytes?.length !== AT.sum + BLOCK_BYTES) return undefined;
  const header = new DataView(bytes.buffer);
  const messageBytes = header.getUint32(AT.messageBytes);
  if (messageBytes === 0 || messageBytes > MOST_MESSAGE_BYTES) return undefined;
  return {
    hash: header.getBigUint64(AT.hash),
    messageBytes,
    drop: header.getUint32(AT.drop),
    sum: bytes.subarray(AT.sum),
  };
}
