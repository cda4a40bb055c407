/** Sorts what a figure did into cards that follow each other, and asides that go on beside them. */
import { ORIGIN } from '../../maths/point.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { WORDLESS_LINE } from '../../scene/fields.ts';
import type { SpokenLine } from '../../scene/performance.ts';
import { TICK, ticksIn } from '../tuning.ts';
import { isDetour, isWave, type Step } from './steps.ts';

export interface Aside extends Step {
  readonly action: Action<'speak' | 'gesture'>;
}

/** Each in order of time. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly asides: readonly Aside[];
  /** The most cards that its row should have. */
  readonly most: number;
}

/** Ticks. A shorter pause gets no Wait. */
export const SHORTEST_WAIT = ticksIn(0.2);
/** A row has at most this many cards, or as many for each such stretch of a longer performance. */
const SHORT_ROW = { cards: 12, ticks: ticksIn(20) };

/** Ticks as seconds that a child can read: tenths. */
export const tidy = (ticks: number): number => Math.max(0, Math.round(ticks * TICK * 10)) / 10;

function asideOf({ tick, seconds, recording }: SpokenLine): Aside {
  // Rounded up, so that the last word is heard.
  const duration = Math.ceil(seconds * 10 - 1e-6) / 10;
  const action = { id: 0, type: 'speak', text: WORDLESS_LINE, recording, duration } as const;
  return { action, start: tick, end: tick + ticksIn(duration), from: ORIGIN, to: ORIGIN };
}

const byStart = (a: Step, b: Step): number => a.start - b.start;

function cardsIn({ steps, asides }: Plan): number {
  const waits = steps.filter(({ start }, at) => start - (steps[at - 1]?.end ?? 0) >= SHORTEST_WAIT);
  return steps.length + waits.length + asides.length;
}

export function planOf(acted: readonly Step[], lines: readonly SpokenLine[], done: number): Plan {
  const said = lines.map(asideOf);
  const starts = [...acted.filter((step) => !isDetour(step)), ...said].map(({ start }) => start);
  const [first, last] = [Math.min(...starts), Math.max(...starts)];
  const most = Math.floor(SHORT_ROW.cards * Math.max(1, (done - first) / SHORT_ROW.ticks));
  const waves = acted.flatMap(({ action, ...step }) => (isWave(action) ? { ...step, action } : []));
  let plan: Plan = {
    steps: acted.filter(({ action, start }) => !isWave(action) && start <= last),
    asides: [...waves, ...said].sort(byStart),
    most,
  };
  // From the last, which must hold the row to its end if it can.
  for (const aside of plan.asides.toReversed()) {
    const { steps, asides } = plan;
    const overlaps = ({ start, end }: Step) => start < aside.end - 3 && end > aside.start + 6;
    if (steps.some(overlaps)) continue;
    const plain = {
      steps: [...steps, aside].sort(byStart),
      asides: asides.filter((other) => other !== aside),
      most,
    };
    // A row with room may spend a Wait on making an aside an ordinary card.
    if (cardsIn(plain) <= Math.max(most - 1, cardsIn(plan))) plan = plain;
  }
  return plan;
}
