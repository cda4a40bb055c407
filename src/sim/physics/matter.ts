/** matter-js, with the parts of version 0.20 that its published types leave out. */
import Matter from 'matter-js';

export interface MatterBody extends Matter.Body {
  angle: number;
  axes: Matter.Vector[];
}

interface Collision<Body> {
  readonly bodyA: Body;
  readonly depth: number;
  /** Toward `bodyA`. */
  readonly normal: Matter.Vector;
}

interface Modules extends Pick<typeof Matter, 'Axes' | 'Body'> {
  Bounds: typeof Matter.Bounds & { update(bounds: Matter.Bounds, corners: Matter.Vector[]): void };
  Vertices: Pick<typeof Matter.Vertices, 'create' | 'centre' | 'inertia' | 'rotate'> & {
    translate(corners: Matter.Vector[], by: Matter.Vector): Matter.Vector[];
    area(corners: readonly Matter.Vector[], signed?: boolean): number;
    hull(corners: readonly Matter.Vector[]): Matter.Vector[];
    contains(corners: readonly Matter.Vector[], point: Matter.Vector): boolean;
  };
  Collision: { collides<Body>(a: Body, b: Body): Collision<Body> | null };
}

export const matter = Matter as unknown as Modules;
