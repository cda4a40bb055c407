import type { View } from '../../maths/view.ts';
import { backdropOf } from '../../scene/backdrops.ts';
import type { Scene } from '../../scene/types.ts';
import { onDemand } from '../../state/on-demand.ts';
import type { Put } from '../drawing.ts';
import { imageOf } from '../images.ts';
import { putBackdrop } from './backdrop.ts';

const hanging = onDemand(() => import('./hung.ts'));

/** `put` takes places on the screen. The named backdrop stands in for a picture that is not there. */
export function putSceneBackdrop(put: Put, scene: Scene, view: View, tick: number): void {
  const key = scene.backdrop_picture;
  const [image, code] = [imageOf(key), key && hanging()];
  if (key && code && image && image !== 'lost')
    code.putHung(put, key, image, view, scene.terrain.length > 0);
  else putBackdrop(put, backdropOf(scene), view, tick);
}
