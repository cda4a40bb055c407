/**
 * Whatever comes into the picture stays there for a third of a second, so that no rule, however fast,
 * makes a figure, a prop or a bubble flash more than three times a second. The run itself is not changed.
 */
import type { Id } from '../../scene/types.ts';
import { TICKS_PER_SECOND, type Frame, type SpeechFrame } from '../frame.ts';
import type { TickChanges } from '../jobs/tick-buffer.ts';
import { speechAgeIn, type PackedTick } from './unpack.ts';

const STAY_TICKS = TICKS_PER_SECOND / 3;
/** Far enough to know whether the line before a lingering one was cut short. */
export const LOOK_BACK_TICKS = 2 * STAY_TICKS;

/** What came into the picture at one tick, by its place in the frame. */
export interface Entrances {
  readonly tick: number;
  readonly props: readonly number[];
  readonly figures: readonly number[];
  readonly speakers: readonly (readonly [number, SpeechFrame])[];
}

export function entrancesAt(
  tick: number,
  before: PackedTick,
  now: PackedTick,
  news: TickChanges,
): Entrances | undefined {
  const props = (news.props ?? [])
    .filter(([index, { hidden }]) => !hidden && before.props[index]?.hidden)
    .map(([index]) => index);
  const figures = (news.figures ?? [])
    .filter(([index, { out }]) => !out && before.figures[index]?.hidden)
    .map(([index]) => index);
  const speakers: [number, SpeechFrame][] = [];
  now.figures.forEach(({ speech }, index) => {
    if (!speech) return;
    const isOld =
      before.figures[index]?.speech && speechAgeIn(now, index) > speechAgeIn(before, index);
    if (!isOld) speakers.push([index, speech]);
  });
  return props.length + figures.length + speakers.length > 0
    ? { tick, props, figures, speakers }
    : undefined;
}

/** `recent` is oldest first. */
export function withLingering(frame: Frame, recent: readonly Entrances[]): Frame {
  if (recent.length === 0) return frame;
  const [props, figures] = [frame.props.slice(), frame.figures.slice()];
  const bubbles = new Map<Id, SpeechFrame>();
  const spokeAt = new Map<number, number>();
  for (const { tick, ...entered } of recent) {
    const since = frame.tick - tick;
    for (const index of since < STAY_TICKS ? entered.props : []) {
      const prop = props[index];
      if (prop?.hidden) props[index] = { ...prop, hidden: false };
    }
    for (const index of since < STAY_TICKS ? entered.figures : []) {
      const figure = figures[index];
      if (figure?.hidden) figures[index] = { ...figure, out: false, hidden: undefined };
    }
    for (const [index, speech] of entered.speakers) {
      const isHurried = tick - (spokeAt.get(index) ?? -Infinity) < STAY_TICKS;
      spokeAt.set(index, tick);
      const figure = frame.figures[index];
      if (!figure || since >= STAY_TICKS || (figure.speech && !isHurried)) continue;
      // A line on the heels of another takes over its bubble, which does not pop up again.
      const age = (since + (isHurried ? STAY_TICKS : 0)) / TICKS_PER_SECOND;
      bubbles.set(figure.id, { ...speech, age });
    }
  }
  return { ...frame, figures, props, ...(bubbles.size > 0 && { bubbles }) };
}
