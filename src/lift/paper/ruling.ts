/** Tells the print of ruled paper from what was drawn over it. */
import { bestBy } from '../best.ts';
import { blankMask, type Field, type Mask } from '../pixels.ts';
import { PAPER } from './light.ts';
import { median, printedLinesOf, type PrintedLine } from './rules.ts';

/** px from a line's middle to the last of it. */
const REACH = 3;
/** A stroke on a line is kept where it is this much darker. */
const DARKER = 1.35;
const DARKEST_PRINT = 0.45;
const SLANTS = [0, 0.5, -0.5, 1, -1];

/** Some of the pixels on its middle. */
const samplesOf = ({ way, course }: PrintedLine): number[] =>
  course.flatMap((across, along) =>
    along % 8 === 0 && across >= 0 && across < way.breadth
      ? [along * way.along + across * way.across]
      : [],
  );

function erase({ way, course }: PrintedLine, isPrint: (at: number) => boolean, ruling: Mask): void {
  course.forEach((across, along) => {
    const last = Math.min(way.breadth - 1, across + REACH);
    for (let aside = Math.max(0, across - REACH); aside <= last; aside++) {
      const at = along * way.along + aside * way.across;
      if (isPrint(at)) ruling.data[at] = 1;
    }
  });
}

/** Where ink meets a line from both sides, it goes on through it. */
function mend({ way, course }: PrintedLine, isInk: (at: number) => boolean, ruling: Mask): void {
  course.forEach((across, along) => {
    if (across <= REACH || across + REACH + 1 >= way.breadth) return;
    const middle = along * way.along + across * way.across;
    for (const slant of SLANTS) {
      const flank = (REACH + 1) * (way.across + slant * way.along);
      if (!isInk(middle - flank) || !isInk(middle + flank)) continue;
      for (let aside = -REACH; aside <= REACH; aside++)
        ruling.data[middle + aside * way.across + Math.round(aside * slant) * way.along] = 0;
      return;
    }
  });
}

/** The pixels that are print and not drawing. `even` is the evenly lit picture, and `darkness` is 0 on bare paper. */
export function rulingOf(even: Uint8Array, darkness: Field, faintest: number): Mask {
  const { data } = darkness;
  const ruling = blankMask(darkness);
  const lines = printedLinesOf(darkness, faintest).map((line) => {
    const samples = samplesOf(line).filter((at) => data[at]! > faintest);
    return { line, samples, dark: median(samples.map((at) => data[at]!)) };
  });
  if (lines.length === 0) return ruling;
  const usual = median(lines.map(({ dark }) => dark));

  for (const { line, samples, dark } of lines) {
    const print = Math.min(dark, (line.isLong ? 2 : 1.2) * usual, DARKEST_PRINT);
    // A blue line hardly shows in the blue channel, and a pencil stroke along it does.
    const toneOf = (channel: number) => median(samples.map((at) => even[4 * at + channel]!));
    const channel = bestBy([0, 1, 2], toneOf)!;
    const least = 3 * (PAPER * (1 - faintest) - DARKER * Math.max(0, PAPER - toneOf(channel)));
    const step = 4 * line.way.along;
    const isPrint = (at: number) => {
      const byte = 4 * at + channel;
      const tone = (even[byte - step] ?? PAPER) + even[byte]! + (even[byte + step] ?? PAPER);
      return data[at]! < faintest || (data[at]! < DARKER * print + faintest / 2 && tone > least);
    };
    erase(line, isPrint, ruling);
  }
  const erased = ruling.data.slice();
  const isInk = (at: number) => data[at]! > Math.max(1.5 * faintest, usual / 3) && !erased[at];
  for (const { line } of lines) mend(line, isInk, ruling);
  return ruling;
}
