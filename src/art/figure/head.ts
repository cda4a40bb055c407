/** The head about its centre. `turn` runs from 0, seen from the front, to 1, facing right. */
import { length } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { Look } from '../../scene/look.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker } from '../colour.ts';
import { square, type Pen } from '../drawing.ts';
import { paintFacePicture, showsFacePicture } from '../face-picture.ts';
import { disc, line, moved, rod, roundShade, slab, solid } from '../shapes.ts';
import { BUILD_SIZES, FACE_SLIDE, HEAD_SIZE } from './builds.ts';
import { paintFace, WIDEST_MOUTH, type Mood } from './face.ts';
import { HAIR_STYLES, type Hair, type Lock } from './hair.ts';
import { HAT_STYLES } from './hats.ts';
import { paintStrokes } from './strokes.ts';

const RADIUS = BODY.headRadius;

/** The hair that its hat leaves showing. */
export function hairOf(look: Look): Hair {
  const { hides } = HAT_STYLES[look.hat];
  if (hides === 'hair') return {};
  return { ...HAIR_STYLES[look.hair], ...(hides === 'crown' && { crown: undefined }) };
}

/** How far above the centre of the head its hair, hat or aerial reaches. */
export function headroomOf(look: Look): number {
  const raised = hairOf(look).crown ?? BUILD_SIZES[look.body].machine;
  return (HAT_STYLES[look.hat].height ?? (raised ? 62 : 50)) * HEAD_SIZE;
}

function paintEars(pen: Pen, look: Look, slide: number): void {
  const { machine } = BUILD_SIZES[look.body];
  for (const x of [-RADIUS + slide * 0.15, RADIUS - slide * 0.7]) {
    if (machine) solid(pen, slab(x - 7, -7, 14, 22, 4), look.colour);
    else solid(pen, disc(x, 6, 7), darker(look.skin, 0.04));
  }
}

const aerial = ({ colour }: Look): Lock => ({
  root: { x: 0, y: -30 },
  sway: -0.8,
  rise: 0.25,
  paint(pen) {
    rod(pen, 'M0-28V-48', colour, 2);
    solid(pen, disc(0, -51, 6), PAINTS.red);
  },
});

/** All that swings behind the head: its hair, or a robot's aerial. */
export function locksOf(look: Look): Lock[] {
  const { behind = [], crown } = hairOf(look);
  if (crown) return [...behind, crown];
  const hasAerial = BUILD_SIZES[look.body].machine && look.hat === 'none';
  return hasAerial ? [...behind, aerial(look)] : [...behind];
}

function paintFeatures(pen: Pen, look: Look, slide: number, mood: Mood): void {
  const { machine } = BUILD_SIZES[look.body];
  const skull = (x: number) =>
    machine ? slab(x - RADIUS, 2 - RADIUS, RADIUS * 2, RADIUS * 2 - 2, 17) : disc(x, 0, RADIUS);
  const hair = hairOf(look);
  const picture = showsFacePicture(look.face_picture) ? look.face_picture : undefined;

  paintEars(pen, look, slide);
  solid(pen, skull(0), look.skin, () => {
    if (machine) line(pen, 'M-34 33H34', darker(look.skin, 0.12), 9);
    else roundShade(pen, [4, 2, RADIUS], look.skin);
    const open = (mood.mouth ?? 0) / WIDEST_MOUTH;
    if (picture) paintFacePicture(pen, picture, square(RADIUS), look.skin, open);
  });
  if (!picture)
    moved(pen, slide, 0, 1, () => paintFace(pen, look, mood, skull(-slide), slide / FACE_SLIDE));
  hair.fringe?.(pen, look.hair_colour, slide);
  HAT_STYLES[look.hat].paint?.(pen, look, slide);
}

export function paintLock(pen: Pen, lock: Lock, look: Look, turn: number): void {
  moved(pen, 0, 0, HEAD_SIZE, () => lock.paint(pen, look.hair_colour, turn * FACE_SLIDE));
}

export function paintHead(pen: Pen, look: Look, turn: number, mood: Mood): void {
  moved(pen, 0, 0, HEAD_SIZE, () => paintFeatures(pen, look, turn * FACE_SLIDE, mood));
  // What was drawn on the face slides round with it; what was drawn at the rim or beyond stays.
  paintStrokes(pen, look.drawings?.head, (point) => {
    const hold = Math.max(0, 1 - (length(point) / (RADIUS * HEAD_SIZE + 6)) ** 4);
    return { x: point.x + (turn - 1) * FACE_SLIDE * HEAD_SIZE * hold, y: point.y };
  });
}
