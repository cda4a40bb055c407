/** Turns an animal's look into drawings, and knows nothing of joints. */
import type { Box } from '../../maths/box.ts';
import { remembered } from '../../maths/memory.ts';
import { distance, subtract, times } from '../../maths/point.ts';
import { BODY } from '../../scene/body.ts';
import type { Look } from '../../scene/look.ts';
import type { Skeleton } from '../../scene/skeleton/skeleton.ts';
import { bounds, square, type Drawing } from '../drawing.ts';
import { FACE_SLIDE, HEAD_SIZE } from '../figure/builds.ts';
import type { Mood } from '../figure/face.ts';
import { keyAtHand } from '../images.ts';
import { serialOf } from '../serial.ts';
import { paintNape, paintThroat, paintTrunk, paintWing } from './body.ts';
import { coatOf, type Breed } from './breed.ts';
import { paintHead, paintUpperJaw } from './head.ts';
import { ankleOf, paintFoot, paintShank, paintThigh } from './legs.ts';
import { bent } from './outlines.ts';

/** A turn is quick, so this many steps between front and side look continuous. */
export const stepped = (share: number): number => Math.round(Math.min(1, share) * 4) / 4;

/** A tail has so many bends to each side of its own shape. At the last, its tip has turned by `MOST_CURL`. */
export const TAIL_CURLS = 3;
const MOST_CURL = 0.4;
const FAR_SHADE = 0.17;

export type Parts = ReturnType<typeof partsOf>;

/** Every part faces right. A `view` is a `stepped` turn, from 0, seen from the front, to 1. */
export function partsOf(breed: Breed, skeleton: Skeleton, look: Look) {
  const { rest, lengths, girth, headRadius } = skeleton;
  const { colour, skin, hair_colour: accent, clothes_colour: cloth, hat, face } = look;
  const name = [serialOf(breed), serialOf(skeleton), colour, skin, accent].join();
  const known = new Map<string, Drawing>();
  const part = (key: string, box: Box, paint: Drawing['paint']) =>
    remembered(known, key, () => ({ key: `${name} ${key}`, box, paint }));
  const [coat, shaded] = [coatOf(look), coatOf(look, FAR_SHADE)];
  const lit = (isFar: boolean) => (isFar ? shaded : coat);
  const radius = girth / 2;
  /** px to a head unit. */
  const unit = (headRadius * HEAD_SIZE) / BODY.headRadius;
  const sitter = {
    head: breed.head,
    look,
    mouth: times(subtract(rest.mouth, rest.head), 1 / unit),
  };
  const neck = { length: lengths.head, radius, hidden: 35 * unit };
  const neckBox = bounds(-radius - 40, -neck.length - radius - 30, radius + 12, radius + 12);
  const tailLength = distance(rest.hip, rest.tail);
  const limbBox = (wide: number, length: number) => bounds(-wide, -wide, wide, length + wide);
  const thick = breed.legs.width * 1.15 + 4;
  const worn = `${hat} ${face} ${cloth} ${keyAtHand(look.face_picture)}`;

  return {
    breed,
    skeleton,
    unit,
    /** `share` is how much of its length is seen. */
    trunk(share: number, isSideOn: boolean) {
      const [length, reach] = [lengths.torso * share, radius * 1.1 + 8];
      const box = bounds(-reach, -reach - 16, length + reach, reach);
      return part(`trunk ${share} ${isSideOn}`, box, (pen) =>
        paintTrunk(pen, breed, coat, { length, radius }, isSideOn),
      );
    },
    nape: (view: number) =>
      part(`nape ${view}`, neckBox, (pen) => paintNape(pen, breed, coat, neck, view)),
    throat: (view: number) =>
      part(`throat ${view} ${cloth}`, neckBox, (pen) => paintThroat(pen, breed, coat, neck, view)),
    wing: (isFar: boolean) =>
      part(`wing ${isFar}`, bounds(-116, -92, 12, 12), (pen) => paintWing(pen, lit(isFar))),
    thigh: (length: number, isHind: boolean, isFar: boolean) =>
      part(
        `thigh ${length} ${isHind} ${isFar}`,
        limbBox(Math.max(thick, radius + 6), length),
        (pen) => paintThigh(pen, breed, lit(isFar), length, radius, isHind),
      ),
    shank: (length: number, isFar: boolean) =>
      part(`shank ${length} ${isFar}`, limbBox(thick, length), (pen) =>
        paintShank(pen, breed, lit(isFar), length),
      ),
    foot: (view: number, isFar: boolean) =>
      part(`foot ${view} ${isFar}`, bounds(-thick - 4, -ankleOf(breed) * 2, thick * 2, 3), (pen) =>
        paintFoot(pen, breed, lit(isFar), view),
      ),
    /** `curl` is a whole number, up to `TAIL_CURLS` either way. */
    tail: (curl: number) =>
      part(`tail ${curl}`, { ...square(tailLength + 16), right: 44 }, (pen) =>
        breed.tail.paint(pen, coat, (path) =>
          bent(path, (curl * MOST_CURL) / TAIL_CURLS / tailLength),
        ),
      ),
    // These three are in head units.
    crest: (view: number) =>
      part(`crest ${view}`, square(68), (pen) => breed.head.crest?.(pen, coat, view * FACE_SLIDE)),
    ear: () => part('ear', square(46), (pen) => breed.head.ear.paint(pen, coat)),
    head: (view: number, mood: Mood, isUpperJaw = false) =>
      part(
        `head ${worn} ${view} ${mood.expression} ${mood.blinking} ${mood.mouth} ${mood.gaze ?? 0} ${isUpperJaw}`,
        bounds(-56, hat === 'none' ? -52 : -100, Math.max(60, sitter.mouth.x + 36), 76),
        (pen) => (isUpperJaw ? paintUpperJaw : paintHead)(pen, sitter, view, mood),
      ),
  };
}
