/** The animals' door. All that is behind it is loaded when the first one is drawn. */
import { boxAround, cornersOf, grow } from '../../maths/box.ts';
import { perObject } from '../../maths/memory.ts';
import { isAnimal } from '../../scene/animals.ts';
import type { Likeness } from '../../scene/cast.ts';
import type { Look } from '../../scene/look.ts';
import { skeletonOf, type Skeleton } from '../../scene/skeleton/skeleton.ts';
import { socketIn } from '../../sim/frame.ts';
import { bounds } from '../drawing.ts';
import { HEAD_SIZE } from '../figure/builds.ts';
import { HAT_STYLES } from '../figure/hats.ts';
import type { Presenter } from '../figure/presenting.ts';
import type { Breed } from './breed.ts';
import { BREEDS } from './breeds.ts';
import { putHead } from './head-pose.ts';
import { partsOf } from './parts.ts';
import { putAnimal } from './pose.ts';

function present(breed: Breed, skeleton: Skeleton, look: Look): Presenter {
  const parts = partsOf(breed, skeleton, look);
  const { unit } = parts;
  const hat = look.hat === 'none' ? 0 : (HAT_STYLES[look.hat].height ?? 50) + 2;
  const headroom = Math.max(breed.head.top, hat) * unit;
  return {
    headroom,
    hasJaws: true,
    put: (put, figure, staging) => putAnimal(put, parts, figure, staging),
    putFace: (put, at, scale, mood) =>
      putHead(
        put,
        parts,
        { at, rotation: 0, scale: (scale * HEAD_SIZE * 0.9) / unit, way: 1 },
        { view: 0, mood },
      ),
    framing(figure, crop) {
      const { x, y } = figure.joints.head;
      const nose = Math.max(62 * unit, skeleton.rest.mouth.x - skeleton.rest.head.x + 26 * unit);
      const head = bounds(x - 64 * unit, y - headroom - 4, x + nose, y + 58 * unit);
      if (crop === 'head') return head;
      const body = boxAround([...Object.values(figure.joints), socketIn(figure, 'tail')]);
      return boxAround([
        ...cornersOf(head),
        ...cornersOf({ ...grow(body, 18), bottom: body.bottom + 4 }),
      ]);
    },
  };
}

const presenters = perObject((breed: Breed) =>
  perObject((skeleton: Skeleton) => perObject((look: Look) => present(breed, skeleton, look))),
);

/** A child's own four-legged figure is a dog for as long as it has no drawing. */
export const animalPresenter = (likeness: Likeness): Presenter =>
  presenters(BREEDS[isAnimal(likeness.species) ? likeness.species : 'dog'])(skeletonOf(likeness))(
    likeness.look,
  );
