/** Shots as places in the world, and how they meet a screen. */
import { centreOf, type Box } from '../maths/box.ts';
import { clamp } from '../maths/number.ts';
import { toWorld, type View } from '../maths/view.ts';
import type { Point } from '../maths/point.ts';
import { groundShare, hasCaptions } from '../scene/geometry/first-sight.ts';
import { endsOf, type Ends } from '../scene/geometry/mainland.ts';
import type { Scene } from '../scene/types.ts';
import { pinned } from './framing.ts';

/** The middle of the picture, and the px of the world from its top to its bottom. */
export interface Aim extends Point {
  readonly height: number;
}

/** How subjects sit in the picture. `above` and `below` are the shares of its height left free. */
export interface Fit {
  /** Its width over its height. */
  readonly shape: number;
  readonly above: number;
  readonly below: number;
}

const ASIDE = 0.07;

/** An upright screen is narrow, so it shows more sky rather than less of the cast. */
export const tallnessOf = (shape: number): number => Math.max(1, 1.15 / shape);

/** The share of a picture's height that is below the feet. */
export const soilShare = (scene: Scene, shape: number): number =>
  Math.max(groundShare(scene), shape < 1 ? 0.18 : 0);

/** Of the clear part's height, between the feet and a dock. */
const FOOT_ROOM = 0.05;

/** Lets the picture's soil lie under the dock, so that no second band of it shows. A caption needs that band. */
export function withSoilUnderDock(clear: Box, size: Point, scene: Scene): Box {
  if (hasCaptions(scene)) return clear;
  const height = clear.bottom - clear.top;
  const soil = soilShare(scene, (clear.right - clear.left) / height);
  return { ...clear, bottom: Math.min(size.y, clear.bottom + height * (soil - FOOT_ROOM)) };
}

export const heightFor = (box: Box, { shape, above, below }: Fit): number =>
  Math.max(
    (box.bottom - box.top) / (1 - above - below),
    (box.right - box.left) / (1 - 2 * ASIDE) / shape,
  );

/** Spare height goes to the sky. */
export const aimAt = (box: Box, height: number, { below }: Pick<Fit, 'below'>): Aim => ({
  x: centreOf(box).x,
  y: box.bottom - height * (0.5 - below),
  height,
});

export const boxSeen = ({ x, y, height }: Aim, shape: number): Box => ({
  left: x - (height * shape) / 2,
  right: x + (height * shape) / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/** Goes no further across than it must to hold the box, and keeps its feet unless they slip. */
export function nudged(aim: Aim, box: Box, fit: Fit): Aim {
  const height = Math.max(aim.height, heightFor(box, fit));
  const reach = height * fit.shape * (0.5 - ASIDE);
  const { y } = aimAt(box, height, fit);
  const isSteady = height === aim.height && Math.abs(y - aim.y) < height * 0.03;
  return { x: clamp(aim.x, box.right - reach, box.left + reach), y: isSteady ? aim.y : y, height };
}

export function within({ left, right }: Ends, aim: Aim, { shape, below }: Fit): Aim {
  const height = Math.min(aim.height, (right - left) / shape);
  const reach = (height * shape) / 2;
  const y = aim.y + (aim.height - height) * (0.5 - below);
  return { x: clamp(aim.x, left + reach, right - reach), y, height };
}

export const viewOf = (aim: Aim, size: Point, clear: Box): View =>
  pinned(size, (clear.bottom - clear.top) / aim.height, aim, centreOf(clear));

/** With neither end of the mainland on the screen, even under a panel. */
export function inland(view: View, scene: Scene, clear: Box): View {
  const { left, right } = endsOf(scene);
  const { size } = view;
  const zoom = Math.max(view.zoom, size.x / (right - left));
  const feet = { x: size.x / 2, y: clear.top + (clear.bottom - clear.top) * 0.8 };
  const { centre } = zoom === view.zoom ? view : pinned(size, zoom, toWorld(view, feet), feet);
  const reach = size.x / zoom / 2;
  return { size, zoom, centre: { x: clamp(centre.x, left + reach, right - reach), y: centre.y } };
}
