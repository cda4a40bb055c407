/** Looks, talking hands, passing faces and trailing hair. It watches each tick, and changes only the frame. */
import { approach } from '../../maths/easing.ts';
import type { Id } from '../../scene/types.ts';
import type { Cue, SimEvent, TickReport } from '../events.ts';
import type { FigureFrame } from '../frame.ts';
import { looseBodyOf, type PropState } from '../props/state.ts';
import type { Task } from '../rig/task.ts';
import { chooseSight, slopeOfLook, turnToLook } from './attention.ts';
import { atEase, bendsFor, type Bearing } from './bearing.ts';
import { layActing } from './drawn.ts';
import { easeBends, isBent } from './easing.ts';
import { canTurnRound, FREE, freedomOf, headOf, isSeen, type Freedom } from './freedom.ts';
import { listen, start } from './listen.ts';
import { react, reactToSights } from './reactions.ts';
import {
  addSight,
  beginLine,
  follow,
  isSpeaking,
  PULLS,
  sightOf,
  spotDoers,
  spotFlying,
} from './sights.ts';
import type { ActingState, Actor, SightKind } from './state.ts';
import { talk } from './talk.ts';
import { standTall } from './tall.ts';
import { trail } from './trail.ts';

/** Ticks between one figure's looks around. */
const LOOKS_EVERY = 5;
/** The px/s and the mass from which a thing's landing is a crash. A ball only bounces. */
const CRASH = { speed: 450, mass: 2 };
/** What the others make of a cue. */
const SIGHTS: Readonly<Partial<Record<Cue['type'], SightKind>>> = {
  bang: 'bang',
  puff: 'wonder',
  magic: 'wonder',
  poof: 'wonder',
  sparkle: 'treat',
  confetti: 'treat',
};
/** How much a turn of the head, and a radian of its tipping, flick the hair. */
const FLICKS = { turn: 1.6, tip: 9 };

export class Acting {
  readonly #actors = new Map<Id, Actor>();
  readonly #props = new Map<Id, PropState>();

  constructor(
    private readonly state: ActingState,
    private readonly props: readonly PropState[],
    /** The figures to whom something has been thrown. */
    private readonly catchers: { has(id: Id): boolean },
  ) {
    for (const actor of state.actors) this.#actors.set(actor.figure.id, actor);
    for (const prop of props) this.#props.set(prop.placed.id, prop);
  }

  /** After everything else in a tick. */
  watch(tick: number, { events, cues }: TickReport): void {
    const { state } = this;
    for (const event of events) this.#hear(event);
    for (const cue of cues) this.#notice(cue);
    if (tick % LOOKS_EVERY === 0) spotFlying(state, this.props, tick);
    if (tick % LOOKS_EVERY === 1) spotDoers(state, tick);
    for (const sight of state.sights) {
      if (sight.kind === 'speaker' && sight.figure && isSpeaking(sight.figure))
        sight.until = tick + PULLS.speaker.lingers;
    }
    if (state.sights.length > 0) state.sights = state.sights.filter((each) => follow(each, tick));
    for (const actor of state.actors) this.#act(actor, tick);
  }

  /** The frames are in the order of the scene. */
  layOver(frames: readonly FigureFrame[], tick: number): void {
    this.state.actors.forEach((actor, index) => {
      const frame = frames[index];
      if (frame) layActing(frame, actor, tick);
    });
  }

  #hear(event: SimEvent): void {
    const { state } = this;
    const { tick } = event;
    if (event.type === 'won' || event.type === 'lost') {
      for (const each of state.actors) {
        const isFoe = each.figure.drive !== undefined && !each.figure.drive.nimble;
        react(each, isFoe === (event.type === 'won') ? 'loss' : 'win', tick);
      }
    } else if (event.type === 'collided') {
      this.#bump(event.id, event.other_id, tick);
      this.#bump(event.other_id, event.id, tick);
    }
    const actor = this.#actors.get(event.id);
    if (!actor || !isSeen(actor.figure)) return;
    const { figure } = actor;
    if (event.type === 'speech_started') beginLine(state, actor, event.text, tick);
    else if (event.type === 'state_changed' && event.state === 'ragdoll')
      addSight(state, sightOf('flop', tick, headOf(figure), { figure }));
    else if (event.type === 'action_started' && event.action.type === 'turn') actor.isTurned = true;
    else if (event.type === 'action_started' && event.action.type === 'face')
      actor.reaction = undefined;
  }

  /** What one of the two meant to touch is no surprise. */
  #bump(id: Id, otherId: Id, tick: number): void {
    const actor = this.#actors.get(id);
    if (!actor) return;
    const { task, load, passing, answering, locomotion } = actor.figure;
    const touched = [load?.body.tag.id, passing?.id, answering, locomotion.standingOn];
    const isAtWork = (doing?: Task) => doing !== undefined && doing.action.type !== 'move_to';
    if (touched.includes(otherId) || isAtWork(task)) return;
    if (!isAtWork(this.#actors.get(otherId)?.figure.task)) react(actor, 'bump', tick);
  }

  #notice(cue: Cue): void {
    const { type, id, tick, at } = cue;
    const [kind, figure] = [SIGHTS[type], this.#actors.get(id)?.figure];
    if (kind) addSight(this.state, sightOf(kind, tick, at, { maker: figure }));
    else if (cue.type === 'impact' && cue.speed > CRASH.speed && !figure) {
      const prop = this.#props.get(id);
      const mass = (prop && looseBodyOf(prop)?.mass) ?? 0;
      if (mass >= CRASH.mass) addSight(this.state, sightOf('crash', tick, at, { prop }));
    }
  }

  #act(actor: Actor, tick: number): void {
    const { figure } = actor;
    const { id, locomotion } = figure;
    const isCatching = this.catchers.has(id);
    const freedom = isSeen(figure) ? freedomOf(figure, isCatching) : FREE.nothing;
    this.#noteChanges(actor, tick);
    this.#look(actor, isCatching, tick);

    const [turned, tipped] = [actor.headTurn, actor.added.head + actor.added.torso];
    const wantsToTurn = actor.sight !== undefined || actor.way !== 0;
    turnToLook(actor, freedom, wantsToTurn && canTurnRound(figure, freedom, isCatching), tick);
    const bearing = bearingOf(actor, freedom, tick);
    const bends = bendsFor(actor, bearing, freedom);
    if (actor.isAdding || actor.way || isBent(bends)) easeBends(actor, bends, freedom < FREE.arms);
    standTall(actor);
    actor.ownUpper = figure.ragdoll ? undefined : locomotion.upper;
    actor.gaze = approach(actor.gaze, bearing.gaze, 0.2);
    const tip = actor.added.head + actor.added.torso - tipped;
    trail(actor, FLICKS.turn * (actor.headTurn - turned) + FLICKS.tip * tip);
  }

  /** Those that no event tells of. */
  #noteChanges(actor: Actor, tick: number): void {
    const { figure } = actor;
    const { load, stowed, task, smarting, locomotion } = figure;
    if (locomotion.striding === 1) actor.isTurned = false;
    if (load && !actor.wasHolding && task?.action.type !== 'pick_up') react(actor, 'catch', tick);
    actor.wasHolding = load !== undefined || stowed !== undefined;
    const isUpset = smarting > 0 || locomotion.stagger !== undefined;
    if (isUpset && !actor.wasUpset)
      addSight(this.state, sightOf('wonder', tick, headOf(figure), { figure }));
    actor.wasUpset = isUpset;
  }

  #look(actor: Actor, isCatching: boolean, tick: number): void {
    const { figure, listener, sight } = actor;
    const { sights } = this.state;
    if (listener && isSpeaking(figure)) listener.until = tick + PULLS.listener.lingers;
    if (listener && !follow(listener, tick)) actor.listener = undefined;
    const isDue = (tick + figure.id) % LOOKS_EVERY === 0;
    if (!isDue && listener?.since !== tick && !(sight && tick >= sight.until)) return;
    chooseSight(actor, sights, tick);
    if (!isCatching && !figure.drive) reactToSights(actor, sights, tick, 2 * LOOKS_EVERY);
  }
}

function bearingOf(actor: Actor, freedom: Freedom, tick: number): Bearing {
  const { figure, sight, reaction, isTurned } = actor;
  const { bubble } = figure.runner;
  const bearing = atEase();
  if (freedom === FREE.nothing) return bearing;
  if (!isTurned) bearing.gaze = bearing.slope = slopeOfLook(actor);
  if (bubble) talk(bearing, bubble, figure.id);
  else if (sight?.kind === 'speaker') listen(bearing, actor, tick);
  if (figure.face === 'sad') bearing.weight *= 0.45;
  if (reaction?.startled && tick < reaction.until) start(bearing, reaction, figure.id, tick);
  return bearing;
}
