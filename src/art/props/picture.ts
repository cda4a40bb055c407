import { cornersOf } from '../../maths/box.ts';
import { propBox } from '../../scene/geometry/outlines.ts';
import { imageOf, paintImage } from '../images.ts';
import { polygon, solid } from '../shapes.ts';
import { still } from './art.ts';

const BLANK_PAPER = '#f1ece1';

/** One whose picture is lost is a blank cut-out, so that it can still be seen, chosen and repainted. */
export const PICTURE_ART = still(BLANK_PAPER, (pen, _colour, prop) => {
  const [image, box] = [imageOf(prop.picture), propBox(prop)];
  if (image === 'lost') solid(pen, polygon(prop.outline ?? cornersOf(box)), BLANK_PAPER);
  else if (image) paintImage(pen, image, box);
});
