/** A finger takes a figure from its cards: it dangles, flies, gets up, fetches what it lost, and goes on. */
import type { Id } from '../../scene/types.ts';
import type { Expression } from '../frame.ts';
import { keepMessages } from '../runner/messages.ts';
import { RAGDOLL, ticksIn } from '../tuning.ts';
import { actFor } from './acts/acts.ts';
import { pickUp } from './acts/handling.ts';
import type { CastWorld } from './cast.ts';
import { flop, recover } from './changes.ts';
import type { Detour, Playing } from './doings.ts';
import { letGo } from './load.ts';
import { restingFor, velocityOfRagdoll, type RagdollState } from './ragdoll/ragdoll.ts';
import { relax, struggle } from './ragdoll/struggle.ts';
import type { FigureState } from './state.ts';
import type { Task } from './task.ts';
import { endTask, upsetTask } from './upright.ts';

/** Ticks: of the first fright, and of each bout of kicking with the sulk that follows it. */
const [FRIGHT, BOUT, SULK] = [22, 66, 26];
/** Ticks for which it lies still before it gets up. */
const DAZED = 24;
/** px/s from which a flight is fun. */
const WHEE = 700;

const errandFor = (prop_id: Id): Task<'pick_up'> => ({
  action: { id: 0, type: 'pick_up', prop_id },
  phase: 0,
  tick: 0,
});

/** Its card will begin again from wherever it then stands, unless the deed is done. */
function setTaskAside(figure: FigureState): void {
  const { task, locomotion } = figure;
  if (!task) return;
  const isDone = task.tick >= (actFor(task.action.type).phases[task.phase]?.doneAt ?? Infinity);
  if (task.duet && isDone) return endTask(figure, 'finished');
  const isLeap = task.action.type === 'jump' || task.action.type === 'flip';
  if (isLeap && locomotion.flight) task.phase = 0;
  task.upsets = 0;
  upsetTask(figure);
}

export function beginDetour(figure: FigureState, world: CastWorld): Detour {
  const { held: pose, gesture, load, locomotion, ragdoll } = figure;
  const from = locomotion.position;
  const fresh: Detour = { pose, gesture, from, getsUp: !ragdoll, phase: 'down', age: 0 };
  const detour = (figure.detour ??= fresh);
  const lost = load?.body.tag.id ?? detour.errand?.action.prop_id;
  detour.errand = lost === undefined ? undefined : errandFor(lost);
  setTaskAside(figure);
  keepMessages(world.messages);
  return detour;
}

/** A finger has hold of it, and it goes limp. */
export function seize(figure: FigureState, world: CastWorld): void {
  if (figure.detour?.phase === 'held') return;
  Object.assign(beginDetour(figure, world), { phase: 'held', age: 0 });
  figure.poked = undefined;
  flop(figure, world);
}

/** It is knocked off what a finger carries it on. */
export function unseat(figure: FigureState, world: CastWorld): void {
  beginDetour(figure, world);
  flop(figure, world);
}

/** The last finger has let go. */
export function unhand({ id, detour, ragdoll }: FigureState, world: CastWorld): void {
  if (!detour) return;
  const { x, y } = ragdoll ? velocityOfRagdoll(ragdoll) : { x: 0, y: 0 };
  const isFlung = ragdoll !== undefined && x * x + y * y > WHEE * WHEE;
  Object.assign(detour, { phase: isFlung ? 'flung' : 'down', age: 0 });
  if (isFlung) exclaim(id, ragdoll, 'whee', world);
  else if (ragdoll) relax(ragdoll);
}

/** A finger takes what it carries. It wants that back, unless it is asleep. */
export function rob(figure: FigureState, world: CastWorld): void {
  const { id, sleep, locomotion } = figure;
  if (!sleep) {
    beginDetour(figure, world);
    world.cue({ type: 'complain', id, at: locomotion.joints.head, size: locomotion.scale });
  }
  letGo(figure, world.physics);
}

function exclaim(
  id: Id,
  { parts, scale }: RagdollState,
  type: 'yelp' | 'complain' | 'whee',
  world: CastWorld,
): void {
  world.cue({ type, id, at: { ...parts.head.position }, size: scale });
}

const isKicking = (age: number): boolean => age >= FRIGHT && (age - FRIGHT) % (BOUT + SULK) < BOUT;

export function faceOfDetour({ detour, ragdoll, gettingUp }: FigureState): Expression | undefined {
  if (!detour || gettingUp) return undefined;
  const { phase, age, errand } = detour;
  if (phase === 'flung') return 'laughing';
  if (phase === 'down') return errand && !ragdoll ? 'cross' : undefined;
  return age < FRIGHT ? 'surprised' : isKicking(age) ? 'effort' : 'cross';
}

/** A tick of a limp figure that is on a detour. */
export function dangle(figure: FigureState, ragdoll: RagdollState, world: CastWorld): void {
  const { id, detour } = figure;
  if (!detour) return;
  const age = detour.age++;
  if (detour.phase === 'held') {
    // Time in a hand is not time spent lying there.
    ragdoll.calm.ticks = 0;
    ragdoll.age = Math.min(ragdoll.age, ticksIn(1.1));
    if (age === 0) exclaim(id, ragdoll, 'yelp', world);
    else if ((age - FRIGHT) % (BOUT + SULK) === 0) exclaim(id, ragdoll, 'complain', world);
    if (age < FRIGHT || isKicking(age)) struggle(ragdoll, age);
    else relax(ragdoll);
  } else if (detour.phase === 'flung') {
    if (ragdoll.airborne > 0 || age < 6) return struggle(ragdoll, age);
    detour.phase = 'down';
    relax(ragdoll);
  } else if (!detour.getsUp) {
    if (restingFor(ragdoll) >= 0) figure.detour = undefined;
  } else if (ragdoll.calm.ticks >= DAZED || restingFor(ragdoll) >= 0) recover(figure, world);
  // A fan can keep it in the air for ever, and its cards must still come to an end.
  if (restingFor(ragdoll) > ticksIn(RAGDOLL.longest) && ragdoll.age > ticksIn(2 * RAGDOLL.longest))
    figure.detour = undefined;
}

const isReeling = ({ locomotion }: FigureState): boolean =>
  locomotion.stagger !== undefined || locomotion.landing?.hard === true;

/** What a figure that is on its feet does in place of its card, if anything. */
export function directErrand(figure: FigureState, world: CastWorld): Playing | undefined {
  const errand = figure.detour?.errand;
  if (!errand) return undefined;
  if (isReeling(figure)) return {};
  errand.tick++;
  return pickUp.phases[errand.phase]?.direct?.(errand, figure, world) ?? {};
}

/** After it has moved. With no errand left, it is back at its cards. */
export function reviewErrand(figure: FigureState, world: CastWorld): void {
  const { detour } = figure;
  if (!detour || isReeling(figure)) return;
  const { errand, pose, gesture } = detour;
  const status = errand && pickUp.phases[errand.phase]?.review(errand, figure, world);
  if (status === 'running') return;
  if (errand && status === 'next' && ++errand.phase < pickUp.phases.length)
    return void (errand.tick = 0);
  figure.detour = undefined;
  figure.held ??= pose;
  figure.gesture ??= gesture;
}
