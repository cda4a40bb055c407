/** matter-js, with the parts of version 0.20 that its published types leave out. */
import Matter from 'matter-js';
import type { Material } from '../../scene/terrain.ts';
import type { Id } from '../../scene/types.ts';

export type Vector = Matter.Vector;

export interface Vertex extends Vector {
  readonly index: number;
}

/** Our own notes on a body. */
export interface Tag {
  readonly kind: 'terrain' | 'prop' | 'figure' | 'ragdoll';
  /** The prop or figure that it belongs to; 0 for terrain. Bodies of one thing never meet. */
  readonly id: Id;
  readonly material?: Material;
  /** As a share of the world's. Negative floats. */
  gravity: number;
  /** Walkers cannot push it. */
  heavy: boolean;
  sleeps: boolean;
  /** Things that it only touches: they pass through each other. */
  passes: Id[];
  /** The figure that carries it. Clearing this takes it out of that figure's hands. */
  heldBy?: Id;
  /** Ticks for which it has been still. */
  still: number;
  /** px from its centre to its farthest corner. */
  radius: number;
  /** px in each substep, for a fixed body that is moved by hand. */
  glide?: Vector;
  /** What the joint or friction solver has yet to apply, and the cosine and sine of the angle that gives. */
  readonly nudge: { x: number; y: number; angle: number; cos: number; sin: number };
  /** The pushes to left and right that are most nearly level, while pinches are looked for. */
  readonly shoves: { least: number; most: number };
}

export interface Bounds extends Matter.Bounds {
  /** px by which they reach past the vertices. */
  margin?: number;
}

export interface Body extends Matter.Body {
  bounds: Bounds;
  tag: Tag;
  parts: Body[];
  parent: Body;
  positionPrev: Vector;
  positionImpulse: Vector;
  velocity: Vector;
  anglePrev: number;
  deltaTime: number;
  totalContacts: number;
  /** A tally for `withoutSeams`, which leaves it at 0. */
  terrainContacts: number;
  area: number;
}

/** Our friction at one point of contact, with all that stays the same through a substep. */
export interface Grip {
  readonly contact: Contact;
  readonly a: Body;
  readonly b: Body;
  readonly way: Vector;
  leverA: number;
  leverB: number;
  /** The slip that a unit of friction takes away. */
  give: number;
  roughness: number;
  blow: number;
  held: number;
}

export interface Contact {
  vertex: Vector;
  normalImpulse: number;
  tangentImpulse: number;
  grip?: Grip;
}

export interface Collision {
  pair: Pair | null;
  collided: boolean;
  bodyA: Body;
  bodyB: Body;
  parentA: Body;
  parentB: Body;
  depth: number;
  /** Out of B, toward A. */
  normal: Vector;
  tangent: Vector;
  penetration: Vector;
  supports: Vector[];
  supportCount: number;
}

export interface Pair {
  collision: Collision;
  contacts: [Contact, Contact];
  contactCount: number;
  isSensor: boolean;
  inverseMass: number;
  friction: number;
  restitution: number;
}

export interface Pairs {
  table: Record<number, Pair | undefined>;
  list: Pair[];
  collisionStart: Pair[];
}

interface Modules {
  Body: Pick<typeof Matter.Body, 'setMass' | 'setInertia' | 'setAngle' | 'updateVelocities'> & {
    setPosition(body: Body, position: Vector, updateVelocity?: boolean): void;
    update(body: Body, milliseconds: number): void;
  };
  Vector: { sub(a: Vector, b: Vector): Vector };
  Vertices: Pick<typeof Matter.Vertices, 'centre' | 'inertia'> & {
    area(vertices: Vector[]): number;
    hull(vertices: readonly Vector[]): Vector[];
    translate(vertices: Vector[], by: Vector, times?: number): void;
  };
  Axes: typeof Matter.Axes;
  Bounds: { update(bounds: Bounds, vertices: Vector[], velocity?: Vector): void };
  Contact: { create(vertex: Vector): Contact };
  Collision: {
    create(a: Body, b: Body): Collision;
    collides(a: Body, b: Body, pairs?: Pairs): Collision | null;
  };
  Pair: { id(a: Body, b: Body): number; create(collision: Collision, time: number): Pair };
  Pairs: { create(): Pairs; update(pairs: Pairs, collisions: Collision[], time: number): void };
  Resolver: {
    preSolvePosition(pairs: Pair[]): void;
    solvePosition(pairs: Pair[], milliseconds: number): void;
    postSolvePosition(bodies: Body[]): void;
    preSolveVelocity(pairs: Pair[]): void;
    solveVelocity(pairs: Pair[], milliseconds: number): void;
  };
}

export const matter = Matter as unknown as Modules;

// matter spells a pair's id as a new string each time that it looks one up.
matter.Pair.id = ({ id: a }, { id: b }) => (a < b ? b * b + a : a * a + b);
