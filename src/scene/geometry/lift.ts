/** Keeps figures, props and flags out of the terrain. */
import { boxAround, type Box } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { rotate } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { thingsIn } from '../lookup.ts';
import { isInstrument } from '../measuring/instruments.ts';
import { machineOf, partIn, withJointsCarried, withWholeMachines } from '../machines/parts.ts';
import { bodyOf, hasTrait, PROPS } from '../props.ts';
import { skeletonOf } from '../skeleton/skeleton.ts';
import { GRID } from '../terrain.ts';
import type { Id, Prop, Scene, Stickman, Terrain } from '../types.ts';
import { riseAfloat } from './afloat.ts';
import { barredRises, dropToRest, riseToClear, type Barred } from './barred.ts';
import { withFlagsRaised } from './flags.ts';
import { polygonsAcross } from './ground.ts';
import { figureBox, propOutline, propToWorld } from './outlines.ts';

type Actor = Prop | Stickman;

const CIRCLE_CORNERS = 32;
/** px. Things this near are resting on one another. */
const RESTING_GAP = 1;
/** px. A thing no deeper than this in a prop was meant to be on top of it. */
const SUNK_IN_PROP = 32;

/** A figure meets the ground only between its feet, so it stands on slopes and beside walls. */
export const footprint = perObject((actor: Actor): Polygon => {
  const { position, scale = 1 } = actor;
  if (!('kind' in actor))
    return [{ x: position.x, y: position.y - skeletonOf(actor).height * scale }, position];
  const { round, size } = PROPS[actor.kind];
  if (!round) return propOutline(actor);
  const bottom = { x: position.x, y: position.y + (size.y / 2) * scale };
  return Array.from({ length: CIRCLE_CORNERS }, (_, index) =>
    rotate(bottom, (2 * Math.PI * index) / CIRCLE_CORNERS, position),
  );
});

/** An area or an instrument marks a place and has no body, so it may lie in the ground. */
const hasBody = (actor: Actor) =>
  !('kind' in actor) || !(hasTrait(actor, 'unseen') || isInstrument(actor));

const isSolid = (actor: Actor) => !('kind' in actor) || bodyOf(actor) !== 'scenery';

function barredBy(terrain: readonly Terrain[], actor: Actor): Barred[] {
  if (!hasBody(actor)) return [];
  const shape = footprint(actor);
  const { left, right } = boxAround(shape);
  return barredRises(shape, polygonsAcross(terrain, left, right));
}

/** What is joined rises and falls as one. */
function actorsAmong(scene: Scene, ids: readonly Id[]): Actor[] {
  const { stickmen, props } = thingsIn(scene, withWholeMachines(scene, ids));
  return [...stickmen, ...props];
}

function withRises(scene: Scene, rises: ReadonlyMap<Actor, number>): Scene {
  const raised = <Thing extends Actor>(things: readonly Thing[]) => {
    if (!things.some((thing) => rises.get(thing))) return things;
    return things.map((thing) => {
      const rise = rises.get(thing);
      if (!rise) return thing;
      // Rounding keeps the dust of the arithmetic out of the file.
      const y = Math.round((thing.position.y - rise) * 1e6) / 1e6;
      return { ...thing, position: { ...thing.position, y } };
    });
  };
  const moved = { ...scene, stickmen: raised(scene.stickmen), props: raised(scene.props) };
  return withJointsCarried(scene, moved);
}

/** px that some things would fall before one of them met the terrain. */
export const dropOntoTerrain = (scene: Scene, ids: readonly Id[]): number =>
  dropToRest(actorsAmong(scene, ids).flatMap((actor) => barredBy(scene.terrain, actor)));

export const restsOnTerrain = (scene: Scene, ids: readonly Id[]): boolean =>
  dropOntoTerrain(scene, ids) <= RESTING_GAP;

/** How far some things can sink before they meet a solid prop. */
function dropOntoProps({ props }: Scene, actors: readonly Actor[]): number {
  const own = new Set(actors);
  const solid = props.filter((prop) => !own.has(prop) && isSolid(prop));
  const outlines = solid.map(footprint);
  const barred = actors.flatMap((actor) => barredRises(footprint(actor), outlines));
  return Math.max(0, dropToRest(barred, SUNK_IN_PROP));
}

/**
 * Lifts some things out of the terrain, all by the same height, so that a tower stays a tower. If
 * they are no more than `drop` above it, they come down to rest.
 */
export function landAsOne(scene: Scene, ids: readonly Id[], drop = 0): Scene {
  const actors = actorsAmong(scene, ids);
  const barred = actors.flatMap((actor) => barredBy(scene.terrain, actor));
  const gap = dropToRest(barred);
  let rise = riseToClear(barred);
  if (rise === 0 && gap > 0 && gap <= drop) rise = -Math.min(gap, dropOntoProps(scene, actors));
  return withRises(scene, new Map(actors.map((actor) => [actor, rise])));
}

const boxOf = (actor: Actor): Box =>
  'kind' in actor ? boxAround(footprint(actor)) : figureBox(actor);

/** From the bottom up, a rising prop takes along what is on it or in it, and what it meets on its way. */
function carryStacks(
  terrain: readonly Terrain[],
  actors: readonly Actor[],
  rises: Map<Actor, number>,
): void {
  const rising: { box: Box; rise: number }[] = [];
  const boxed = actors.filter(isSolid).map((actor) => ({ actor, box: boxOf(actor) }));
  for (const { actor, box } of boxed.sort((a, b) => b.box.bottom - a.box.bottom)) {
    const own = rises.get(actor) ?? 0;
    let rise = own;
    for (const { box: below, rise: lift } of rising) {
      const isOver = below.left < box.right && box.left < below.right;
      if (isOver && box.bottom < below.bottom - RESTING_GAP)
        rise = Math.max(rise, lift - Math.max(0, below.top - box.bottom));
    }
    if (rise > own) rises.set(actor, (rise = riseToClear(barredBy(terrain, actor), rise)));
    if (rise > 0 && 'kind' in actor) rising.push({ box, rise });
  }
}

/** How far a loose thing whose middle is at about the top of a table or a seat must rise to stand on it. */
function riseOntoFurniture({ props }: Scene, actor: Actor): number {
  if (!('kind' in actor) || bodyOf(actor) !== 'loose') return 0;
  const { x, y } = actor.position;
  const rises = props.map((prop) => {
    const { furniture, seat } = PROPS[prop.kind];
    if (!furniture || prop.scenery || prop.rotation) return 0;
    const box = boxOf(prop);
    const top = seat ? propToWorld(prop, seat).y : box.top;
    return box.left < x && x < box.right && y < top + SUNK_IN_PROP ? boxOf(actor).bottom - top : 0;
  });
  return Math.max(0, ...rises);
}

/** Things that the grid has left a little way into a loose prop were meant to be on top of it. */
export function liftOntoProps(scene: Scene, ids: readonly Id[]): Scene {
  const actors = actorsAmong(scene, ids);
  const [lone] = actors;
  const laid = lone && actors.length === 1 ? riseOntoFurniture(scene, lone) : 0;
  if (lone && laid > 0) return withRises(scene, new Map([[lone, laid]]));
  const own = new Set(actors);
  // Feet that are off the ground have nothing else to stand on, and a rider never stands on a wheel.
  const isBoarding = actors.every((actor) => !('kind' in actor)) && !restsOnTerrain(scene, ids);
  const bears = (prop: Prop) =>
    isBoarding ? isSolid(prop) && !hasTrait(prop, 'wheel') : bodyOf(prop) === 'loose';
  const outlines = scene.props.filter((prop) => !own.has(prop) && bears(prop)).map(footprint);
  const rise = riseToClear(
    actors
      .filter(isSolid)
      .flatMap((actor) => [
        ...barredRises(footprint(actor), outlines),
        ...barredBy(scene.terrain, actor),
      ]),
  );
  const deepest = isBoarding ? SUNK_IN_PROP : GRID / 2;
  return rise > deepest ? scene : withRises(scene, new Map(actors.map((actor) => [actor, rise])));
}

/** Each machine rises as far as any of its parts must, and further if that would bury another. */
function carryMachines(scene: Scene, rises: Map<Actor, number>): void {
  const machines = new Set([...rises.keys()].map(({ id }) => machineOf(scene, id)));
  for (const ids of machines) {
    if (ids.length === 1) continue;
    const parts = ids.flatMap((id) => partIn(scene, id) ?? []);
    const least = parts.reduce((most, part) => Math.max(most, rises.get(part) ?? 0), 0);
    const rise = riseToClear(
      parts.flatMap((part) => barredBy(scene.terrain, part)),
      least,
    );
    for (const part of parts) rises.set(part, rise);
  }
}

/** Puts a boat on its waterline, with all that came with it, a lone figure or thing on a deck, or a swimmer at the surface. */
export function setAfloat(scene: Scene, ids: readonly Id[], drop: number): Scene {
  const actors = actorsAmong(scene, ids);
  const boat = actors.find((actor) => 'kind' in actor && PROPS[actor.kind].deck);
  const lead = actors.length === 1 ? actors[0] : boat;
  const rise =
    lead && thingsIn(scene, ids).terrain.length === 0 ? riseAfloat(scene, lead, drop) : 0;
  return withRises(scene, new Map(actors.map((actor) => [actor, rise])));
}

/** Lifts to the surface whatever an edit has left inside the terrain. */
export function liftBuried(before: Scene, after: Scene): Scene {
  const oldTerrain = new Set(before.terrain);
  const fresh = after.terrain.filter((piece) => !oldTerrain.has(piece));
  const untouched = new Set<Actor>([...before.stickmen, ...before.props]);
  const actors = [...after.stickmen, ...after.props];
  const rises = new Map<Actor, number>();
  for (const actor of actors) {
    const isSafe = untouched.has(actor) && !(fresh.length && riseToClear(barredBy(fresh, actor)));
    const rise = isSafe ? 0 : riseToClear(barredBy(after.terrain, actor));
    if (rise > 0) rises.set(actor, rise);
  }
  carryMachines(after, rises);
  if (fresh.length === 0) return withRises(after, rises);
  if (rises.size > 0) carryStacks(after.terrain, actors, rises);
  carryMachines(after, rises);
  return withFlagsRaised(withRises(after, rises), fresh);
}
