/** What an image's own bytes say of it, without decoding them. */
import type { Picture } from '../pictures.ts';

export type ImageHeader = Pick<Picture, 'type' | 'width' | 'height'>;

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

const viewOf = ({ buffer, byteOffset, length }: Uint8Array) =>
  new DataView(buffer, byteOffset, length);

function jpegSize(view: DataView): [number, number] | undefined {
  for (let at = 2; view.getUint8(at) === 0xff;) {
    const marker = view.getUint8(at + 1);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
  return undefined;
}

function webpSize(view: DataView, chunk: string): [number, number] | undefined {
  const bits = (at: number, from: number, count: number) =>
    (view.getUint32(at, true) >>> from) & (2 ** count - 1);
  if (chunk === 'VP8 ') return [bits(26, 0, 14), bits(26, 16, 14)];
  if (chunk === 'VP8L') return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  return chunk === 'VP8X' ? [bits(24, 0, 24) + 1, bits(26, 8, 24) + 1] : undefined;
}

/** Nothing, unless the bytes begin as a PNG, a JPEG or a WebP and go on as far as its size. */
export function imageHeader(bytes: Uint8Array): ImageHeader | undefined {
  const view = viewOf(bytes);
  const found = (type: Picture['type'], size?: [number, number]) =>
    size && { type, width: size[0], height: size[1] };
  try {
    if (textAt(bytes, 0, 16) === '\x89PNG\r\n\x1a\n\0\0\0\rIHDR')
      return found('image/png', [view.getUint32(16), view.getUint32(20)]);
    if (textAt(bytes, 0, 2) === '\xff\xd8') return found('image/jpeg', jpegSize(view));
    if (textAt(bytes, 0, 4) === 'RIFF' && textAt(bytes, 8, 4) === 'WEBP')
      return found('image/webp', webpSize(view, textAt(bytes, 12, 4)));
  } catch {
    // It ends inside its header.
  }
  return undefined;
}

/** Some encoders pad a file, so its closing mark need not be the very last thing. */
const TAIL_BYTES = 256;

/** Whether an image with this header goes on to its proper end. */
export function isWhole(bytes: Uint8Array, { type }: ImageHeader): boolean {
  if (type === 'image/webp') return viewOf(bytes).getUint32(4, true) + 8 <= bytes.length;
  const tail = textAt(bytes.subarray(-TAIL_BYTES), 0, TAIL_BYTES);
  return tail.includes(type === 'image/png' ? 'IEND' : '\xff\xd9');
}
