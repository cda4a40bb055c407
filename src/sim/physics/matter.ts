/** matter-js, with the parts of version 0.20 that its published types leave out. */
import Matter from 'matter-js';

export interface MatterBody extends Matter.Body {
  angle: number;
  axes: Matter.Vector[];
}

export interface Collision<Body> {
  readonly bodyA: Body;
  readonly bodyB: Body;
  readonly depth: number;
  /** Toward `bodyA`. */
  readonly normal: Matter.Vector;
}

export interface Pair<Body> {
  readonly collision: Collision<Body>;
  /** The lesser of the two bodies', and the greater. */
  readonly friction: number;
  readonly restitution: number;
}

export interface Pairs<Each> {
  readonly list: Each[];
  /** Those that the last update added. */
  readonly collisionStart: Each[];
}

interface Modules extends Pick<typeof Matter, 'Axes' | 'Body'> {
  Bounds: typeof Matter.Bounds & { update(bounds: Matter.Bounds, corners: Matter.Vector[]): void };
  Vertices: Pick<typeof Matter.Vertices, 'create' | 'centre' | 'inertia' | 'rotate'> & {
    translate(corners: Matter.Vector[], by: Matter.Vector): Matter.Vector[];
    area(corners: readonly Matter.Vector[], signed?: boolean): number;
    hull(corners: readonly Matter.Vector[]): Matter.Vector[];
    contains(corners: readonly Matter.Vector[], point: Matter.Vector): boolean;
  };
  Collision: {
    create<Body>(a: Body, b: Body): Collision<Body>;
    collides<Body>(a: Body, b: Body): Collision<Body> | null;
  };
  Pair: { create<Body>(collision: Collision<Body>, time: number): Pair<Body> };
  Pairs: {
    create<Each>(): Pairs<Each>;
    update<Body>(pairs: Pairs<Pair<Body>>, collisions: Collision<Body>[], time: number): void;
  };
}

export const matter = Matter as unknown as Modules;
