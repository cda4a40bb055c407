/** The inside of a boat. Its far side hides the water, and what it carries stays dry. */
import { boxAround, grow, holds as isIn, overlap, type Box } from '../../maths/box.ts';
import { beyond } from '../../maths/clip.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { distanceToPolygon, type Polygon } from '../../maths/polygon.ts';
import { lipsOf } from '../../scene/geometry/holds.ts';
import { propBox, propOutline, propToWorld } from '../../scene/geometry/outlines.ts';
import { bodyOf, PROPS } from '../../scene/props.ts';
import type { Id, Prop } from '../../scene/types.ts';
import type { FigureFrame, PropFrame } from '../../sim/frame.ts';
import type { Drawing, Put } from '../drawing.ts';
import { jointPlacesIn } from '../joint-places.ts';
import { jointArt } from '../joints/door.ts';
import { putRopes } from '../ropes.ts';
import { serialOf } from '../serial.ts';
import { fill, line, polygon, within } from '../shapes.ts';
import { putThings, type WorldView } from '../world.ts';
import { hullsIn, type Hull } from './hulls.ts';

/** px above the water at which a hold's far side begins to show, and at which it is whole. */
const SHOWS = { from: 90, whole: 40 };
const PLANK = 30;

/** px below its lower lip at which a hollow begins to look like a hold. A notch that would spill does not. */
const DEEP = { from: 8, whole: 24 };
/** px from a joint to the edge of its mark. */
const MARK = 32;

const depthOf = (hold: Polygon): number =>
  boxAround(hold).bottom - Math.max(...lipsOf(hold).map(({ y }) => y));

const shareOf = (value: number, { from, whole }: typeof DEEP): number =>
  clamp((value - from) / (whole - from), 0, 1);

const farSideOf = perObject((hold: Polygon): Drawing => {
  const box = grow(boxAround(hold), 3);
  const paint: Drawing['paint'] = (pen) => {
    // It does not climb a mast, which is one lip of the holds on both sides of it.
    const brim = boxAround(hold).bottom - depthOf(hold) - PLANK;
    const shape = polygon(depthOf(hold) > DEEP.whole ? beyond(hold, 'y', brim, 1) : hold);
    fill(pen, shape, '#f0d2a4');
    within(pen, shape, () => {
      for (let y = box.top + PLANK; y < box.bottom; y += PLANK)
        line(pen, `M${box.left} ${y}H${box.right}`, '#dcb783', 2);
    });
    line(pen, shape, '#a9763f', 2.5);
  };
  return { key: `hold ${serialOf(hold)}`, box, paint };
});

const asNow = (prop: Prop, { position, rotation }: PropFrame): Prop => ({
  ...prop,
  position,
  rotation,
});

/** Puts the far side of each of a hull's dry holds, and gives those holds. */
function putFarSides(put: Put, { holds, place, flood }: Hull, pools: readonly Box[]): Polygon[] {
  return holds.flatMap((hold, index) => {
    const corners = hold.map((corner) => propToWorld(place, corner));
    const box = boxAround(corners);
    const near = pools.filter((pool) => overlap(pool, { ...box, bottom: box.bottom + SHOWS.from }));
    const isFilling = index === 0 && flood > 0;
    const isAwash = lipsOf(corners).some((lip) => near.some((pool) => isIn(pool, lip)));
    const gap = Math.min(...near.map(({ top }) => top - box.bottom));
    const alpha = (1 - flood) * shareOf(gap, SHOWS) * shareOf(depthOf(corners), DEEP);
    if (alpha <= 0 || (isAwash && !isFilling)) return [];
    const { position: at, rotation, scale, flip } = place;
    put(farSideOf(hold), { at, rotation, scale, stretchX: flip ? -1 : 1, alpha });
    return flood < 0.5 ? [corners] : [];
  });
}

export function putHolds(put: Put, world: WorldView, pools: readonly Box[]): void {
  const { scene, frame } = world;
  const boats = new Set<Id>();
  const dry = hullsIn(scene, frame).flatMap((hull) => {
    const holds = putFarSides(put, hull, pools);
    if (holds.length > 0) for (const id of hull.ids) boats.add(id);
    return holds.map((corners) => ({ corners, box: boxAround(corners) }));
  });
  if (dry.length === 0) return;
  const isInside = (at: Point, reach = 0) =>
    dry.some(
      ({ corners, box }) => isIn(grow(box, reach), at) && distanceToPolygon(at, corners) <= reach,
    );
  const isCargo = (prop?: Prop, now?: PropFrame) => {
    if (!prop || !now || boats.has(prop.id)) return false;
    if (bodyOf(prop) === 'scenery') return prop.layer !== 'behind' && isInside(now.position);
    const { right, bottom } = propBox(prop);
    if (isInside(now.position, Math.min(right, bottom) * (prop.scale ?? 1))) return true;
    return !PROPS[prop.kind].round && propOutline(asNow(prop, now)).some((at) => isInside(at));
  };
  const isAboard = (figure?: FigureFrame) =>
    !!figure && Object.values(figure.joints).some((joint) => isInside(joint, 4));
  const figures = frame.figures.map(isAboard);
  const carriers = new Set(frame.figures.flatMap(({ id }, at) => (figures[at] ? id : [])));
  const props = frame.props.map(
    (now, at) => isCargo(scene.props[at], now) || carriers.has(now.heldBy ?? 0),
  );
  const only = <Item>(items: readonly Item[], kept: boolean[]) => items.filter((_, at) => kept[at]);
  // Once more, in front of the water this time.
  const aboard = new Set([...boats, ...only(frame.props, props).map(({ id }) => id)]);
  const ropes = scene.ropes?.filter(
    ({ from_id, to_id }) => aboard.has(from_id) || aboard.has(to_id),
  );
  putRopes(put, { ...scene, ropes }, frame, world.audience);
  putThings(put, {
    ...world,
    scene: {
      ...scene,
      props: only(scene.props, props),
      stickmen: only(scene.stickmen, figures),
      ropes: [],
      joints: [],
    },
    frame: { ...frame, props: only(frame.props, props), figures: only(frame.figures, figures) },
  });
  const covered = jointPlacesIn(scene, frame).filter(
    ({ onA, onB }) => isInside(onA, MARK) || isInside(onB, MARK),
  );
  if (covered.length > 0)
    jointArt()?.putAgain(put, world, new Set(covered.map(({ joint }) => joint.id)));
}
