/** The inside of a drawn boat. Its far side hides the water, and what it carries stays dry. */
import { boxAround, grow, holds as isIn, overlap, type Box } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';
import type { Point } from '../../maths/point.ts';
import { distanceToPolygon, type Polygon } from '../../maths/polygon.ts';
import { holdsOf, lipsOf } from '../../scene/geometry/holds.ts';
import { propBox, propOutline, propToWorld } from '../../scene/geometry/outlines.ts';
import { bodyOf, PROPS } from '../../scene/props.ts';
import type { Prop } from '../../scene/types.ts';
import type { FigureFrame, PropFrame } from '../../sim/frame.ts';
import type { Drawing, Put } from '../drawing.ts';
import { serialOf } from '../serial.ts';
import { fill, line, polygon, within } from '../shapes.ts';
import { putThings, type World } from '../world.ts';

/** px above the water at which a hold's far side begins to show, and at which it is whole. */
const SHOWS = { from: 90, whole: 40 };
const PLANK = 30;

const farSideOf = perObject((hold: Polygon): Drawing => {
  const box = grow(boxAround(hold), 3);
  const paint: Drawing['paint'] = (pen) => {
    const shape = polygon(hold);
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

/** Puts the far side of each of a prop's dry holds, and gives those holds. */
function putFarSides(put: Put, prop: Prop, now: PropFrame, pools: readonly Box[]): Polygon[] {
  if (!prop.outline || now.hidden || bodyOf(prop) !== 'loose') return [];
  return holdsOf(prop.outline).flatMap((hold, index) => {
    const corners = hold.map((corner) => propToWorld(asNow(prop, now), corner));
    const box = boxAround(corners);
    const near = pools.filter((pool) => overlap(pool, { ...box, bottom: box.bottom + SHOWS.from }));
    const isFilling = index === 0 && now.motion > 0;
    const isAwash = lipsOf(corners).some((lip) => near.some((pool) => isIn(pool, lip)));
    const gap = Math.min(...near.map(({ top }) => top - box.bottom));
    const alpha = (1 - now.motion) * clamp((SHOWS.from - gap) / (SHOWS.from - SHOWS.whole), 0, 1);
    if (alpha <= 0 || (isAwash && !isFilling)) return [];
    const { position: at, rotation } = now;
    put(farSideOf(hold), { at, rotation, scale: prop.scale, stretchX: prop.flip ? -1 : 1, alpha });
    return now.motion < 0.5 ? [corners] : [];
  });
}

export function putHolds(put: Put, world: World, pools: readonly Box[]): void {
  const { scene, frame } = world;
  const boats = new Set<Prop>();
  const dry = scene.props.flatMap((prop, index) => {
    const now = frame.props[index];
    const holds = now ? putFarSides(put, prop, now, pools) : [];
    if (holds.length > 0) boats.add(prop);
    return holds.map((corners) => ({ corners, box: boxAround(corners) }));
  });
  if (dry.length === 0) return;
  const isInside = (at: Point, reach = 0) =>
    dry.some(
      ({ corners, box }) => isIn(grow(box, reach), at) && distanceToPolygon(at, corners) <= reach,
    );
  const isCargo = (prop?: Prop, now?: PropFrame) => {
    if (!prop || !now || boats.has(prop) || bodyOf(prop) === 'scenery') return false;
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
}
