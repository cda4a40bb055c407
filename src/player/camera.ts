import { followAction, inSight, type Following } from '../camera/follow.ts';
import { openingView, wholeScreen } from '../camera/framing.ts';
import type { Box } from '../maths/box.ts';
import type { Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import type { Id } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';
import type { ScenePlay } from './scene-play.ts';
import { placesOf } from './targets.ts';

/** How far back the camera looks to tell what is moving. */
const GLANCE_TICKS = 6;

export interface Screen {
  readonly size: Point;
  /** The part that no control covers. */
  readonly clear?: Box;
}

interface Watched {
  readonly current: ScenePlay;
  readonly tick: number;
  readonly frame: Frame;
}

interface Framing {
  readonly play: ScenePlay;
  /** The zoom to come back to. */
  readonly zoom: number;
  view: View;
  /** The figures that were last in sight. */
  cast: readonly Id[];
}

/** The one camera. It frames each scene as it comes on, and then follows what happens. */
export class PlayerCamera {
  #framing?: Framing;

  constructor(private readonly player: Watched) {}

  /** Goes on from a view that somebody else has chosen. */
  takeOver(view: View): void {
    const { current: play } = this.player;
    if (this.#framing?.play === play) this.#framing.view = view;
    else this.#framing = { play, view, zoom: view.zoom, cast: [] };
  }

  /** `seconds` have passed since it was last asked, and Infinity cuts straight to the action. */
  view({ size, clear = wholeScreen(size) }: Screen, seconds: number, followId?: Id): View {
    const { current: play, tick, frame } = this.player;
    const { scene, run } = play;
    const before = this.#framing?.play === play ? this.#framing.view.size : undefined;
    const isResized = before && (before.x !== size.x || before.y !== size.y);
    if (isResized) this.#framing = undefined;
    if (!before || isResized) this.takeOver(openingView(scene, size, clear));
    const framing = this.#framing as Framing;
    const seen = frame.figures.filter((figure) => inSight(figure, framing.view, clear));
    if (seen.length > 0) framing.cast = seen.map(({ id }) => id);
    const following: Following = {
      scene,
      frame,
      clear,
      followId,
      before: run.frameAt(Math.floor(tick) - GLANCE_TICKS),
      seconds: isResized ? Infinity : seconds,
      zoom: framing.zoom,
      cast: framing.cast,
      // What can be tapped comes back into sight when it is the viewer's turn, and else the cast.
      atRest: play.isDone ? placesOf(play.tappable, frame).map(({ at }) => at) : undefined,
    };
    return (framing.view = followAction(framing.view, following));
  }
}
