import { isActType, type ActionType } from '../../scene/actions/registry.ts';
import { isGame, withoutParts } from '../../scene/game/parts.ts';
import type { Id, Scene } from '../../scene/types.ts';
import { cardsPlayed, MessageCounts } from '../../scene/warnings/sending.ts';
import type { Shot } from '../aim/aim.ts';
import type { InterruptReason, SimEvent } from '../events.ts';
import { TICKS_PER_SECOND, type FigureFrame } from '../frame.ts';
import { actFor } from '../rig/acts/acts.ts';
import { Simulation } from '../simulation.ts';

/** What will come of one card, the first time that it is played, if nobody taps. */
export interface CardForecast {
  /** The figure when the card ends or, if it fell off the world, where it last stood. */
  readonly after: FigureFrame;
  /** A Wait for has no end if its message comes `too_soon`, or is `never_sent`. */
  readonly ending: 'finished' | InterruptReason | 'too_soon' | 'never_sent';
  /** It drops by more than its own height on its way somewhere, unless after a bounce, or off the world. */
  readonly falls: boolean;
  /** For a throw or a kick that is aimed. */
  readonly shot?: Shot;
}

interface Following {
  /** The ids of the cards that can still be reached. */
  readonly toCome: Set<Id>;
  frame: FigureFrame;
  lastStood: FigureFrame;
  falls: boolean;
  /** It has bounced, and not landed yet. */
  isSprung?: boolean;
  /** The last one from before the card that is running. */
  shot?: Shot;
}

/** On any other card a figure is on no way, and comes down only because something sent it up. */
const goesSomewhere = (type: ActionType): boolean => isActType(type) && !!actFor(type).travels;

/** A card that has not ended by then gets no forecast. */
const HORIZON = 180 * TICKS_PER_SECOND;

/** Plays a scene ahead of time, a slice at a time, with the very simulation that Play uses. */
export class Forecaster {
  readonly #cards = new Map<Id, CardForecast>();
  readonly #following = new Map<Id, Following>();
  readonly #sent = new MessageCounts();
  readonly #used = new MessageCounts();
  #simulation?: Simulation;
  #isDone: boolean;

  constructor(readonly scene: Scene) {
    this.#isDone = scene.stickmen.every(({ queue }) => queue.length === 0);
  }

  /** By the action's id. It grows as the forecast advances. */
  get cards(): ReadonlyMap<Id, CardForecast> {
    return this.#cards;
  }

  get isDone(): boolean {
    return this.#isDone;
  }

  /** Simulates at most this many ticks, and says whether there is nothing more to learn. */
  advance(ticks: number): boolean {
    for (let left = ticks; left > 0 && !this.#isDone; left--) {
      const simulation = (this.#simulation ??= this.#begin());
      const { events, cues } = simulation.step();
      for (const { type, id } of cues) {
        const following = type === 'bounce' && this.#following.get(id);
        if (following) following.isSprung = true;
      }
      const frames = new Map(simulation.frame().figures.map((figure) => [figure.id, figure]));
      events.forEach((event, index) => this.#note(event, frames.get(event.id), events, index));
      for (const [id, following] of this.#following) {
        const frame = (following.frame = frames.get(id) ?? following.frame);
        if (frame.support.length > 0) following.lastStood = frame;
        if (frame.out || following.toCome.size === 0) this.#following.delete(id);
      }
      const isStuck = events.length === 0 && simulation.isStill({ swingsToo: true });
      this.#isDone = this.#following.size === 0 || isStuck || simulation.tick >= HORIZON;
      if (this.#isDone) this.#noteEndlessWaits(isStuck);
    }
    if (this.#isDone) this.#simulation = undefined;
    return this.#isDone;
  }

  #begin(): Simulation {
    const simulation = new Simulation(withoutParts(this.scene));
    simulation.frame().figures.forEach((frame, index) => {
      const queue = this.scene.stickmen[index]?.queue ?? [];
      const toCome = new Set(cardsPlayed(queue).map(({ id }) => id));
      this.#following.set(frame.id, { toCome, frame, lastStood: frame, falls: false });
    });
    return simulation;
  }

  /** The forecast neither taps nor fights, so it cannot say that what those would send never comes. */
  #noteEndlessWaits(isStuck: boolean): void {
    const { scene } = this;
    if (isGame(scene)) return;
    const takesTaps = scene.rules.some(
      ({ enabled = true, trigger }) => enabled && trigger.type === 'tapped',
    );
    for (const { id, queue } of scene.stickmen) {
      const following = this.#following.get(id);
      const card = following?.frame.busy ? queue[following.frame.queueIndex] : undefined;
      if (card?.type !== 'wait_for_message' || !following?.toCome.has(card.id)) continue;
      const needed = this.#used.from(id, card.colour) + 1;
      const isMissed = !card.remember && this.#sent.reach(card.colour, id, needed);
      if (!isMissed && (!isStuck || takesTaps)) continue;
      const ending = isMissed ? 'too_soon' : 'never_sent';
      this.#cards.set(card.id, { after: following.frame, ending, falls: false });
    }
  }

  #note(event: SimEvent, now: FigureFrame | undefined, events: readonly SimEvent[], index: number) {
    if (event.type === 'message') this.#sent.add(event.colour, event.id);
    if (event.type === 'action_finished' && event.action.type === 'wait_for_message')
      this.#used.add(event.action.colour, event.id);
    const following = this.#following.get(event.id);
    if (!following || !now) return;
    if (event.type === 'landed') {
      following.falls ||= event.hard && !following.isSprung;
      following.isSprung = false;
    }
    if (!('action' in event) || !following.toCome.has(event.action.id)) return;
    const shot = this.#simulation?.shotOf(now.id);
    if (event.type === 'action_started')
      return void Object.assign(following, { falls: false, shot });

    const ending = event.type === 'action_interrupted' ? event.reason : 'finished';
    // The next card may have made it limp within this same tick.
    const changes = events
      .slice(index)
      .some(({ id, type }) => id === now.id && type === 'state_changed');
    const { speech, ...after } = now.out ? following.lastStood : changes ? following.frame : now;
    following.toCome.delete(event.action.id);
    this.#cards.set(event.action.id, {
      after,
      ending,
      falls: (following.falls && goesSomewhere(event.action.type)) || now.out,
      ...(shot !== following.shot && { shot }),
    });
  }
}
