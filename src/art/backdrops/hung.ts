/** A child's picture as the backdrop. It fills the sky, and follows the camera a little, as far scenery does. */
import { clamp } from '../../maths/number.ts';
import type { View } from '../../maths/view.ts';
import { STAGE_SIZE } from '../../scene/new-scene.ts';
import { pictureOf } from '../../scene/pictures.ts';
import { WHITE } from '../colour.ts';
import { bounds, type Drawing, type Put } from '../drawing.ts';
import { paintImage } from '../images.ts';

/** How much larger than the sky it is at the least, so that it has room to move. */
const SPARE = 1.04;
/** The share of the camera's motion that it follows, until its edge comes near. */
const PARALLAX = 0.15;
/** The share of the screen's height that land leaves in sight. Any more of the picture would be buried. */
const ABOVE_LAND = 0.8;

/** px. The strip that is stretched from a painting's side to the screen's. */
const EDGE = 32;

/** The picture's outermost column, on the left (-1) or the right. */
function edgeOf(key: string, image: HTMLImageElement, side: number): Drawing {
  const { width, height } = image;
  return {
    key: `hung ${key} edge ${side}`,
    box: bounds(-EDGE / 2, -height / 2, EDGE / 2, height / 2),
    density: 1,
    paint(pen) {
      const place = [-EDGE / 2, -height / 2, EDGE, height] as const;
      pen.fillStyle = WHITE;
      pen.fillRect(...place);
      pen.drawImage(image, side < 0 ? 0 : width - 1, 0, 1, height, ...place);
    },
  };
}

export function putHung(
  put: Put,
  key: string,
  image: HTMLImageElement,
  view: View,
  hasLand: boolean,
) {
  const { width, height } = image;
  const { centre, zoom } = view;
  const size = { x: view.size.x, y: view.size.y * (hasLand ? ABOVE_LAND : 1) };
  const closeness = zoom / Math.max(size.x / STAGE_SIZE.x, size.y / STAGE_SIZE.y);
  // A photo is cropped to fit. A painting has its sun at the very top, so all its height is shown.
  const isWhole = pictureOf(key)?.photo !== true;
  const scale =
    Math.max(isWhole ? 0 : size.x / width, size.y / height) *
    SPARE *
    clamp(closeness, 1, 3) ** 0.15;
  const along = (axis: 'x' | 'y', side: number) => {
    const room = Math.max(1, Math.abs(side * scale - size[axis]) / 2);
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
  for (const [y, stretchY] of [
    [at.y + height * scale - 1, -1],
    [at.y, 1],
  ] as const) {
    for (const side of width * scale < size.x ? [-1, 1] : []) {
      // It begins at the picture's middle, where its soft end is hidden.
      const place = { x: at.x + (side * size.x) / 2, y };
      put(edgeOf(key, image, side), {
        at: place,
        scale,
        stretchX: size.x / EDGE / scale,
        stretchY,
      });
    }
    put(drawing, { at: { x: at.x, y }, scale, stretchY });
  }
}
