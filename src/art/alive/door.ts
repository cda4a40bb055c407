/** All that the first script knows of drawings that come alive. */
import type { Likeness } from '../../scene/cast.ts';
import { onDemand } from '../../state/on-demand.ts';
import { NOT_YET, type Presenter } from '../figure/presenting.ts';
import { imageOf } from '../images.ts';

const code = onDemand(() => import('./presenter.ts'));

/** Nothing if it is no drawing, or if its picture is lost: it then looks as the rest of its look says. */
export function drawnPresenter(likeness: Likeness): Presenter | undefined {
  const { drawing } = likeness.look;
  const image = drawing ? imageOf(drawing.picture) : 'lost';
  if (!drawing || image === 'lost') return undefined;
  const loaded = code();
  return (image && loaded?.presenterOfDrawing(image, drawing, likeness)) ?? NOT_YET;
}
