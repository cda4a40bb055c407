/** Whatever in a picture could be a boat: a hollow drawing, or things that are glued round a hollow. */
import { perObject, remembered } from '../../maths/memory.ts';
import { rotate, subtract } from '../../maths/point.ts';
import type { Polygon } from '../../maths/polygon.ts';
import { upTo } from '../../maths/scatter.ts';
import { holdsAmong, holdsOf } from '../../scene/geometry/holds.ts';
import { propBox, propOutline, propToWorld } from '../../scene/geometry/outlines.ts';
import { connectedBy } from '../../scene/joints.ts';
import { withNailsAsGlue } from '../../scene/nailing.ts';
import { bodyOf, PROPS } from '../../scene/props.ts';
import type { Id, Joint, Prop, Scene } from '../../scene/types.ts';
import type { Frame, PropFrame } from '../../sim/frame.ts';
import { indexesOf } from '../joint-places.ts';

export interface Hull {
  readonly ids: readonly Id[];
  /** The largest first, as `place` would take them into the world. */
  readonly holds: readonly Polygon[];
  readonly place: Prop;
  /** The share of its largest hold that is full. */
  readonly flood: number;
}

const MOST_REMEMBERED = 64;
/** By the shape of the whole, so that one which is dragged keeps its holds and their drawings. */
const known = new Map<string, readonly Polygon[]>();

function shapeOf(prop: Prop): Polygon {
  if (!PROPS[prop.kind].round) return propOutline(prop);
  const rim = { x: propBox(prop).right, y: 0 };
  return upTo(24).map((step) => propToWorld(prop, rotate(rim, (step * Math.PI) / 12)));
}

/** About the first prop's centre, as they were placed. */
function holdsOfGlued(first: Prop, props: readonly Prop[]): readonly Polygon[] {
  const shapes = props.map((prop) => shapeOf(prop).map((at) => subtract(at, first.position)));
  const key = shapes.flatMap((shape) => shape.map(({ x, y }) => [x, y].map(Math.round))).join();
  if (known.size > MOST_REMEMBERED) known.clear();
  return remembered(known, key, () => holdsAmong(shapes));
}

const isLoose = (prop: Prop): boolean => bodyOf(prop) === 'loose' && !prop.pinned;

/** The loose wholes that some joints make, of those that have a hold. */
function gluedBy({ props }: Scene, joints: readonly Joint[]) {
  const find = (id = 0) => props[indexesOf(props).get(id) ?? -1];
  const endsOf = ({ a_id, b_id }: Joint) =>
    [a_id, b_id].map(find).map((prop) => (prop && isLoose(prop) ? prop.id : 0));
  const glues = withNailsAsGlue(joints, endsOf).filter(({ kind }) => kind === 'glue');
  const wholes = connectedBy(glues.map(endsOf).map(([a_id = 0, b_id = 0]) => ({ a_id, b_id })));
  return [...new Set(wholes.values())].flatMap((ids) => {
    const parts = ids.flatMap((id) => find(id) ?? []);
    const [first] = parts;
    const holds = first && !ids.includes(0) ? holdsOfGlued(first, parts) : [];
    return first && holds.length > 0 ? { ids, first, holds } : [];
  });
}

/** By the joints that no longer hold. */
const gluedIn = perObject<Scene, Map<string, ReturnType<typeof gluedBy>>>(() => new Map());

export function hullsIn(scene: Scene, frame: Frame): Hull[] {
  const { props, joints = [] } = scene;
  const nowOf = (id = 0): PropFrame | undefined => frame.props[indexesOf(props).get(id) ?? -1];
  const cut = new Set(frame.cut);
  const isUndone = ({ id, a_id, b_id }: Joint) =>
    cut.has(id) || nowOf(a_id)?.hidden === true || nowOf(b_id)?.hidden === true;
  const undone = joints.filter(isUndone).map(({ id }) => id);
  const holding = () => joints.filter((joint) => !isUndone(joint));
  const glued = remembered(gluedIn(scene), undone.join(), () => gluedBy(scene, holding()));
  const wholes = glued.flatMap(({ ids, first, holds }): Hull[] => {
    const now = nowOf(first.id);
    if (!now) return [];
    const rotation = now.rotation - (first.rotation ?? 0);
    const place = { ...first, position: now.position, rotation, scale: 1, flip: false };
    // A cart's or a fan's motion is that of its wheels or blades.
    const plain = ids.find(
      (id) => PROPS[props[indexesOf(props).get(id) ?? -1]?.kind ?? 'cart'].plain,
    );
    return [{ ids, holds, place, flood: nowOf(plain)?.motion ?? 0 }];
  });
  const taken = new Set(wholes.flatMap(({ ids }) => ids));
  const drawn = props.flatMap((prop, index): Hull[] => {
    const now = frame.props[index];
    if (!prop.outline || !now || now.hidden || bodyOf(prop) !== 'loose' || taken.has(prop.id))
      return [];
    const place = { ...prop, position: now.position, rotation: now.rotation };
    return [{ ids: [prop.id], holds: holdsOf(prop.outline), place, flood: now.motion }];
  });
  return [...wholes, ...drawn];
}
