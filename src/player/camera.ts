import { inland, viewOf, withSoilUnderDock } from '../camera/aiming.ts';
import { carriedView } from '../camera/carrying.ts';
import { wholeScreen } from '../camera/framing.ts';
import { followHero } from '../camera/hero.ts';
import type { Box } from '../maths/box.ts';
import { smooth } from '../maths/easing.ts';
import { mix } from '../maths/number.ts';
import { between, type Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import type { Id } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';
import { Directions } from './directions.ts';
import type { ScenePlay } from './scene-play.ts';
import type { Touches } from './touches.ts';

/** How long it takes to come from somebody else's view to its own. */
const HANDOVER_SECONDS = 0.6;

/** Play's own panels have taken their places so long after it begins, or the screen turns. */
const SETTLING_TICKS = 30;

export interface Screen {
  readonly size: Point;
  /** The part that no control covers. */
  readonly clear?: Box;
}

interface Watched {
  readonly current: ScenePlay;
  readonly tick: number;
  readonly frame: Frame;
  readonly touches: Pick<Touches, 'pulls'>;
}

interface Shown {
  readonly play: ScenePlay;
  readonly view: View;
  readonly isOfHero?: boolean;
}

/**
 * The one camera. It follows a game's Hero, and otherwise its cards or its own sense of the action.
 * Under a finger that holds something it keeps still.
 */
export class PlayerCamera {
  #directions?: Directions;
  /** Of the clear part of the screen, when it was last asked. */
  #shape?: number;
  /** The screen's size when it was last asked, and the tick since which it has been so. */
  #screen?: { readonly size: Point; readonly since: number };
  #shown?: Shown;
  #handover?: { readonly from: View; seconds: number };

  constructor(private readonly player: Watched) {}

  /** Goes on from a view that somebody else has chosen. */
  takeOver(view: View): void {
    const { current: play } = this.player;
    if (this.#shown?.play === play && this.#shown.view === view) return;
    this.#shown = { play, view, isOfHero: true };
    this.#handover = { from: view, seconds: 0 };
  }

  /** `seconds` have passed since it was last asked, and Infinity cuts straight to the action. */
  view({ size, clear = wholeScreen(size) }: Screen, seconds: number, followId?: Id): View {
    const { current: play, frame } = this.player;
    const { scene } = play;
    const shown = this.#shown?.play === play ? this.#shown : undefined;
    const before =
      shown?.view.size.x === size.x && shown.view.size.y === size.y ? shown : undefined;
    if (!before) this.#handover = undefined;
    const room = clear.right > clear.left && clear.bottom > clear.top ? clear : wholeScreen(size);
    const { closeUp, shot } = frame.crew?.camera ?? {};
    const from = before?.view ?? { size, zoom: 1, centre: size };
    const since = before?.isOfHero ? seconds : Infinity;
    const ofHero = closeUp || shot ? undefined : followHero(from, scene, frame, since, room);
    const own = inland(
      ofHero ?? this.#directed(size, withSoilUnderDock(room, size, scene), followId),
      scene,
      room,
    );
    if (ofHero) this.#handover = undefined;
    const { pulls } = this.player.touches;
    if (before && pulls.length > 0) {
      const held = carriedView(before.view, scene, pulls, room, Math.min(seconds, 1));
      this.takeOver(held);
      return held;
    }
    const view = this.#handedOver(own, seconds);
    this.#shown = { play, view, isOfHero: ofHero !== undefined };
    return view;
  }

  #directed(size: Point, clear: Box, followId?: Id): View {
    const { current: play, tick } = this.player;
    const shape = (clear.right - clear.left) / (clear.bottom - clear.top);
    const known = this.#directions?.play === play ? this.#directions : undefined;
    const from = this.#shown?.view;
    // A view that was taken over may have the new size already.
    const isResized = this.#screen?.size.x !== size.x || this.#screen.size.y !== size.y;
    const { since } = (this.#screen = (!isResized && this.#screen) || { size, since: tick });
    const mayReshape = Math.min(play.run.lastTick, Math.abs(tick - since)) < SETTLING_TICKS;
    const suits =
      known?.brief.followId === followId && (known?.brief.shape === shape || !mayReshape);
    const directions =
      known && suits ? known : new Directions(play, { shape, followId, tappable: play.tappable });
    const isChanged = directions !== known || shape !== this.#shape;
    if (from && known && isChanged && !isResized) this.#handover = { from, seconds: 0 };
    [this.#directions, this.#shape] = [directions, shape];
    // A panel that comes later, as on a pause, leaves the shot as it is, only smaller.
    const aim = directions.aimAt(tick);
    const height = aim.height * Math.max(1, directions.brief.shape / shape);
    return viewOf({ ...aim, height }, size, clear);
  }

  #handedOver(view: View, seconds: number): View {
    const handover = this.#handover;
    const share = handover ? smooth((handover.seconds += seconds) / HANDOVER_SECONDS) : 1;
    if (!handover || share === 1) {
      this.#handover = undefined;
      return view;
    }
    const { centre, zoom } = handover.from;
    const eased = 1 / mix(1 / zoom, 1 / view.zoom, share);
    return { size: view.size, centre: between(centre, view.centre, share), zoom: eased };
  }
}
