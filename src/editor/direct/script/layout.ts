/** Lays cards along one time line, which stretches where a card would be too short to touch. */
import { remembered } from '../../../maths/memory.ts';
import type { Card } from '../../../scene/actions/registry.ts';
import type { Script } from '../../../scene/script/script.ts';
import type { Id } from '../../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../../sim/frame.ts';
import { leadsBy, type Timed } from './times.ts';

/** `from` and `to` are px along the line, the way that the language reads. */
export interface Placed extends Timed {
  readonly from: number;
  readonly to: number;
  /** Cards of one row that play side by side have a lane each. */
  readonly lane: number;
}

interface Knot {
  readonly tick: number;
  readonly at: number;
}

export interface Layout {
  /** By id, from first to last. */
  readonly cards: ReadonlyMap<Id, Placed>;
  /** By the row's id. */
  readonly lanes: ReadonlyMap<Id, number>;
  readonly knots: readonly Knot[];
  readonly length: number;
}

const PX_PER_TICK = 64 / TICKS_PER_SECOND;
/** A long wait must not push all else out of sight. */
const LONGEST_STEP = 400;
const NUMBERS_APART = 48;

const leastLength = (card: Card): number => ('text' in card ? 156 : 124);

export function layOut(script: Script, times: readonly Timed[]): Layout {
  const [starting, ending] = [new Map<number, Timed[]>(), new Map<number, Timed[]>()];
  for (const timed of times) {
    remembered(starting, timed.start, () => []).push(timed);
    if (timed.end > timed.start) remembered(ending, timed.end, () => []).push(timed);
  }
  const [froms, tos] = [new Map<Card, number>(), new Map<Card, number>()];
  const leastEnd = ({ entry: { card } }: Timed) => (froms.get(card) ?? 0) + leastLength(card);
  const knots: Knot[] = [{ tick: 0, at: 0 }];
  let [last, at] = [0, 0];
  for (const tick of [...new Set([...starting.keys(), ...ending.keys()])].sort((a, b) => a - b)) {
    const ends = ending.get(tick) ?? [];
    const step = Math.min(LONGEST_STEP, Math.round((tick - last) * PX_PER_TICK));
    const arrival = (at = Math.max(at + step, ...ends.map(leastEnd)));
    for (const { entry } of ends) tos.set(entry.card, arrival);
    // Cards that take no time stand one after another, and the clock waits for them.
    for (const timed of starting.get(tick) ?? []) {
      const { begun, ended } = leadsBy(script, timed.entry);
      const from = Math.max(
        arrival,
        ...begun.map(({ card }) => froms.get(card) ?? 0),
        ...ended.map(({ card }) => tos.get(card) ?? 0),
      );
      froms.set(timed.entry.card, from);
      if (timed.end === tick) tos.set(timed.entry.card, leastEnd(timed));
      at = Math.max(at, tos.get(timed.entry.card) ?? from);
    }
    knots.push({ tick, at: arrival }, { tick, at });
    last = tick;
  }

  const laneEnds = new Map<Id, number[]>();
  const cards = times
    .map((timed) => {
      const { card } = timed.entry;
      return { ...timed, from: froms.get(card) ?? 0, to: tos.get(card) ?? 0 };
    })
    .sort((a, b) => a.from - b.from)
    .map((placed): [Id, Placed] => {
      const ends = remembered(laneEnds, placed.entry.row.id, () => []);
      const free = ends.findIndex((end) => end <= placed.from);
      const lane = free < 0 ? ends.length : free;
      ends[lane] = placed.to;
      return [placed.entry.card.id, { ...placed, lane }];
    });
  const lanes = new Map([...laneEnds].map(([id, ends]) => [id, ends.length]));
  return { cards: new Map(cards), lanes, knots, length: at };
}

/** How far along the line a tick is, which may be fractional. */
export function placeOfTick({ knots, length }: Layout, tick: number): number {
  const index = knots.findIndex((knot) => knot.tick >= tick);
  const [before, after] = [knots[index - 1], knots[index]];
  if (!before || !after) return after?.at ?? length;
  return before.at + ((after.at - before.at) * (tick - before.tick)) / (after.tick - before.tick);
}

/** The whole seconds up to a tick that have room for a number. */
export function secondsAlong({ knots }: Layout, until: number): { seconds: number; at: number }[] {
  const marks = [{ seconds: 0, at: 0 }];
  let lastAt = 0;
  knots.forEach((to, index) => {
    const from = knots[index - 1];
    if (!from || from.tick === to.tick) return;
    const pxPerTick = (to.at - from.at) / (to.tick - from.tick);
    const needed = NUMBERS_APART / (pxPerTick * TICKS_PER_SECOND);
    const step = needed <= 2 ? Math.ceil(needed) : 5 * Math.ceil(needed / 5);
    const first = (Math.floor(from.tick / TICKS_PER_SECOND / step) + 1) * step;
    const most = Math.min(to.tick, until) / TICKS_PER_SECOND;
    for (let seconds = first; seconds <= most; seconds += step) {
      const at = from.at + (seconds * TICKS_PER_SECOND - from.tick) * pxPerTick;
      if (at - lastAt >= NUMBERS_APART) marks.push({ seconds, at: (lastAt = at) });
    }
  });
  return marks;
}
