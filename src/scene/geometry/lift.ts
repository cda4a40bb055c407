import { rotate } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { PROPS } from '../props.ts';
import type { Prop, Scene, Stickman, Terrain } from '../types.ts';
import { figureRise, riseToClear } from './ground.ts';
import { propCorners } from './outlines.ts';

const CIRCLE_CORNERS = 32;

function footprint(prop: Prop): Polygon {
  const { round, size } = PROPS[prop.kind];
  if (!round) return propCorners(prop);
  const bottom = { x: prop.position.x, y: prop.position.y + (size.y / 2) * (prop.scale ?? 1) };
  return Array.from({ length: CIRCLE_CORNERS }, (_, index) =>
    rotate(bottom, (2 * Math.PI * index) / CIRCLE_CORNERS, prop.position),
  );
}

function raised<Thing extends Prop | Stickman>(thing: Thing, rise: number): Thing {
  if (rise === 0) return thing;
  // Rounding keeps the dust of the arithmetic out of the file.
  const y = Math.round((thing.position.y - rise) * 1e6) / 1e6;
  return { ...thing, position: { ...thing.position, y } };
}

const liftFigure = (terrain: readonly Terrain[], figure: Stickman): Stickman =>
  raised(figure, figureRise(terrain, figure.position, figure.scale ?? 1));

/** An area marks a place and has no body, so it may lie in the ground. */
const liftProp = (terrain: readonly Terrain[], prop: Prop): Prop =>
  prop.kind === 'area' ? prop : raised(prop, riseToClear(terrain, footprint(prop)));

/** Lifts to the surface whatever an edit has left inside the terrain. */
export function liftBuried(before: Scene, after: Scene): Scene {
  const oldTerrain = new Set(before.terrain);
  const fresh = after.terrain.filter((piece) => !oldTerrain.has(piece));
  const lifted = <Thing>(
    old: readonly Thing[],
    things: readonly Thing[],
    lift: (terrain: readonly Terrain[], thing: Thing) => Thing,
  ) => {
    const untouched = new Set(old);
    const next = things.map((thing) =>
      untouched.has(thing) && (fresh.length === 0 || lift(fresh, thing) === thing)
        ? thing
        : lift(after.terrain, thing),
    );
    return next.every((thing, index) => thing === things[index]) ? things : next;
  };
  return {
    ...after,
    stickmen: lifted(before.stickmen, after.stickmen, liftFigure),
    props: lifted(before.props, after.props, liftProp),
  };
}
