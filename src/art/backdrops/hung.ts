/** A child's picture as the backdrop. It covers the sky, and follows the camera a little, as far scenery does. */
import { clamp } from '../../maths/number.ts';
import type { View } from '../../maths/view.ts';
import { backdropOf } from '../../scene/backdrops.ts';
import { STAGE_SIZE } from '../../scene/new-scene.ts';
import type { Scene } from '../../scene/types.ts';
import { WHITE } from '../colour.ts';
import { bounds, type Put } from '../drawing.ts';
import { imageOf, paintImage } from '../images.ts';
import { putBackdrop } from './backdrop.ts';

/** How much larger than the sky it is at the least, so that it has room to move. */
const SPARE = 1.04;
/** The share of the camera's motion that it follows, until its edge comes near. */
const PARALLAX = 0.15;
/** The share of the screen's height that land leaves in sight. Any more of the picture would be buried. */
const ABOVE_LAND = 0.8;

function putHung(put: Put, key: string, image: HTMLImageElement, view: View, skyShare: number) {
  const { width, height } = image;
  const { centre, zoom } = view;
  const size = { x: view.size.x, y: view.size.y * skyShare };
  const closeness = zoom / Math.max(size.x / STAGE_SIZE.x, size.y / STAGE_SIZE.y);
  const scale = Math.max(size.x / width, size.y / height) * SPARE * clamp(closeness, 1, 3) ** 0.15;
  const along = (axis: 'x' | 'y', side: number) => {
    const room = (side * scale - size[axis]) / 2;
    const pan = (centre[axis] - STAGE_SIZE[axis] / 2) * zoom * PARALLAX;
    return size[axis] / 2 - room * Math.tanh(pan / room);
  };
  const box = bounds(-width / 2, -height / 2, width / 2, height / 2);
  const paint = (pen: CanvasRenderingContext2D) => {
    pen.fillStyle = WHITE;
    pen.fillRect(box.left, box.top, width, height);
    paintImage(pen, image, box);
  };
  const at = { x: along('x', width), y: along('y', height) };
  const drawing = { key: `hung ${key}`, box, density: 1, paint };
  // A gap in the land shows its reflection, which tucks a pixel under it so that there is no seam.
  put(drawing, { at: { x: at.x, y: at.y + height * scale - 1 }, scale, stretchY: -1 });
  put(drawing, { at, scale });
}

/** `put` takes places on the screen. The named backdrop stands in for a picture that is not there. */
export function putSceneBackdrop(put: Put, scene: Scene, view: View, tick: number): void {
  const key = scene.backdrop_picture;
  const image = imageOf(key);
  if (key && image && image !== 'lost')
    putHung(put, key, image, view, scene.terrain.length > 0 ? ABOVE_LAND : 1);
  else putBackdrop(put, backdropOf(scene), view, tick);
}
