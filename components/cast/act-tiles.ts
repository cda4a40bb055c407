import { tile } from '../kit/tile.ts';
import { ACTS, type Tryout } from './acts.ts';

/** With reduced motion the figure stands until it is asked to move. */
export const openingAct = (): Tryout | undefined =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ? undefined : 'walk';

/** A tap on the one that is playing stops it. */
export const actTiles = (
  playing: Tryout | undefined,
  play: (act?: Tryout) => void,
  disabled: boolean,
) =>
  (Object.keys(ACTS) as Tryout[]).map((act) => {
    const pressed = act === playing;
    const toggle = () => play(pressed ? undefined : act);
    return tile(ACTS[act].icon, ACTS[act].label(), toggle, { pressed, disabled });
  });
