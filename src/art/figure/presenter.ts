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

export const presenterFor = (figure: Stickman): Presenter => presenterOf(likenessOf(figure));
