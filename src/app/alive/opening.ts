/** Lifts a picture's drawing and guesses its joints, or takes up those of a figure that has them. */
import { keyFor, newName } from '../../../components/cast/wardrobe.ts';
import { bounds } from '../../art/drawing.ts';
import { cutOut, guessJoints } from '../../lift/lifter.ts';
import { blankMask, maskWhere, type Mask } from '../../lift/pixels.ts';
import { add } from '../../maths/point.ts';
import { AliveDraft } from '../../paint/alive/alive-draft.ts';
import { Cutting } from '../../paint/alive/cutting.ts';
import { dotsAmong, type Work } from '../../paint/alive/work.ts';
import { penWith, pixelsOf } from '../../paint/canvases.ts';
import { lookOf, PLAIN_LOOK } from '../../scene/cast.ts';
import { pictureKey, pictureOf, type Picture } from '../../scene/pictures.ts';
import { skeletonOf } from '../../scene/skeleton/skeleton.ts';
import type { CastMember, Stickman } from '../../scene/types.ts';

function baseOf(figure: Stickman | undefined, myCast: readonly CastMember[]): CastMember {
  if (!figure) return { key: keyFor(), name: newName(myCast), scale: 1, look: PLAIN_LOOK };
  const { name, scale = 1, cast_key } = figure;
  const source = myCast.find((each) => each.key === cast_key && each.name === name);
  return { key: keyFor(source), name, scale, look: lookOf(figure) };
}

const FRESH: Work = { plan: 'two_legs', dots: {}, isFlipped: false, rubs: [], settled: 'nothing' };

async function guessedIn(mask: Mask): Promise<Work> {
  const guess = await guessJoints(mask);
  return guess ? { ...FRESH, plan: guess.plan, dots: dotsAmong(guess.plan, guess.joints) } : FRESH;
}

/** A figure keeps its dots. A repainting has the old picture in its middle. */
function carriedOver(picture: Picture, figure?: Stickman): Work | undefined {
  const drawing = figure?.look?.drawing;
  const old = drawing && pictureOf(drawing.picture);
  if (!drawing || !old) return undefined;
  const corner = { x: (picture.width - old.width) >> 1, y: (picture.height - old.height) >> 1 };
  const moved = Object.entries(drawing.joints).map(
    ([name, at]) => [name, add(at, corner)] as const,
  );
  const { plan } = skeletonOf(figure);
  const dots = dotsAmong(plan, Object.fromEntries(moved));
  return { ...FRESH, plan, dots, isFlipped: drawing.faces_left === true, settled: 'dots' };
}

/** `stored` is the work on this picture that was put by. */
export async function openDraft(
  picture: Picture,
  myCast: readonly CastMember[],
  figure?: Stickman,
  stored?: Work,
): Promise<AliveDraft> {
  const pixels = pixelsOf(await penWith(picture));
  const shared = { base: baseOf(figure, myCast), isPhoto: picture.photo, guess: guessJoints };
  const first = stored ?? carriedOver(picture, figure);
  if (first && figure?.look?.drawing?.picture === pictureKey(picture)) {
    const mask = maskWhere(pixels, (at) => pixels.data[4 * at + 3] !== 0);
    return new AliveDraft({
      ...shared,
      cutting: new Cutting(pixels, mask),
      work: first,
      uncut: { picture, pixels, box: bounds(0, 0, picture.width, picture.height) },
    });
  }
  const { clean, mask } = (await cutOut(pixels, picture.photo === true)) ?? {
    clean: pixels,
    mask: blankMask(pixels),
  };
  const work = first ?? (await guessedIn(mask));
  return new AliveDraft({ ...shared, cutting: new Cutting(clean, mask), work });
}
