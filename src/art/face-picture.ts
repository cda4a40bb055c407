/** A child's picture as a face. Nobody knows where its mouth is, so it talks as a puppet does, by dropping its chin. */
import { centreOf, type Box } from '../maths/box.ts';
import { pictureOf } from '../scene/pictures.ts';
import { INK } from './colour.ts';
import { bounds, type Pen } from './drawing.ts';
import { imageOf, paintImage } from './images.ts';
import { fill, line, moved, oval, slab, within } from './shapes.ts';

/** In shares of the head's size, the first from its top. */
const JAW = { lips: 0.74, width: 0.36, drop: 0.17 };

/** A photo covers the head. A drawing shows whole, over the skin. */
function placeOf(image: HTMLImageElement, isPhoto: boolean, head: Box): Box {
  const { x, y } = centreOf(head);
  const scales = [(head.right - head.left) / image.width, (head.bottom - head.top) / image.height];
  const half = (isPhoto ? Math.max(...scales) : Math.min(...scales)) / 2;
  const [across, down] = [image.width * half, image.height * half];
  return bounds(x - across, y - down, x + across, y + down);
}

/** Whether the picture stands in for the drawn face, as it does unless it is lost. */
export const showsFacePicture = (key: string | undefined): key is string => imageOf(key) !== 'lost';

/** Clip to the head's shape first. `open` is how far speech holds the mouth open, from 0 to 1. */
export function paintFacePicture(pen: Pen, key: string, head: Box, skin: string, open = 0): void {
  const image = imageOf(key);
  if (image === undefined || image === 'lost') return;
  const place = placeOf(image, pictureOf(key)?.photo === true, head);
  paintImage(pen, image, place);
  if (open === 0) return;
  const height = head.bottom - head.top;
  const { x } = centreOf(head);
  const [lips, half] = [head.top + height * JAW.lips, ((head.right - head.left) * JAW.width) / 2];
  const drop = height * JAW.drop * open;
  const chin = slab(x - half, lips, 2 * half, height);
  const mouth = slab(x - half, lips, 2 * half, drop + half, half / 3);
  fill(pen, mouth, '#6b1f3a');
  fill(pen, oval(x, lips + drop, half * 0.6, drop * 0.45), '#ff7d8f');
  moved(pen, 0, drop, 1, () => {
    fill(pen, chin, skin);
    within(pen, chin, () => paintImage(pen, image, place));
  });
  line(pen, slab(x - half, lips, 2 * half, drop, half / 3), INK, height / 50);
}
