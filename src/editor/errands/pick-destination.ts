/** Asks where a thing should slide, or point, and shows it there. */
import type { Words } from '../../i18n/words.ts';
import { add, distance, rotate, subtract, type Point } from '../../maths/point.ts';
import type { Overlay, Tone } from '../../render/shot.ts';
import type { Action } from '../../scene/actions/registry.ts';
import { landAsOne } from '../../scene/geometry/lift.ts';
import { propToWorld } from '../../scene/geometry/outlines.ts';
import { propIn } from '../../scene/lookup.ts';
import type { Prop, Scene } from '../../scene/types.ts';
import { pivotOf, turnedAbout, turnToward } from '../../scene/works/swivel.ts';
import { signal } from '../../state/signals.ts';
import { ghostOf } from '../ghosts.ts';
import type { EditorParts } from '../parts.ts';
import type { Errand } from '../tool.ts';

type Way = 'slide' | 'swivel';

/** px from where it began within which a tap means just there. */
const HOME = 56;
/** A way that is off level or upright by less than this slope was meant to be so. */
const ASKEW = 0.25;
/** Radians between the ways that it can be told to point. */
const NOTCH = Math.PI / 12;

function slidPlace(scene: Scene, prop: Prop, tap: Point): Point {
  const { position: home } = prop;
  if (distance(tap, home) < HOME) return home;
  const { x, y } = subtract(tap, home);
  const position = {
    x: Math.abs(x) < ASKEW * Math.abs(y) ? home.x : Math.round(tap.x),
    y: Math.abs(y) < Math.min(HOME, ASKEW * Math.abs(x)) ? home.y : Math.round(tap.y),
  };
  const alone = { ...scene, stickmen: [], props: [{ ...prop, position }] };
  return landAsOne(alone, [prop.id]).props[0]?.position ?? position;
}

function pointedPlace(scene: Scene, prop: Prop, tap: Point): Point {
  const pivot = propToWorld(prop, pivotOf(prop, scene.joints));
  const angle = Math.round(Math.atan2(tap.y - pivot.y, tap.x - pivot.x) / NOTCH) * NOTCH;
  const { x, y } = add(pivot, rotate({ x: Math.max(HOME, distance(tap, pivot)), y: 0 }, angle));
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** An arrow, and a ghost of the thing as it will end up if it starts from where it was put. */
function destinationOverlays(
  scene: Scene,
  prop: Prop,
  way: Way,
  target: Point,
  tone: Tone,
): Overlay[] {
  const pivot = pivotOf(prop, scene.joints);
  const [from, there] =
    way === 'slide'
      ? [prop.position, { ...prop, position: target }]
      : [propToWorld(prop, pivot), turnedAbout(prop, pivot, turnToward(prop, pivot, target))];
  return [
    ghostOf(
      { ...scene, joints: undefined },
      { props: [{ ...there, pinned: false, hidden: false }] },
    ),
    { kind: 'path', points: [from, target], tone, dashed: true, arrow: true },
  ];
}

/** One that is still being made may have no thing or place yet. */
export const destinationsOf = (scene: Scene, actions: readonly Action[]): Overlay[] =>
  actions.flatMap((action) => {
    if (action.type !== 'slide' && action.type !== 'swivel') return [];
    const prop = Object.hasOwn(action, 'target') && propIn(scene, action.prop_id);
    return prop ? destinationOverlays(scene, prop, action.type, action.target, 'direct') : [];
  });

export function pickDestination(
  parts: EditorParts,
  prop: Prop,
  way: Way,
  hint: Words,
  chosen: (place: Point) => void,
): Errand {
  const { scene } = parts.document;
  const hovered = signal<Point | undefined>(undefined);
  const placeAt = (tap: Point) => (way === 'slide' ? slidPlace : pointedPlace)(scene, prop, tap);
  return {
    hint,
    hover(at) {
      hovered.value = at && placeAt(at);
    },
    tap: (at) => parts.errands.end(() => chosen(placeAt(at))),
    overlays: () => [
      { kind: 'ring', at: prop.position, radius: HOME, flat: false, tone: 'rule' },
      ...(hovered.value ? destinationOverlays(scene, prop, way, hovered.value, 'good') : []),
    ],
  };
}
