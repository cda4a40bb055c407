import { ORIGIN, type Point } from '../../maths/point.ts';
import { bodyOf, PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import { toWorld } from '../physics/bodies.ts';
import type { Body } from '../physics/body.ts';
import type { Kind } from './kind.ts';

/** A prop as cards have left it. */
export interface Placed extends Prop {
  /** A conveyor runs the other way. */
  readonly isReversed?: boolean;
  /** A card is sliding or swivelling it, and keeps this place up to date. */
  readonly driven?: { readonly meetsTerrain: boolean };
  /** It is of a fixed kind, but is built into a machine. This place is then kept up to date too. */
  readonly isMounted?: boolean;
}

/** Everything about one prop in a run, as plain data. This is how it is while it is hidden. */
export const offStage = (start: Placed, placed: Placed = start) => ({
  /** As it was authored. */
  start,
  /** The prop as it stood when it last came into the world, or left it. */
  placed,
  kind: { parts: [] } as Kind,
  /** One for each part of its kind. */
  bodies: [] as Body[],
  /** The prop's centre, from its first body's. */
  centre: ORIGIN,
  /** Its rotation when its bodies were made. */
  madeAt: placed.rotation ?? 0,
  hidden: true,
  /** It left the world by itself, and can only come back at its start. */
  lost: false,
  /** Ticks since it came into the world. */
  age: 0,
  /** It has a rope on it. */
  tied: false,
  /** Its age when it last threw something off. */
  pressedAt: -Infinity,
  /** Its age when a finger last poked it, which sets off a button or a cannon. */
  pokedAt: -Infinity,
  /** From 0 to 1 for a button's cap, or the px that a belt has gone. */
  travel: 0,
  /** Ticks for which a rider has failed to swing it high. */
  strained: 0,
});
export type PropState = ReturnType<typeof offStage>;

/** The body of a prop that can be knocked about, if it is in the world and not pinned. */
export function looseBodyOf({ placed, bodies: [body] }: PropState): Body | undefined {
  const isLoose = PROPS[placed.kind].body === 'loose' && !placed.driven;
  return body && !body.isStatic && isLoose ? body : undefined;
}

/** The same, or the body by which a card or a machine moves any prop. */
export const movingBodyOf = (prop: PropState): Body | undefined =>
  prop.placed.driven || (prop.placed.isMounted && !prop.placed.pinned)
    ? prop.bodies[0]
    : looseBodyOf(prop);

/** It would fall, but for a pin. */
export const canBePinned = (placed: Placed): boolean =>
  bodyOf(placed) === 'loose' || placed.isMounted === true;

/** Where it is now. */
export function placeOf(prop: PropState): { position: Point; rotation: number } {
  const { position, rotation = 0 } = prop.placed;
  const body = looseBodyOf(prop);
  // Going by the body would round its place differently before it has even moved.
  if (!body || prop.age === 0) return { position, rotation };
  return { position: toWorld(body, prop.centre), rotation: rotation + body.angle };
}
