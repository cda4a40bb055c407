/** Asks for a machine, one of its motors, a joint or a rope. */
import { boxesShown, only, thingShownAt } from '../../camera/aim.ts';
import type { Words } from '../../i18n/words.ts';
import { boxAround, cornersOf } from '../../maths/box.ts';
import { between, distanceToSegment, type Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import type { LinkFilter } from '../../scene/fields.ts';
import { nearest } from '../../scene/geometry/hit.ts';
import { carriedBy, farEndOf } from '../../scene/geometry/joint-ends.ts';
import { propBox, tiePoint } from '../../scene/geometry/outlines.ts';
import { propIn } from '../../scene/lookup.ts';
import { PROPS } from '../../scene/props.ts';
import type { Id, Prop, Scene } from '../../scene/types.ts';
import { hasSwitch, motorsByMachine } from '../../scene/works/targets.ts';
import type { Frame } from '../../sim/frame.ts';
import type { EditorParts } from '../parts.ts';
import type { Errand } from '../tool.ts';
import { NO_MACHINE, ringAround } from './pick-thing.ts';

/** One answer, and the props on which a tap means it. */
interface Whole {
  readonly id: Id;
  readonly propIds: readonly Id[];
}

/** px about a joint, so that it can be tapped however near the stage is. */
const HUB = 24;

const sizeOf = (prop: Prop): number => {
  const { right, bottom } = propBox(prop);
  return (right + bottom) * (prop.scale ?? 1);
};

/** A machine with motors goes by the name of its biggest part. */
function wholesIn(scene: Scene, filter: LinkFilter): Whole[] {
  if (filter === 'link') return [];
  const machines = [...motorsByMachine(scene.joints ?? []).keys()].flatMap((ids = []) => {
    const parts = ids
      .flatMap((id) => propIn(scene, id) ?? [])
      .filter(({ kind }) => !hasSwitch(kind));
    const [biggest] = parts.sort((a, b) => sizeOf(b) - sizeOf(a));
    return biggest ? { id: biggest.id, propIds: parts.map(({ id }) => id) } : [];
  });
  const switched = scene.props.filter(({ kind }) =>
    filter === 'reversible' ? PROPS[kind].reversible : hasSwitch(kind),
  );
  return [...machines, ...switched.map(({ id }) => ({ id, propIds: [id] }))];
}

/** The joints and ropes that will do, each with its ends where the frame has them. */
function linksIn(scene: Scene, filter: LinkFilter, frame: Frame) {
  const endOn = (id: Id | undefined, point?: Point): Point[] => {
    const [prop, now] = [propIn(scene, id), frame.props.find((each) => each.id === id)];
    if (prop && now) return [carriedBy(prop, now, point ?? tiePoint(prop))];
    return point ? [point] : [];
  };
  const isAny = filter === 'link';
  const joints = isAny
    ? (scene.joints ?? [])
    : [...motorsByMachine(scene.joints ?? []).values()].flat();
  const lines = [
    ...joints.map((joint) => ({
      id: joint.id,
      ends: [...endOn(joint.a_id, joint.position), ...endOn(joint.b_id, farEndOf(joint))],
    })),
    ...(isAny ? (scene.ropes ?? []) : []).map(({ id, from_id, to_id }) => ({
      id,
      ends: [...endOn(from_id), ...endOn(to_id)],
    })),
  ];
  return lines.flatMap(({ id, ends: [from, to] }) => (from && to ? { id, from, to } : []));
}

/** The answers that are worth a question. A motor alone is a finer choice, for when there is one to make. */
export const machinesOffered = (scene: Scene, filter: LinkFilter): Id[] =>
  (filter === 'link'
    ? [...(scene.joints ?? []), ...(scene.ropes ?? [])]
    : wholesIn(scene, filter)
  ).map(({ id }) => id);

export function pickMachine(
  parts: EditorParts,
  filter: LinkFilter,
  hint: Words,
  chosen: (id: Id) => void,
): Errand {
  const { scene } = parts.document;
  const wholes = wholesIn(scene, filter);
  const links = () => linksIn(scene, filter, parts.frame);
  const wholeAt = (at: Point, reach: number) => {
    const shown = only(new Set(wholes.flatMap(({ propIds }) => propIds)), parts.frame);
    const id = thingShownAt(scene, shown, at, reach);
    return wholes.find(({ propIds }) => propIds.some((each) => each === id))?.id;
  };
  const linkAt = (at: Point, reach: number) =>
    nearest(
      links().map(({ id, from, to }) => ({
        id,
        distance: distanceToSegment(at, from, to),
        area: 0,
      })),
      reach,
    );
  const middles = () => links().map(({ id, from, to }) => ({ id, at: between(from, to, 0.5) }));
  return {
    links: middles,
    hint: wholes.length + links().length > 0 ? hint : NO_MACHINE,
    overlays: () => [
      ...wholes
        .map(({ propIds }) => boxesShown(scene, only(new Set(propIds), parts.frame)))
        .filter((boxes) => boxes.length > 0)
        .map((boxes) => ringAround(boxAround(boxes.flatMap(cornersOf)))),
      ...middles().map(({ at }): Overlay => ({
        kind: 'ring',
        at,
        radius: HUB + 8,
        flat: false,
        tone: 'rule',
      })),
    ],
    tap(at) {
      const reach = 2 * parts.camera.reach;
      const id = linkAt(at, HUB) ?? wholeAt(at, reach) ?? linkAt(at, HUB + reach);
      if (id !== undefined) parts.errands.end(() => chosen(id));
    },
  };
}
