import type { Moment } from '../../audio/moment.ts';
import { mouthsOf } from '../../audio/mouths.ts';
import { followAction } from '../../camera/follow.ts';
import { openingView, reveal, wholeScreen } from '../../camera/framing.ts';
import { msg } from '../../i18n/words.ts';
import { boxAround, grow, type Box } from '../../maths/box.ts';
import { approach } from '../../maths/easing.ts';
import { mix } from '../../maths/number.ts';
import { between, type Point } from '../../maths/point.ts';
import type { View } from '../../maths/view.ts';
import type { Shot } from '../../render/shot.ts';
import { EMPTY_SCENE } from '../../scene/new-scene.ts';
import type { TickReport } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import type { Act } from '../../sim/story/act.ts';
import type { Performance } from '../../sim/story/performance.ts';
import type { Curtain } from './curtain.ts';
import { placesOf, type Place } from './targets.ts';

const CURTAIN_SECONDS = 0.7;
/** How far back the camera looks to tell what is moving. */
const GLANCE_TICKS = 6;
const RETURN_SECONDS = 0.4;
const ROOM_AROUND_TARGETS = 200;

export interface Screen {
  readonly size: Point;
  /** The part that no control covers. */
  readonly clear?: Box;
}

/** Brings what can be tapped back into sight, when the action has led the camera away from it. */
function towards(view: View, places: readonly Place[], screen: Screen, seconds: number): View {
  if (places.length === 0) return view;
  const box = grow(boxAround(places.map(({ at }) => at)), ROOM_AROUND_TARGETS);
  const wanted = reveal(view, box, screen.clear ?? wholeScreen(screen.size));
  const share = 1 - Math.exp(-seconds / RETURN_SECONDS);
  return {
    ...view,
    centre: between(view.centre, wanted.centre, share),
    zoom: mix(view.zoom, wanted.zoom, share),
  };
}

/** Works the camera and the curtain, the same for the show, the web page and the video. */
export class Projector {
  private framed?: {
    readonly act: Act;
    readonly screen: Screen;
    readonly zoom: number;
    view: View;
  };
  private curtain: Curtain = { closed: 0, words: '' };

  /** Until the story starts, the curtain is closed and bears its name. */
  cover(name: string): Curtain {
    return (this.curtain = { closed: 1, words: name });
  }

  /** `seconds` have passed since it was last asked. */
  curtainOf({ act, tick, isOver }: Performance, seconds: number): Curtain {
    const { closed, words } = this.curtain;
    const step = seconds / CURTAIN_SECONDS;
    if (isOver)
      return (this.curtain = { closed: approach(closed, 1, step), words: msg('The End') });
    const showsTitle = tick < -CURTAIN_SECONDS * TICKS_PER_SECOND;
    if (showsTitle) return (this.curtain = { closed: 1, words: act.scene.title ?? '' });
    return (this.curtain = { closed: approach(closed, 0, step), words });
  }

  /** A new act or a new screen is framed afresh. */
  shotOf({ story, act, tick, isWaiting }: Performance, screen: Screen, seconds: number): Shot {
    const { scene, run } = act;
    const { size, clear } = screen;
    const isSameAct = this.framed?.act === act;
    const isResized = isSameAct && this.framed?.screen !== screen;
    if (!this.framed || !isSameAct || isResized) {
      const view = openingView(scene, size, clear);
      this.framed = { act, screen, view, zoom: view.zoom };
    }
    const frame = run.frameAt(tick);
    const followed = followAction(this.framed.view, {
      scene,
      frame,
      clear,
      before: run.frameAt(Math.floor(tick) - GLANCE_TICKS),
      seconds: isResized ? Infinity : seconds,
      zoom: this.framed.zoom,
    });
    const view = isWaiting
      ? towards(followed, placesOf(act.tappable, frame), screen, seconds)
      : followed;
    this.framed.view = view;
    const [recent, mouths] = [run.recent(Math.max(0, tick)), mouthsOf(frame, story.recordings)];
    return { scene, frame, view, clear, recent, mouths, audience: true };
  }
}

const EMPTY_STAGE = { scene: EMPTY_SCENE, frame: { tick: 0, figures: [], props: [] } };

/** What is heard with a shot. Behind the curtain, tunes and voices stop and other noises ring out. */
export function momentOf(performance: Performance, shot: Shot, report: TickReport): Moment {
  const { scene, frame } = performance.tick < 0 || performance.isOver ? EMPTY_STAGE : shot;
  return { scene, frame, report, view: shot.view, recordings: performance.story.recordings };
}
