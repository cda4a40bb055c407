/** Finds the cards for one figure's plan: for each step, the first that plays as the step was acted. */
import { between, type Point } from '../../maths/point.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { TICKS_PER_SECOND } from '../frame.ts';
import { FIGURE, GAITS, ticksIn } from '../tuning.ts';
import { SHORTEST_WAIT, tidy, type Aside, type Plan } from './plan.ts';
import type { Rehearsal, Trial } from './rehearsal.ts';
import type { Step } from './steps.ts';

/** A card that ends within these px and ticks of its step is not bettered. */
const CLOSE = { px: 16, ticks: 8 };
/** Ticks past its step's end at which a card is given up. */
const PATIENCE = ticksIn(6);
/** Ticks that a Move To spends on getting going and on stopping, beyond its way at full pace. */
const START_AND_STOP = ticksIn(FIGURE.blend + FIGURE.settle);

/** When the row is free, and where the figure then is. */
type Standing = Pick<Trial, 'end' | 'place'>;

/** A card to try, and the ticks by which to begin it sooner than it was acted. */
type Attempt = readonly [card: Action, sooner?: number];

const wait = (ticks: number): Action => ({ id: 0, type: 'wait', duration: tidy(ticks) });

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function* moves({ start, end, to }: Step, { end: free, place }: Standing): Generator<Attempt> {
  const ticks = end - (start - free < SHORTEST_WAIT ? free : start);
  const way = Math.abs(to.x - place.x);
  for (const style of ['walk', 'run'] as const) {
    const spare = ticks - START_AND_STOP - (way / GAITS[style].pace) * TICKS_PER_SECOND;
    if (style === 'walk' && spare < -CLOSE.ticks) continue;
    const card = { id: 0, type: 'move_to', style, target: whole(to) } as const;
    yield [spare > CLOSE.ticks / 2 ? { ...card, duration: tidy(ticks) } : card];
  }
  // What it was pushing may stop it short.
  const target = whole({ x: to.x - Math.sign(to.x - place.x) * CLOSE.px, y: to.y });
  yield [{ id: 0, type: 'move_to', style: 'walk', target, duration: tidy(ticks) }];
  yield [{ id: 0, type: 'jump', target: whole(to) }];
}

function* attemptsAt(step: Step, standing: Standing): Generator<Attempt> {
  const { action, start, end, from, to } = step;
  if (action.type === 'move_to') return yield* moves(step, standing);
  if (action.type === 'gesture') return yield [{ ...action, duration: tidy(end - start) || 0.1 }];
  yield [action];
  if (action.type === 'jump') {
    yield [{ ...action, target: whole(to) }];
    yield [{ id: 0, type: 'jump' }];
  } else if (action.type === 'throw') {
    for (const share of [0.6, 0.3])
      yield [{ ...action, target: whole(between(from, action.target, share)) }];
    yield [{ id: 0, type: 'drop' }];
  } else if (action.type === 'ragdoll') {
    // Where a body comes to lie turns on a breath.
    for (const sooner of [6, -6, 12, -12]) yield [action, sooner];
  }
}

const delayed = (asides: readonly Aside[], now: number): Action[] =>
  asides.map(({ action, start }) => ({ ...action, delay: tidy(start - now) }));

/** The card, after any Wait that brings the row to its time, each with the asides that begin during it. */
function leadingUpTo(card: Action, start: number, free: number, asides: readonly Aside[]) {
  if (start - free < SHORTEST_WAIT) return [...delayed(asides, free), card];
  const begins = free + ticksIn(tidy(start - free));
  const early = asides.filter((aside) => aside.start < begins - 3);
  const late = asides.slice(early.length);
  return [...delayed(early, free), wait(start - free), ...delayed(late, begins), card];
}

/** 1 at the edge of what is close. */
function missOf({ end, place }: Trial, step: Step): number {
  const px =
    step.action.type === 'speak' || step.action.type === 'gesture' ? 0 : step.to.x - place.x;
  return Math.max(Math.abs(px) / CLOSE.px, Math.abs(end - step.end) / CLOSE.ticks);
}

function* bestFor(step: Step, asides: readonly Aside[], standing: Standing, rehearsal: Rehearsal) {
  let best: Trial | undefined;
  for (const [card, sooner = 0] of attemptsAt(step, standing)) {
    const isStandIn = card.type !== step.action.type;
    if (best && (isStandIn || card.type === 'throw')) break;
    const cards = leadingUpTo(card, step.start - sooner, standing.end, asides);
    const limit = Math.max(step.end, standing.end + step.end - step.start) + PATIENCE;
    const trial = yield* rehearsal.try(cards, limit);
    if (!trial?.isClean) continue;
    if (!best || missOf(trial, step) < missOf(best, step)) best = trial;
    if (missOf(best, step) <= 1) break;
  }
  return best;
}

/** A step that no card can do without a warning is left out. It yields after each tick. */
export function* rowFor(plan: Plan, rehearsal: Rehearsal): Generator<void, readonly Action[]> {
  const lastTick = Math.max(...[...plan.steps, ...plan.asides].map(({ end }) => end));
  const opening = yield* rehearsal.try([], lastTick + PATIENCE);
  if (!opening) return [];
  rehearsal.keep(opening);
  let [standing, asides]: [Standing, readonly Aside[]] = [opening, plan.asides];
  for (const step of plan.steps) {
    const during = asides.filter(({ start }) => start < step.end);
    const trial = yield* bestFor(step, during, standing, rehearsal);
    if (!trial) continue;
    rehearsal.keep(trial);
    [standing, asides] = [trial, asides.slice(during.length)];
  }
  // The row lasts to its last word, so that a card which is added later comes after that.
  const rest = Math.max(0, ...plan.asides.map(({ end }) => end - standing.end));
  const ending = rest < SHORTEST_WAIT ? [] : [wait(rest)];
  return [...rehearsal.cards, ...delayed(asides, standing.end), ...ending];
}
