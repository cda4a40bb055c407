import { only, thingShownAt } from '../camera/aim.ts';
import type { Point } from '../maths/point.ts';
import { toScreen, type View } from '../maths/view.ts';
import { figureIn, propIn } from '../scene/lookup.ts';
import { propName } from '../scene/props.ts';
import type { Id, Prop, Scene } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';
import { SIZES } from '../theme/tokens.ts';

interface Picture {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly view: View;
}

export interface Place {
  readonly id: Id;
  readonly at: Point;
}

/** Something that a tap does something to, and where it is on the screen. */
export interface Target extends Place {
  /** Empty for a figure that has none. */
  readonly name: string;
  /** A rule is about it. */
  readonly isWanted: boolean;
}

/** At a point of the world, with a child's rough aim. */
export const targetAt = (
  { scene, frame, view }: Picture,
  ids: ReadonlySet<Id>,
  at: Point,
): Id | undefined => thingShownAt(scene, only(ids, frame), at, SIZES.touch / 2 / view.zoom);

const nameOfProp = (prop?: Prop) => prop && ((!prop.name && prop.text) || propName(prop));

/** Where those of the things that are in sight are, in the world. */
export const placesOf = (ids: ReadonlySet<Id>, { figures, props }: Frame): Place[] =>
  [
    ...figures.filter(({ out }) => !out).map(({ id, joints }) => ({ id, at: joints.hip })),
    ...props.filter(({ hidden }) => !hidden).map(({ id, position }) => ({ id, at: position })),
  ].filter(({ id }) => ids.has(id));

/** Of things that only answer a poke, more than anyone would step through with a key. */
const MOST_LISTED = 24;

/** Those that rules want come first. */
export const targetsIn = (
  { scene, frame, view }: Picture,
  wanted: ReadonlySet<Id>,
  others: Iterable<Id>,
): Target[] =>
  [
    ...placesOf(wanted, frame),
    ...placesOf(new Set([...others].filter((id) => !wanted.has(id))), frame).slice(0, MOST_LISTED),
  ].map(({ id, at }) => ({
    id,
    isWanted: wanted.has(id),
    name: figureIn(scene, id)?.name ?? nameOfProp(propIn(scene, id)) ?? '',
    at: toScreen(view, at),
  }));
