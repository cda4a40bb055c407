/** Commands that move, turn, flip and resize a choice of things as one group. */
import { unwind } from '../../maths/angle.ts';
import { centreOf, type Box } from '../../maths/box.ts';
import { clamp } from '../../maths/number.ts';
import {
  add,
  between,
  ORIGIN,
  rotate,
  subtract,
  tidied,
  times,
  type Point,
} from '../../maths/point.ts';
import { OPPOSITE } from '../body.ts';
import { boxOfThings } from '../geometry/hit.ts';
import { landAsOne, liftOntoProps, restsOnTerrain, setAfloat } from '../geometry/lift.ts';
import { propBox, terrainBox } from '../geometry/outlines.ts';
import { LIMITS } from '../limits.ts';
import { thingsIn } from '../lookup.ts';
import { refitted, withAxles } from '../machines/fitting.ts';
import { jointsOn, machineOf, withJointsCarried } from '../machines/parts.ts';
import { hasTrait } from '../props.ts';
import { GRID } from '../terrain.ts';
import type { Id, Prop, Scene, Stickman, Terrain } from '../types.ts';
import { changeSome, patched, stageCommand, withoutJointsOn } from './things.ts';

interface Transform {
  figure(figure: Stickman): Stickman;
  prop(prop: Prop): Prop;
  terrain(piece: Terrain): Terrain;
}

/** The id of the one prop among them, if it is joined to others that are not. */
const lonePart = (scene: Scene, [id, another]: readonly Id[]): Id | undefined =>
  id && !another && machineOf(scene, id).length > 1 ? id : undefined;

function withJointsKept(before: Scene, changed: Scene, ids: readonly Id[]): Scene {
  const carried = withJointsCarried(before, changed);
  const id = lonePart(before, ids);
  if (!id) return carried;
  const { scene, parted } = refitted(before, carried, id);
  return withoutJointsOn(scene, parted);
}

/** Where one part is held by the rest, or a whole machine by the background. It turns, flips and grows there. */
function anchorOf(scene: Scene, ids: readonly Id[]): Point | undefined {
  const places = jointsOn(scene, ids)
    .filter(({ kind, b_id }) => kind !== 'spring' && (lonePart(scene, ids) ?? b_id === undefined))
    .map(({ position }) => position);
  return places.length > 0 ? meanOf(places) : undefined;
}

const meanOf = (places: readonly Point[]) => times(places.reduce(add, ORIGIN), 1 / places.length);

/** `land` then finds the group its height, given the scene before as well. */
const transform = (
  name: string,
  ids: readonly Id[],
  within: (box: Box, scene: Scene) => Transform,
  land: (changed: Scene, before: Scene) => Scene = (changed) => landAsOne(changed, ids),
) =>
  stageCommand(name, (scene) => {
    const box = boxOfThings(scene, ids);
    if (!box) return scene;
    const change = within(box, scene);
    const changed = {
      ...scene,
      stickmen: changeSome(scene.stickmen, ids, (figure) => change.figure(figure)),
      props: changeSome(scene.props, ids, (prop) => change.prop(prop)),
      terrain: changeSome(scene.terrain, ids, (piece) => change.terrain(piece)),
    };
    return land(withJointsKept(scene, changed, ids), scene);
  });

const placed = <Thing extends { position: Point }>(thing: Thing, at: Point): Thing => ({
  ...thing,
  position: { ...thing.position, ...tidied(at) },
});

const centredOn = (piece: Terrain, centre: Point) =>
  placed(piece, subtract(centre, times(piece.size, 0.5)));

const middleOf = (piece: Terrain) => centreOf(terrainBox(piece));

function turnedTo<Thing extends Prop | Terrain>(thing: Thing, angle: number): Thing {
  const within = unwind(angle);
  const rotation = Math.abs(within) < 1e-9 ? undefined : within;
  return patched(thing, { rotation } as Partial<Thing>);
}

/** Things that end no more than `drop` above the terrain come down onto it. */
export function moveThings(ids: readonly Id[], by: Point, drop = 0) {
  const move = <Thing extends { position: Point }>(thing: Thing) =>
    placed(thing, add(thing.position, by));
  return transform(
    'move things',
    ids,
    () => ({ figure: move, prop: move, terrain: move }),
    (moved) => {
      const [only, another] = ids;
      const fitted = only && !another ? withAxles(moved, only) : moved;
      return setAfloat(liftOntoProps(landAsOne(fitted, ids, drop), ids), ids, drop);
    },
  );
}

/** The mean of the things' places. Turning does not shift it, so turning back undoes a turn. */
function pivotOf(scene: Scene, ids: readonly Id[]): Point {
  const { stickmen, props, terrain } = thingsIn(scene, ids);
  const places = [
    ...[...stickmen, ...props].map(({ position }) => position),
    ...terrain.map(middleOf),
  ];
  return anchorOf(scene, ids) ?? meanOf(places);
}

/** Figures go round with the group, but stay upright. What stood on the ground still does. */
export function turnThings(ids: readonly Id[], angle: number) {
  const turning = (_: Box, scene: Scene): Transform => {
    const pivot = pivotOf(scene, ids);
    const round = (point: Point) => rotate(point, angle, pivot);
    return {
      figure: (figure) => placed(figure, round(figure.position)),
      prop: (prop) => turnedTo(placed(prop, round(prop.position)), (prop.rotation ?? 0) + angle),
      terrain: (piece) =>
        turnedTo(centredOn(piece, round(middleOf(piece))), (piece.rotation ?? 0) + angle),
    };
  };
  return transform('turn things', ids, turning, (turned, scene) => {
    const box = boxOfThings(scene, ids);
    const isStanding =
      box && thingsIn(scene, ids).terrain.length === 0 && restsOnTerrain(scene, ids);
    // No turn can leave it higher than its own size, and it must not drop off a ledge.
    const drop = isStanding ? (box.right - box.left + box.bottom - box.top) / 2 : 0;
    return landAsOne(turned, ids, drop);
  });
}

export const flipThings = (ids: readonly Id[]) =>
  transform('flip things', ids, (box, scene) => {
    const axis = anchorOf(scene, ids)?.x ?? (ids.length > 1 ? centreOf(box).x : undefined);
    const mirror = ({ x, y }: Point) => ({ x: 2 * (axis ?? x) - x, y });
    const flipped = <Thing extends Prop | Terrain>(thing: Thing) =>
      turnedTo(
        patched(thing, { flip: thing.flip ? undefined : true } as Partial<Thing>),
        -(thing.rotation ?? 0),
      );
    return {
      figure: (figure) => ({
        ...placed(figure, mirror(figure.position)),
        facing: OPPOSITE[figure.facing],
      }),
      prop: (prop) => flipped(placed(prop, mirror(prop.position))),
      terrain: (piece) => flipped(centredOn(piece, mirror(middleOf(piece)))),
    };
  });

/** Stairs have a tread for every 32 px, so there must be an end to their height. */
const LARGEST_SIDE = 32_768;

const boundedSize = ({ x, y }: Point, step: number): Point => ({
  x: clamp(Math.round(x / step) * step, GRID, LARGEST_SIDE),
  y: clamp(Math.round(y / step) * step, GRID, LARGEST_SIDE),
});

/** Joined things stop growing together, when the first of them must, or they would come apart. */
function growthOfJoined(scene: Scene, ids: readonly Id[], factor: number): number {
  const { least, most } = LIMITS.propScale;
  return thingsIn(scene, ids)
    .props.filter(({ id }) => machineOf(scene, id).length > 1)
    .reduce((growth, { scale = 1 }) => clamp(growth, least / scale, most / scale), factor);
}

/** Grows about the middle of the group's base, so what stood on the ground still does. */
export const scaleThings = (ids: readonly Id[], wanted: number) =>
  transform('scale things', ids, (box, scene) => {
    const base = anchorOf(scene, ids) ?? { x: centreOf(box).x, y: box.bottom };
    const factor = growthOfJoined(scene, ids, wanted);
    const breadth = Math.max(box.right - box.left, box.bottom - box.top);
    const landFactor = clamp(
      factor,
      Math.min(1, (2 * GRID) / breadth),
      Math.max(1, LARGEST_SIDE / breadth),
    );
    const scaled = <Thing extends Prop | Stickman>(
      thing: Thing,
      { least, most }: { least: number; most: number },
    ): Thing => {
      const old = thing.scale ?? 1;
      const scale = clamp(Math.round(old * factor * 100) / 100, least, most);
      return { ...placed(thing, between(base, thing.position, scale / old)), scale };
    };
    return {
      figure: (figure) => scaled(figure, LIMITS.figureScale),
      prop: (prop) => scaled(prop, LIMITS.propScale),
      terrain: (piece) => {
        // A landform's slivers must keep their share of it, or it would crack.
        const size = piece.landform
          ? tidied(times(piece.size, landFactor))
          : boundedSize(times(piece.size, factor), 1);
        const middle = between(
          base,
          middleOf(piece),
          piece.landform ? landFactor : size.y / piece.size.y,
        );
        return centredOn({ ...piece, size }, middle);
      },
    };
  });

/** Pulls the top right corner of a piece of terrain or an area; the bottom left stays where it is. */
export function stretchThing(id: Id, pull: Point, step = 1) {
  const stretch = (size: Point, rotation = 0, scale = 1) => {
    const local = times(rotate(pull, -rotation), 1 / scale);
    const stretched = boundedSize({ x: size.x + local.x, y: size.y - local.y }, step);
    const growth = { x: stretched.x - size.x, y: size.y - stretched.y };
    return { size: stretched, shift: rotate(times(growth, scale / 2), rotation) };
  };
  return transform('stretch thing', [id], () => ({
    figure: (figure) => figure,
    prop: (prop) => {
      if (!hasTrait(prop, 'stretches')) return prop;
      const { right, bottom } = propBox(prop);
      const { size, shift } = stretch({ x: 2 * right, y: 2 * bottom }, prop.rotation, prop.scale);
      return placed({ ...prop, size }, add(prop.position, shift));
    },
    terrain: (piece) => {
      const { size, shift } = stretch(piece.size, piece.rotation);
      return centredOn({ ...piece, size }, add(middleOf(piece), shift));
    },
  }));
}
