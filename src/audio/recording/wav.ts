/**
 * Recordings are kept as µ-law WAV: one byte a sample, in a form that any sound program opens.
 * Reading it here, with no codec of the browser's, gives the same samples on every tablet.
 */
import { clamp } from '../../maths/number.ts';
import type { Clip } from '../synth/sound.ts';

const MU_LAW = 7;
const BIAS = 132;
const FULL_SCALE = 32_768;
const HEADER_BYTES = 46;
const AT = { format: 20, channels: 22, sampleRate: 24, data: 38 };
const RATES = { least: 8000, most: 96_000 };

function compress(sample: number): number {
  const size = clamp(Math.round(Math.abs(sample) * FULL_SCALE) + BIAS, 0, FULL_SCALE - 1);
  const exponent = 24 - Math.clz32(size);
  return ~((sample < 0 ? 0x80 : 0) | (exponent << 4) | ((size >> (exponent + 3)) & 15)) & 0xff;
}

function expand(byte: number): number {
  const bits = ~byte;
  const size = ((((bits & 15) << 3) + BIAS) << ((bits >> 4) & 7)) - BIAS;
  return (bits & 0x80 ? -size : size) / FULL_SCALE;
}

const letters = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0));
const short = (value: number) => [value & 0xff, (value >> 8) & 0xff];
const long = (value: number) => [...short(value), ...short(value >> 16)];

export function writeWav({ samples, sampleRate }: Clip): Uint8Array<ArrayBuffer> {
  // A chunk's length is even.
  const length = samples.length - (samples.length % 2);
  const bytes = new Uint8Array(HEADER_BYTES + length);
  const format = [short(MU_LAW), short(1), long(sampleRate), long(sampleRate), short(1), short(8)];
  bytes.set([
    ...[letters('RIFF'), long(bytes.length - 8), letters('WAVE')].flat(),
    ...[letters('fmt '), long(18), ...format, short(0)].flat(),
    ...[letters('data'), long(length)].flat(),
  ]);
  bytes.set(Uint8Array.from(samples.subarray(0, length), compress), HEADER_BYTES);
  return bytes;
}

/** Reads what `writeWav` writes, and gives nothing for any other kind of file. */
export function readWav(bytes: Uint8Array): Clip | undefined {
  if (bytes.length <= HEADER_BYTES) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const says = (at: number, text: string) =>
    letters(text).every((code, index) => bytes[at + index] === code);
  const sampleRate = header.getUint32(AT.sampleRate, true);
  const isOurs =
    says(0, 'RIFF') &&
    says(AT.data, 'data') &&
    header.getUint16(AT.format, true) === MU_LAW &&
    header.getUint16(AT.channels, true) === 1 &&
    sampleRate === clamp(sampleRate, RATES.least, RATES.most);
  if (!isOurs) return undefined;
  return { sampleRate, samples: Float32Array.from(bytes.subarray(HEADER_BYTES), expand) };
}
