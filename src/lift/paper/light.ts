/** How the bare paper looks at each place, under whatever shadow and tint. It is worked out on coarse cells. */
import { blankField, longSideOf, maskWhere } from '../pixels.ts';
import type { Field, Mask, Pixels } from '../pixels.ts';

export interface Light {
  /** Pixels along one cell. */
  readonly cell: number;
  /** Red, green and blue. */
  readonly channels: readonly [Field, Field, Field];
}

/** Short of 255, so that the pale side of the paper's grain is not cut off. */
export const PAPER = 200;
const CELLS = 180;
const SMOOTHINGS = 16;
/** Half of the broadest stroke, as a share of the picture. Anything broader is a patch or a shadow. */
const STROKE_REACH = 0.025;
/** A shadow keeps the paper's hue to within this, and leaves at least this much of its light. */
const SHADOW = { hue: 0.3, light: 0.25 };

const eachChannel = ({ cell, channels }: Light, change: (field: Field) => Field): Light => ({
  cell,
  channels: [change(channels[0]), change(channels[1]), change(channels[2])],
});

function averaged({ width, height, data }: Pixels): Light {
  const cell = Math.ceil(longSideOf({ width, height }) / CELLS);
  const size = { width: Math.ceil(width / cell), height: Math.ceil(height / cell) };
  const channels = [blankField(size), blankField(size), blankField(size)] as const;
  for (let at = 0; at < size.width * size.height; at++) {
    const left = (at % size.width) * cell;
    const top = Math.floor(at / size.width) * cell;
    const across = Math.min(cell, width - left);
    const down = Math.min(cell, height - top);
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let y = top; y < top + down; y++) {
      for (let byte = 4 * (y * width + left), x = 0; x < across; x++, byte += 4) {
        red += data[byte]!;
        green += data[byte + 1]!;
        blue += data[byte + 2]!;
      }
    }
    channels[0].data[at] = red / (across * down);
    channels[1].data[at] = green / (across * down);
    channels[2].data[at] = blue / (across * down);
  }
  return { cell, channels };
}

/** The brightest (`way` 1) or darkest (-1) within reach along each row, with rows and columns swapped. */
function sweptAndTurned({ width, height, data }: Field, reach: number, way: number): Field {
  const turned = blankField({ width: height, height: width });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let best = -Infinity;
      const last = y * width + Math.min(width - 1, x + reach);
      for (let at = y * width + Math.max(0, x - reach); at <= last; at++)
        if (way * data[at]! > best) best = way * data[at]!;
      turned.data[x * height + y] = way * best;
    }
  }
  return turned;
}

const swept = (field: Field, reach: number, way: number) =>
  sweptAndTurned(sweptAndTurned(field, reach, way), reach, way);

/** The picture with its strokes closed over. The edge of a shadow stays where it is, however sharp. */
export function lightOf(pixels: Pixels): Light {
  const light = averaged(pixels);
  const reach = Math.ceil(STROKE_REACH * longSideOf(light.channels[0]));
  // Darkening by one cell more keeps the dark side of an edge from passing for a line.
  return eachChannel(light, (field) => swept(swept(field, reach, 1), reach + 1, -1));
}

/** The colour of the palest cells near the middle. */
function paperColourOf({ channels }: Light): number[] {
  const { width, height } = channels[0];
  const middle: number[] = [];
  for (let y = Math.floor(0.15 * height); y < 0.85 * height; y += 2)
    for (let x = Math.floor(0.15 * width); x < 0.85 * width; x += 2) middle.push(y * width + x);
  const [red, green, blue] = channels;
  const paleness = (at: number) => Math.min(red.data[at]!, green.data[at]!, blue.data[at]!);
  const palest = middle.sort((a, b) => paleness(b) - paleness(a)).slice(0, 1 + middle.length / 6);
  return channels.map(
    ({ data }) => 1 + palest.reduce((sum, at) => sum + data[at]!, 0) / palest.length,
  );
}

/** The cells that no shadow explains: patches of colour, and the table. */
export function patchesOf(light: Light): Mask {
  const paper = paperColourOf(light);
  return maskWhere(light.channels[0], (at) => {
    const red = light.channels[0].data[at]! / paper[0]!;
    const green = light.channels[1].data[at]! / paper[1]!;
    const blue = light.channels[2].data[at]! / paper[2]!;
    const most = Math.max(red, green, blue);
    return most < SHADOW.light || Math.min(red, green, blue) < (1 - SHADOW.hue) * most;
  });
}

/** Rows that were carried from different places would show as streaks. */
function smoothUnder(cells: Float32Array, { width, data: hidden }: Mask): void {
  for (let pass = 0; pass < SMOOTHINGS; pass++) {
    for (let at = width; at < cells.length - width; at++) {
      if (hidden[at])
        cells[at] = (cells[at - 1]! + cells[at + 1]! + cells[at - width]! + cells[at + width]!) / 4;
    }
  }
}

/** Each hidden cell takes after the nearest bare ones to its left and right, above and below. */
export function carriedUnder(light: Light, hidden: Mask): Light {
  const { width, height } = hidden;
  if (!hidden.data.includes(1)) return light;
  return eachChannel(light, (field) => {
    const [sums, weights] = [blankField(field).data, blankField(field).data];
    const carry = (start: number, step: number, count: number) => {
      for (let done = 0, bare = -1; done < count; done++) {
        const at = start + done * step;
        if (!hidden.data[at]) bare = done;
        else if (bare >= 0) {
          weights[at]! += 1 / (done - bare);
          sums[at]! += field.data[start + bare * step]! / (done - bare);
        }
      }
    };
    for (let y = 0; y < height; y++) {
      carry(y * width, 1, width);
      carry((y + 1) * width - 1, -1, width);
    }
    for (let x = 0; x < width; x++) {
      carry(x, width, height);
      carry((height - 1) * width + x, -width, height);
    }
    const data = field.data.map((own, at) => (weights[at] ? sums[at]! / weights[at] : own));
    smoothUnder(data, hidden);
    return { ...field, data };
  });
}

/** What makes the paper `PAPER` in one row of a channel, at each cell and one more. */
function gainsAt({ width, height, data }: Field, row: number, gains: Float32Array): void {
  const upper = Math.floor(row) * width;
  const lower = Math.min(height - 1, Math.floor(row) + 1) * width;
  const down = row % 1;
  for (let x = 0; x < width; x++)
    gains[x] = PAPER / (1 + data[upper + x]! * (1 - down) + data[lower + x]! * down);
  gains[width] = gains[width - 1]!;
}

/** Every fourth byte of a row, with the gain sliding from the middle of one cell to the next. */
function evenRow(from: Uint8ClampedArray, to: Uint8Array, gains: Float32Array, cell: number): void {
  let byte = 0;
  for (let column = -1; byte < from.length; column++) {
    let gain = gains[Math.max(0, column)]!;
    const slide = (gains[column + 1]! - gain) / cell;
    const end = Math.min(from.length, 4 * ((column + 1) * cell + (cell >> 1)));
    for (; byte < end; byte += 4, gain += slide)
      to[byte] = Math.min(255, (gain * (from[byte]! + 1)) | 0);
  }
}

/** The picture's bytes as if under even white light: bare paper is `PAPER` in every channel. */
export function evened(
  { width, height, data }: Pixels,
  { cell, channels }: Light,
): Uint8Array<ArrayBuffer> {
  const even = new Uint8Array(data.length);
  const gains = new Float32Array(channels[0].width + 1);
  for (let y = 0; y < height; y++) {
    channels.forEach((field, channel) => {
      const [start, end] = [4 * y * width + channel, 4 * (y + 1) * width];
      gainsAt(field, Math.max(0, (y + 0.5) / cell - 0.5), gains);
      evenRow(data.subarray(start, end), even.subarray(start, end), gains, cell);
    });
  }
  return even;
}
