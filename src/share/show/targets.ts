import { thingShownAt } from '../../camera/aim.ts';
import type { Point } from '../../maths/point.ts';
import { toScreen, toWorld } from '../../maths/view.ts';
import type { Shot } from '../../render/shot.ts';
import { figureIn, propIn } from '../../scene/lookup.ts';
import { PROPS } from '../../scene/props.ts';
import type { Id, Prop } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import { SIZES } from '../../theme/tokens.ts';

export interface Place {
  readonly id: Id;
  readonly at: Point;
}

/** Something that a tap does something to, and where it is on the screen. */
export interface Target extends Place {
  /** Empty for a figure that has none. */
  readonly name: string;
}

/** The frame with all else out of sight, so that a near miss is not lost on the scenery. */
const only = (ids: ReadonlySet<Id>, frame: Frame): Frame => ({
  ...frame,
  figures: frame.figures.map((figure) => ({ ...figure, out: figure.out || !ids.has(figure.id) })),
  props: frame.props.map((prop) => ({ ...prop, hidden: prop.hidden || !ids.has(prop.id) })),
});

export const targetAt = (
  { scene, frame, view }: Shot,
  ids: ReadonlySet<Id>,
  at: Point,
): Id | undefined =>
  thingShownAt(scene, only(ids, frame), toWorld(view, at), SIZES.touch / 2 / view.zoom);

const nameOfProp = (prop?: Prop) => prop && (prop.text || PROPS[prop.kind].label());

/** Where those of the things that are in sight are, in the world. */
export const placesOf = (ids: ReadonlySet<Id>, { figures, props }: Frame): Place[] =>
  [
    ...figures.filter(({ out }) => !out).map(({ id, joints }) => ({ id, at: joints.hip })),
    ...props.filter(({ hidden }) => !hidden).map(({ id, position }) => ({ id, at: position })),
  ].filter(({ id }) => ids.has(id));

export const targetsIn = ({ scene, frame, view }: Shot, ids: ReadonlySet<Id>): Target[] =>
  placesOf(ids, frame).map(({ id, at }) => ({
    id,
    name: figureIn(scene, id)?.name ?? nameOfProp(propIn(scene, id)) ?? '',
    at: toScreen(view, at),
  }));
