/** The one door to how a figure looks, whatever it is. */
import { likenessOf, type Likeness } from '../../scene/cast.ts';
import { skeletonOf } from '../../scene/skeleton/skeleton.ts';
import type { Stickman } from '../../scene/types.ts';
import { onDemand } from '../../state/on-demand.ts';
import { drawnPresenter } from '../alive/door.ts';
import { personPresenter } from './person.ts';
import { NOT_YET, type Presenter } from './presenting.ts';

const animals = onDemand(() => import('../animals/presenter.ts'));

export function presenterOf(likeness: Likeness): Presenter {
  const drawn = drawnPresenter(likeness);
  if (drawn) return drawn;
  if (skeletonOf(likeness).plan !== 'four_legs') return personPresenter(likeness.look);
  return animals()?.animalPresenter(likeness) ?? NOT_YET;
}

/** Kept only once nothing of it is still to come. */
const presenters = new WeakMap<Stickman, Presenter>();

export function presenterFor(figure: Stickman): Presenter {
  const known = presenters.get(figure);
  if (known) return known;
  const likeness = likenessOf(figure);
  const presenter = presenterOf(likeness);
  const isLost = likeness.look.drawing && !drawnPresenter(likeness);
  if (presenter !== NOT_YET && !isLost) presenters.set(figure, presenter);
  return presenter;
}
