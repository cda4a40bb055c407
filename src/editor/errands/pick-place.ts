import type { Words } from '../../i18n/words.ts';
import type { Point } from '../../maths/point.ts';
import type { Overlay } from '../../render/shot.ts';
import { canStandAt, surfaceFor } from '../../scene/geometry/ground.ts';
import { waterFor } from '../../scene/geometry/pools.ts';
import { skeletonOf } from '../../scene/skeleton/skeleton.ts';
import type { Scene, Stickman } from '../../scene/types.ts';
import { draughtOf } from '../../sim/rig/water/depth.ts';
import { signal } from '../../state/signals.ts';
import { routeThrough } from '../waypoints.ts';
import { ghostOf } from '../ghosts.ts';
import type { EditorParts } from '../parts.ts';
import type { Errand } from '../tool.ts';

export interface Place {
  readonly at: Point;
  readonly allowed: boolean;
}

export interface PlaceQuestion {
  readonly hint: Words;
  /** The figure that is to stand there. Without one, any point will do. */
  readonly figure?: Stickman;
  /** Where the line to the place starts. */
  readonly from?: Point;
  chosen(place: Point): void;
  cancelled?(): void;
}

/** The surface, if a figure would be out of its depth at a place, and the px by which it floats under that. */
function swimmingAt(terrain: Scene['terrain'], figure: Stickman, place: Point) {
  const water = waterFor(terrain, place);
  const draught = draughtOf({ skeleton: skeletonOf(figure), scale: figure.scale ?? 1 });
  return water && water.depth > draught ? { at: { x: water.x, y: water.y }, draught } : undefined;
}

/** The place for a figure's feet that a tap means: in the air, that is the ground or the water below. */
export function standingPlace({ terrain }: Scene, figure: Stickman, tap: Point): Place {
  const at = surfaceFor(terrain, { x: Math.round(tap.x), y: tap.y });
  const swimming = swimmingAt(terrain, figure, at ?? { x: Math.round(tap.x), y: tap.y });
  if (swimming) return { at: swimming.at, allowed: true };
  return { at: at ?? tap, allowed: at !== undefined && canStandAt(terrain, at, figure) };
}

/** A line and a ghost: green where the figure can stand, red where it cannot. */
export function placeOverlays(
  scene: Scene,
  { at, allowed }: Place,
  { figure, from }: Pick<PlaceQuestion, 'figure' | 'from'>,
): Overlay[] {
  const tone = allowed ? 'good' : 'bad';
  const facing = from && at.x < from.x ? 'left' : 'right';
  const under = (figure && swimmingAt(scene.terrain, figure, at)?.draught) ?? 0;
  const position = { x: at.x, y: at.y + under };
  return [
    routeThrough(figure ? scene : { terrain: [], props: [] }, from ? [from, at] : [], tone),
    { kind: 'ring', at, radius: 48, flat: figure !== undefined, tone },
    ...(figure
      ? [ghostOf(scene, { stickmen: [{ ...figure, position, facing, pose: undefined }] }, tone)]
      : []),
  ];
}

export function pickPlace(parts: EditorParts, question: PlaceQuestion): Errand {
  const { figure } = question;
  const hovered = signal<Place | undefined>(undefined);
  const refused = signal<Place | undefined>(undefined);
  const placeAt = (tap: Point): Place =>
    figure
      ? standingPlace(parts.document.scene, figure, tap)
      : { at: { x: Math.round(tap.x), y: Math.round(tap.y) }, allowed: true };
  return {
    hint: question.hint,
    cancelled: () => question.cancelled?.(),
    hover(at) {
      hovered.value = at && placeAt(at);
    },
    tap(at) {
      const place = placeAt(at);
      if (place.allowed) parts.errands.end(() => question.chosen(place.at));
      else refused.value = place;
    },
    overlays() {
      const place = hovered.value ?? refused.value;
      return place ? placeOverlays(parts.document.scene, place, question) : [];
    },
  };
}
