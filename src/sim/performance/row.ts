/** Finds the cards for one figure's plan: for each step, the first that plays as the step was acted. */
import { between, distance, type Point } from '../../maths/point.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { TICKS_PER_SECOND } from '../frame.ts';
import { FIGURE, GAITS, ticksIn } from '../tuning.ts';
import { folded } from './folding.ts';
import { SHORTEST_WAIT, tidy, type Aside, type Plan } from './plan.ts';
import type { Rehearsal, Standing, Trial } from './rehearsal.ts';
import { isDetour, type Step } from './steps.ts';

/** A card that ends within these px and ticks of its step is not bettered. */
const CLOSE = { px: 16, ticks: 8 };
/** Ticks that a Move To spends on getting going and on stopping, beyond its way at full pace. */
const START_AND_STOP = ticksIn(FIGURE.blend + FIGURE.settle);

/** A card to try, and the ticks by which to begin it sooner than it was acted. */
type Attempt = readonly [card: Action, sooner?: number];

const wait = (ticks: number): Action => ({ id: 0, type: 'wait', duration: tidy(ticks) });

const whole = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });

function* moves(step: Step, { end: free, place }: Standing): Generator<Attempt, void, undefined> {
  const { start, end, from, beyond } = step;
  const to = beyond ?? step.to;
  const way = Math.abs(to.x - place.x);
  const acted = end - (start - free < SHORTEST_WAIT ? free : start);
  // It must walk on past where it was felled, at the pace that it had, and only then settle.
  const ticks = beyond
    ? acted * Math.min(2, (to.x - from.x) / (step.to.x - from.x)) + ticksIn(FIGURE.settle)
    : acted;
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

function* attemptsAt(step: Step, standing: Standing): Generator<Attempt, void, undefined> {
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
function missOf({ ended: { end, place } }: Trial, { action, to, ...step }: Step): number {
  const px = action.type === 'speak' || action.type === 'gesture' ? 0 : distance(to, place);
  return Math.max(px / CLOSE.px, Math.abs(end - step.end) / CLOSE.ticks);
}

const isAstray = ({ ended: { place } }: Trial, { to }: Step): boolean =>
  Math.abs(place.x - to.x) > 2 * CLOSE.px;

/** Ice, a hill or a load has held a slow walk up, so it is given that much less time. */
function hurried(card: Action, late: number): Action | undefined {
  if (card.type !== 'move_to' || card.duration === undefined || late <= CLOSE.ticks) return;
  return { ...card, duration: tidy(ticksIn(card.duration) - 1.5 * late) };
}

/** What is left to do when a step's turn comes. */
interface Rest {
  readonly standing: Standing;
  /** Those that begin before the step ends. */
  readonly asides: readonly Aside[];
  readonly later: readonly Action[];
}

function* bestFor(step: Step, { standing, asides, later }: Rest, rehearsal: Rehearsal) {
  const due = Math.max(step.end, standing.end + step.end - step.start);
  let best: Trial | undefined;
  for (const [first, sooner = 0] of attemptsAt(step, standing)) {
    const isStandIn = first.type !== step.action.type || first.type === 'throw';
    if (best && isStandIn) break;
    for (let card: Action | undefined = first; card;) {
      const cards = leadingUpTo(card, step.start - sooner, standing.end, asides);
      const trial = yield* rehearsal.try(cards, later, due);
      if (!trial?.isClean) break;
      // A jump stands in for a walk only if it gets there.
      if (step.action.type === 'move_to' && isStandIn && isAstray(trial, step)) break;
      if (!best || missOf(trial, step) < missOf(best, step)) best = trial;
      if (missOf(best, step) <= 1) return best;
      card = card === first ? hurried(card, trial.ended.end - step.end) : undefined;
    }
  }
  return best;
}

/** The rule cuts this Wait short, so what follows needs a Wait of its own. */
function* waitOut({ start, end }: Step, { standing, asides, later }: Rest, rehearsal: Rehearsal) {
  const isOver = standing.end > Math.min((start + end) / 2, end - SHORTEST_WAIT);
  if (isOver) return undefined;
  const cards = [...delayed(asides, standing.end), wait(end - standing.end)];
  return yield* rehearsal.try(cards, later, end);
}

/** A step that no card can do without a warning is left out. It yields after each tick. */
export function* rowFor(plan: Plan, rehearsal: Rehearsal): Generator<void, readonly Action[]> {
  const lastTick = Math.max(...[...plan.steps, ...plan.asides].map(({ end }) => end));
  const lastGetUp = plan.steps.findLast(({ action }) => action.type === 'recover');
  const laterThan = (tick: number) =>
    lastGetUp && lastGetUp.start > tick ? [lastGetUp.action] : [];
  const opening = yield* rehearsal.try([], laterThan(0), lastTick);
  if (!opening) return [];
  rehearsal.keep(opening);
  let [standing, waiting]: [Standing, readonly Aside[]] = [opening.free, plan.asides];
  for (const [index, step] of plan.steps.entries()) {
    // No card begins while a rule has the figure, so what is said then must stand before that.
    const next = plan.steps[index + 1];
    const { end } = next && isDetour(next) && next.start - step.end < SHORTEST_WAIT ? next : step;
    const asides = waiting.filter(({ start }) => start < end - ticksIn(0.1));
    const rest = { standing, asides, later: laterThan(step.start) };
    const trial = yield* (isDetour(step) ? waitOut : bestFor)(step, rest, rehearsal);
    if (!trial) continue;
    rehearsal.keep(trial);
    [standing, waiting] = [trial.free, waiting.slice(asides.length)];
  }
  const cards = [...rehearsal.cards, ...delayed(waiting, standing.end)];
  // A short row lasts to its last word, so that a card which is added later comes after that.
  const left = Math.max(0, ...plan.asides.map(({ end }) => end - standing.end));
  if (cards.length >= plan.most) return folded(cards, plan.most);
  return left < SHORTEST_WAIT ? cards : [...cards, wait(left)];
}
