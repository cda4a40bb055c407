/** The printed lines of lined and squared paper: many, faint, straight, and as long as the page. */
import { clamp } from '../../maths/number.ts';
import { upTo } from '../../maths/scatter.ts';
import { bestBy } from '../best.ts';
import type { Field } from '../pixels.ts';

/** The picture read along its rows, or along its columns. */
export interface Way {
  readonly length: number;
  readonly breadth: number;
  /** The steps in its data. */
  readonly along: number;
  readonly across: number;
}

interface Rule {
  readonly way: Way;
  /** How far across it is at the middle of the picture. */
  readonly offset: number;
  readonly slope: number;
  /** The share of the picture's length along which it shows. */
  readonly cover: number;
}

const STEEPEST = 0.3;
/** px between the places where lines are looked for, and from a line's middle to the paper beside it. */
const [STRIDE, FLANK] = [8, 4];
const LEAST_COVER = 0.4;
/** A margin stands alone, so it must be longer than any stroke of a figure. */
const MARGIN_COVER = 0.7;
const LEAST_RULES = 6;
/** px. A page bends, so each stretch of a line is looked for this far to either side. */
const [STRETCH, SWAY] = [32, 3];
const SWAYS = upTo(2 * SWAY + 1).map((step) => step - SWAY);

export const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** The crests of thin dark lines that run this way, as pairs: how far along from the middle, and how far across. */
function ridgesOf(way: Way, { data }: Field, faintest: number): Int16Array {
  const ridges: number[] = [];
  const step = way.across;
  for (let along = 0; along < way.length; along += STRIDE) {
    for (let across = FLANK; across < way.breadth - FLANK; across++) {
      const at = along * way.along + across * step;
      const dark = data[at]!;
      if (dark < faintest || dark <= data[at - step]! || dark < data[at + step]!) continue;
      if (Math.max(data[at - FLANK * step]!, data[at + FLANK * step]!) < dark / 2)
        ridges.push(along - way.length / 2, across);
    }
  }
  return Int16Array.from(ridges);
}

/** Each crest votes for the straight lines through it (a Hough transform). */
function rulesAlong(way: Way, darkness: Field, faintest: number): Rule[] {
  const ridges = ridgesOf(way, darkness, faintest);
  const turns = Math.ceil((STEEPEST * way.length) / 4);
  const best = upTo(way.breadth).map((offset) => ({ way, offset, slope: 0, cover: 0 }));
  const votes = new Uint16Array(way.breadth);
  const poll = (slope: number) => {
    votes.fill(0);
    for (let pair = 0; pair < ridges.length; pair += 2) {
      const offset = (ridges[pair + 1]! - slope * ridges[pair]! + 0.5) | 0;
      if (offset > 0 && offset < votes.length) votes[offset]!++;
    }
    for (let offset = 2; offset < votes.length - 2; offset++) {
      const near = votes[offset - 1]! + votes[offset]! + votes[offset + 1]!;
      const cover = ((near + (votes[offset - 2]! + votes[offset + 2]!) / 2) * STRIDE) / way.length;
      if (cover > LEAST_COVER / 2 && cover > best[offset]!.cover)
        best[offset] = { way, offset, slope, cover };
    }
  };
  for (let turn = -turns; turn <= turns; turn++) poll((STEEPEST * turn) / turns);
  const rules: Rule[] = [];
  for (const rule of best.sort((a, b) => b.cover - a.cover)) {
    if (rule.cover < LEAST_COVER / 2) break;
    if (rules.every(({ offset }) => Math.abs(offset - rule.offset) > 1.5 * FLANK)) rules.push(rule);
  }
  return rules;
}

/** The lines that run with the long ones, however much of them the drawing hides. */
function familyOf(rules: readonly Rule[]): Rule[] {
  const long = rules.filter(({ cover }) => cover >= LEAST_COVER);
  if (long.length < LEAST_RULES) return [];
  return rules.filter((rule) => {
    const apart = (other: Rule) => Math.abs(other.offset - rule.offset);
    const others = long.filter((other) => other !== rule).sort((a, b) => apart(a) - apart(b));
    return Math.abs(median(others.slice(0, 3).map(({ slope }) => slope)) - rule.slope) < 0.025;
  });
}

function courseOf({ way, offset, slope }: Rule, { data }: Field): number[] {
  const straight = upTo(way.length).map((along) =>
    Math.round(offset + slope * (along - way.length / 2)),
  );
  const sways = upTo(Math.ceil(way.length / STRETCH)).map((stretch) => {
    const end = Math.min(way.length, (stretch + 1) * STRETCH);
    return bestBy(SWAYS, (aside) => {
      let dark = 0;
      for (let along = stretch * STRETCH; along < end; along += 2) {
        const across = clamp(straight[along]! + aside, 0, way.breadth - 1);
        dark += data[along * way.along + across * way.across]!;
      }
      return dark;
    });
  });
  return straight.map((across, along) => across + (sways[Math.floor(along / STRETCH)] ?? 0));
}

/** A line of print, as it really runs. */
export interface PrintedLine {
  readonly way: Way;
  /** How far across its middle is, at each place along it. */
  readonly course: readonly number[];
  /** It runs the whole page, so it may have a colour of its own, as a margin does. */
  readonly isLong: boolean;
}

export function printedLinesOf(darkness: Field, faintest: number): PrintedLine[] {
  const { width, height } = darkness;
  const found = [
    { length: width, breadth: height, along: 1, across: width },
    { length: height, breadth: width, along: width, across: 1 },
  ].map((way) => rulesAlong(way, darkness, faintest));
  const families = found.flatMap(familyOf);
  if (families.length === 0) return [];
  const isLong = ({ cover }: Rule) => cover >= MARGIN_COVER;
  return [...new Set([...families, ...found.flat().filter(isLong)])].map((rule) => ({
    way: rule.way,
    course: courseOf(rule, darkness),
    isLong: isLong(rule),
  }));
}
