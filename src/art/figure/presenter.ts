/** The one door to how a figure looks, whatever it is. */
import { likenessOf, type Likeness } from '../../scene/cast.ts';
import type { Stickman } from '../../scene/types.ts';
import { drawnPresenter } from '../alive/door.ts';
import { personPresenter } from './person.ts';
import type { Presenter } from './presenting.ts';

export function presenterOf(likeness: Likeness): Presenter {
  return drawnPresenter(likeness) ?? personPresenter(likeness.look);
}

export const presenterFor = (figure: Stickman): Presenter => presenterOf(likenessOf(figure));
