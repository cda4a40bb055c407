/** The printed lines of lined and squared paper: many, faint, straight, and as long as the page. */
import { upTo } from '../../maths/scatter.ts';
import { blankMask, type Field, type Mask } from '../pixels.ts';

/** The picture read along its rows, or along its columns. */
interface Way {
  readonly length: number;
  readonly breadth: number;
  readonly at: (along: number, across: number) => number;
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
/** A stroke that crosses a line is kept where it is this much darker. */
const DARKER = 1.35;

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

/** Each thin dark ridge votes for the straight lines through it (a Hough transform). */
function rulesAlong(way: Way, { data }: Field, faintest: number): Rule[] {
  const { length, breadth, at } = way;
  const turns = Math.ceil((STEEPEST * length) / 3);
  const slopeOf = (turn: number) => STEEPEST * (turn / turns - 1);
  const ridges: [along: number, across: number][] = [];
  for (let along = 0; along < length; along += STRIDE) {
    for (let across = FLANK; across < breadth - FLANK; across++) {
      const dark = data[at(along, across)]!;
      if (dark < faintest) continue;
      const beside = (step: number) => data[at(along, across + step)]!;
      const isCrest = dark > beside(-1) && dark >= beside(1);
      if (isCrest && Math.max(beside(-FLANK), beside(FLANK)) < dark / 2)
        ridges.push([along - length / 2, across]);
    }
  }
  const best = upTo(breadth).map((offset) => ({ way, offset, slope: 0, cover: 0 }));
  const votes = new Uint16Array(breadth);
  for (let turn = 0; turn <= 2 * turns; turn++) {
    const slope = slopeOf(turn);
    votes.fill(0);
    for (const ridge of ridges) {
      const offset = (ridge[1] - slope * ridge[0] + 0.5) | 0;
      if (offset > 0 && offset < breadth) votes[offset]!++;
    }
    for (let offset = 2; offset < breadth - 2; offset++) {
      const near = votes[offset - 1]! + votes[offset]! + votes[offset + 1]!;
      const cover = ((near + (votes[offset - 2]! + votes[offset + 2]!) / 2) * STRIDE) / length;
      if (cover > best[offset]!.cover) Object.assign(best[offset]!, { slope, cover });
    }
  }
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

/** The places along its middle, as `[along, across]`. */
function courseOf({ way, offset, slope }: Rule, { data }: Field): [number, number][] {
  const course: [number, number][] = [];
  for (let start = 0; start < way.length; start += STRETCH) {
    const stretch = upTo(Math.min(STRETCH, way.length - start))
      .map((step) => start + step)
      .map((along) => [along, Math.round(offset + slope * (along - way.length / 2))] as const)
      .filter(([, across]) => across >= 0 && across < way.breadth);
    let [sway, darkest] = [0, 0];
    for (let aside = -SWAY; aside <= SWAY; aside++) {
      let dark = 0;
      for (const place of stretch) dark += data[way.at(place[0], place[1] + aside)] ?? 0;
      if (dark > darkest) [sway, darkest] = [aside, dark];
    }
    for (const [along, across] of stretch) course.push([along, across + sway]);
  }
  return course;
}

/** The pixels that are print and not drawing. `darkness` is 0 on bare paper. */
export function rulingOf(darkness: Field, faintest: number): Mask {
  const { width, height, data } = darkness;
  const ruling = blankMask(darkness);
  const found = [
    { length: width, breadth: height, at: (x: number, y: number) => y * width + x },
    { length: height, breadth: width, at: (y: number, x: number) => y * width + x },
  ].map((way) => rulesAlong(way, darkness, faintest));
  const families = found.map(familyOf);
  if (families.flat().length === 0) return ruling;

  const margins = found.flat().filter(({ cover }) => cover >= MARGIN_COVER);
  const lines = [...new Set([...families.flat(), ...margins])].map((rule) => {
    const course = courseOf(rule, darkness);
    const darks = course.map((place) => data[rule.way.at(...place)] ?? 0);
    return { rule, course, dark: median(darks.filter((dark) => dark > faintest)) };
  });
  const usual = median(lines.map(({ dark }) => dark));
  const print = new Float32Array(data.length);
  const crossing = new Float32Array(data.length);
  for (const { rule, course, dark } of lines) {
    const ink = rule.cover >= MARGIN_COVER ? dark : Math.min(dark, 1.2 * usual);
    const layer = rule.way === lines[0]?.rule.way ? print : crossing;
    for (const [along, across] of course) {
      const last = Math.min(rule.way.breadth - 1, across + SWAY);
      for (let aside = Math.max(0, across - SWAY); aside <= last; aside++)
        layer[rule.way.at(along, aside)] = ink;
    }
  }
  for (let at = 0; at < data.length; at++) {
    const ink = print[at]! + crossing[at]!;
    if (ink > 0 && data[at]! < DARKER * ink + faintest / 2) ruling.data[at] = 1;
  }
  return ruling;
}
