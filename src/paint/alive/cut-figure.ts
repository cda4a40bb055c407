/** From the cut-out and its dots to a figure. */
import type { Pen } from '../../art/drawing.ts';
import { bonesOf } from '../../art/alive/proportions.ts';
import { surveyOf } from '../../art/alive/survey.ts';
import type { Box } from '../../maths/box.ts';
import type { LiveDrawing } from '../../scene/look.ts';
import { pictureKey, type Picture } from '../../scene/pictures.ts';
import { DRAWN_SPECIES } from '../../scene/skeleton/species.ts';
import type { CastMember } from '../../scene/types.ts';
import { blankPen, paintedBox, pictureFrom, pixelsOf } from '../canvases.ts';
import { facesLeft, type Work } from './work.ts';

/** Pixels. Sharp in a close-up, and small enough for a story to hold many. */
const LONGEST_SIDE = 640;

/** The figure alone, cropped. `box` is where it lies in the whole picture. */
export interface Cropped {
  readonly picture: Picture;
  readonly pixels: ImageData;
  readonly box: Box;
}

/** Nothing if all of it has been rubbed out. */
export async function cropped(whole: Pen, isPhoto?: boolean): Promise<Cropped | undefined> {
  const box = paintedBox(pixelsOf(whole));
  if (!box) return undefined;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const shrunk = (side: number) =>
    Math.ceil(side * Math.min(1, LONGEST_SIDE / Math.max(width, height)));
  const size = { x: shrunk(width), y: shrunk(height) };
  const pen = blankPen(size);
  pen.drawImage(whole.canvas, box.left, box.top, width, height, 0, 0, size.x, size.y);
  return { picture: await pictureFrom(pen, isPhoto), pixels: pixelsOf(pen), box };
}

/** `base` gives its name, size and hat. */
export function figureFrom(
  base: CastMember,
  { picture, pixels, box }: Cropped,
  work: Work,
): CastMember {
  const size = picture.width / (box.right - box.left);
  const joints = Object.entries(work.dots).map(([name, { x, y }]) => {
    const at = { x: Math.round((x - box.left) * size), y: Math.round((y - box.top) * size) };
    return [name, { x: at.x + 0, y: at.y + 0 }] as const;
  });
  const drawing: LiveDrawing = {
    picture: pictureKey(picture),
    joints: Object.fromEntries(joints),
    ...(facesLeft(work) && { faces_left: true }),
  };
  return {
    ...base,
    species: DRAWN_SPECIES[work.plan],
    bones: bonesOf(surveyOf(pixels, drawing, work.plan).armature),
    look: { ...base.look, drawing },
    pictures: { [drawing.picture]: picture },
  };
}
