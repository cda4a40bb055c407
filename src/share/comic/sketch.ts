/** A child's painting or photo as a pencil drawing: dark where it is darker than what is around it. */
import { blankPen, release } from '../../art/drawing.ts';
import { perObject } from '../../maths/memory.ts';
import { clamp } from '../../maths/number.ts';

/** Pixels along the longer side at which it is traced, which sets how fine its lines are. */
const SIDE = 640;
/** How many times smaller the copy is that stands for a pixel's surroundings. */
const BLUR = 6;
/** Levels by which a pixel is darker: up to a photo's grain, and from where it is a full line. */
const DARKER = { grain: 9, line: 34 };

/** On white, and as if through a copy that is `blur` times smaller. */
function pixelsOf(image: HTMLImageElement, width: number, height: number, blur: number): ImageData {
  const [across, down] = [Math.ceil(width / blur), Math.ceil(height / blur)];
  // A clear pixel all round, so that a shape which touches the picture's side is closed there too.
  const small = blankPen(across + 2, down + 2, { willReadFrequently: true });
  const pen = blankPen(width, height, { willReadFrequently: true });
  small.imageSmoothingQuality = 'high';
  small.drawImage(image, 1, 1, across, down);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.scale(width / across, height / down);
  pen.drawImage(small.canvas, -1, -1);
  const pixels = pen.getImageData(0, 0, width, height);
  release(small.canvas);
  release(pen.canvas);
  return pixels;
}

/** Of the picture's own size and shape, in a `TracingPen`'s colours. */
export const sketchOf = perObject((image: HTMLImageElement): HTMLCanvasElement => {
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const sharp = pixelsOf(image, width, height, 1);
  const [{ data }, soft] = [sharp, pixelsOf(image, width, height, BLUR).data];
  const darkerIn = (at: number) => (soft[at] ?? 0) - (data[at] ?? 0);
  for (let at = 0; at < data.length; at += 4) {
    const darker = Math.max(darkerIn(at), darkerIn(at + 1), darkerIn(at + 2));
    const ink = clamp((darker - DARKER.grain) / (DARKER.line - DARKER.grain), 0, 1);
    data.fill(255 * (1 - ink), at, at + 3);
  }
  const lines = blankPen(width, height);
  lines.putImageData(sharp, 0, 0);
  const pen = blankPen(image.width, image.height);
  pen.drawImage(image, 0, 0);
  pen.globalCompositeOperation = 'source-in';
  pen.drawImage(lines.canvas, 0, 0, image.width, image.height);
  release(lines.canvas);
  return pen.canvas;
});
