/** An animal's head about its centre, in head units. `turn` runs from 0, seen from the front, to 1. */
import type { Point } from '../../maths/point.ts';
import type { Look } from '../../scene/look.ts';
import { edgeOf } from '../colour.ts';
import { square, type Pen } from '../drawing.ts';
import { paintFacePicture, showsFacePicture } from '../face-picture.ts';
import { FACE_SLIDE } from '../figure/builds.ts';
import { inkOn, paintCheeks, paintEyes, WIDEST_MOUTH, type Mood } from '../figure/face.ts';
import { HAT_STYLES } from '../figure/hats.ts';
import { disc, fill, line, moved, oval, roundShade, solid, within } from '../shapes.ts';
import { coatOf, type Coat, type Head } from './breed.ts';
import { muzzleAt, paintBeard, paintSnout, type Muzzle } from './muzzle.ts';
import { bothSides, rim } from './outlines.ts';

export interface Sitter {
  readonly head: Head;
  readonly look: Look;
  /** Where the skeleton has the mouth, from the head's centre. */
  readonly mouth: Point;
}

const EYE_LEVEL = -7;

function skullOf({ cheek }: Head, turn: number): Path2D {
  const skull = oval(0, 0, 35.5, 33);
  if (!cheek) return skull;
  // The far cheek goes round behind the muzzle. The near one is wound the same way, to leave no hole.
  skull.addPath(new Path2D(cheek), new DOMMatrix([1 - 0.2 * turn, 0, 0, 1, 0, 0]));
  return skull;
}

function paintMuzzle(pen: Pen, coat: Coat, face: string, muzzle: Muzzle): void {
  const { style, shape, end, across } = muzzle;
  fill(pen, shape, style.pale === 'whole' ? coat.pale : face);
  if (style.pale !== 'end') return;
  const tip = oval(end.x + muzzle.turn * 3, end.y + 12, across + 4, style.radius + 12);
  within(pen, shape, () => fill(pen, tip, coat.pale));
}

function paintOwnFace(pen: Pen, { head, look, mouth }: Sitter, turn: number, mood: Mood): void {
  const [coat, hat, slide] = [coatOf(look), HAT_STYLES[look.hat], turn * FACE_SLIDE];
  const face = coat[head.colour ?? 'fur'];
  const muzzle = muzzleAt(head.muzzle, mouth, turn, slide, mood);
  const onFace = (paint: () => void) => moved(pen, slide, EYE_LEVEL, 1, paint);
  const eachHalf = (paint: (skull: Path2D) => void) =>
    bothSides(pen, 0, (side) => paint(skullOf(head, side > 0 ? turn : 0)));

  if (head.muzzle.beard) paintBeard(pen, coat, muzzle, mood);
  rim(pen, muzzle.shape, face);
  eachHalf((skull) => rim(pen, skull, face));
  eachHalf((skull) => fill(pen, skull, face));
  bothSides(pen, 0, (side) =>
    within(pen, skullOf(head, side > 0 ? turn : 0), () => {
      pen.scale(side, 1);
      head.markings?.(pen, coat, slide);
    }),
  );
  if (!head.cheek) within(pen, skullOf(head, 0), () => roundShade(pen, [4, 2, 35], face));
  onFace(() => paintCheeks(pen, look, mood, oval(-slide, -EYE_LEVEL, 35, 33)));
  // A headscarf goes round the face, and the muzzle comes out of it.
  if (hat.hides === 'hair') {
    hat.paint?.(pen, look, slide);
    line(pen, muzzle.shape, edgeOf(face), 3);
  }
  paintMuzzle(pen, coat, face, muzzle);
  onFace(() => paintEyes(pen, look, mood, inkOn(face), turn));
  paintSnout(pen, look, head.colour ? { ...coat, fur: face } : coat, muzzle, mood);
}

/** A picture takes the place of the whole face, muzzle and all. The ears and horns stay. */
export function paintHead(pen: Pen, sitter: Sitter, turn: number, mood: Mood): void {
  const { head, look } = sitter;
  const [hat, slide, picture] = [HAT_STYLES[look.hat], turn * FACE_SLIDE, look.face_picture];
  const isPicture = showsFacePicture(picture);
  if (isPicture) {
    const open = (mood.mouth ?? 0) / WIDEST_MOUTH;
    solid(pen, disc(0, 0, 35), look.colour, () =>
      paintFacePicture(pen, picture, square(35), look.colour, open),
    );
  } else paintOwnFace(pen, sitter, turn, mood);
  if (!hat.hides) moved(pen, 0, 0, 1, () => head.forelock?.(pen, coatOf(look), slide));
  if (isPicture || hat.hides !== 'hair') moved(pen, 0, -2, 1, () => hat.paint?.(pen, look, slide));
}

/** The head down to its upper lip, to go over a thing that it carries. */
export function paintUpperJaw(pen: Pen, sitter: Sitter, turn: number, mood: Mood): void {
  const { head, look, mouth } = sitter;
  const { lip, across, jut, shape } = muzzleAt(head.muzzle, mouth, turn, turn * FACE_SLIDE, mood);
  const [corner, tip] = [lip.x - across - jut * 0.4, lip.x + across];
  const edge = `M${corner} ${lip.y - 3}Q${lip.x} ${lip.y + 9} ${tip} ${lip.y - 3}`;
  within(pen, `${edge}H200V-200H-200V${lip.y - 3}Z`, () => paintHead(pen, sitter, turn, mood));
  if (!showsFacePicture(look.face_picture))
    within(pen, shape, () => line(pen, edge, edgeOf(look.colour), 2.6));
}
