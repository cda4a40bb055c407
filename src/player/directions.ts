import { boxSeen, type Aim } from '../camera/aiming.ts';
import { direct, firstDirection, type Brief, type Direction } from '../camera/director.ts';
import { glided } from '../camera/glide.ts';
import type { Deed } from '../camera/subjects.ts';
import type { Box } from '../maths/box.ts';
import { STAGE_SIZE } from '../scene/new-scene.ts';
import { tappableIn } from '../scene/takes.ts';
import type { Scene } from '../scene/types.ts';
import type { SimEvent } from '../sim/events.ts';
import { TICKS_PER_SECOND, type Frame } from '../sim/frame.ts';
import type { Run } from '../sim/timeline/run.ts';
import type { ScenePlay } from './scene-play.ts';

/** The director looks at the stage once in so many ticks. */
const STEP = 3;
/** After a longer leap into what it has not seen, it looks only at this much of what led up to the tick. */
const RUN_UP = 30 * TICKS_PER_SECOND;

interface Step {
  readonly direction: Direction;
  /** Those that are under way. */
  readonly deeds: readonly Deed[];
}

function deedsAfter(before: readonly Deed[], events: readonly SimEvent[]): readonly Deed[] {
  let deeds = before;
  for (const event of events) {
    if (!('action' in event)) continue;
    const others = deeds.filter(({ action }) => action.id !== event.action.id);
    deeds = event.type === 'action_started' ? [...others, event] : others;
  }
  return deeds;
}

/** Where the camera points at each tick of a run: the same whether it is played or scrubbed to. */
export class Directions {
  /** One after another, with no gaps. */
  #steps: Step[] = [];
  /** The last that was looked at. */
  #frame?: Frame;
  #cutsKnown = 0;

  constructor(
    readonly play: Pick<ScenePlay, 'run' | 'scene' | 'isDone'>,
    readonly brief: Brief,
  ) {}

  aimAt(tick: number): Aim {
    const last = Math.floor(Math.max(0, tick) / STEP) * STEP;
    this.#forgetLostFilm();
    let step = this.#steps[this.#placeOf(last)] ?? this.#startFor(last);
    while (step.direction.tick < last) this.#steps.push((step = this.#after(step, last)));
    return glided(step.direction.glide, Math.max(0, tick - last) / TICKS_PER_SECOND).aim;
  }

  #placeOf(tick: number): number {
    return Math.floor((tick - (this.#steps[0]?.direction.tick ?? 0)) / STEP);
  }

  #forgetLostFilm(): void {
    const { cuts, firstTick } = this.play.run;
    for (const cut of cuts.slice(this.#cutsKnown)) {
      this.#steps.splice(Math.max(0, this.#placeOf(cut) + 1));
      this.#frame = undefined;
    }
    this.#cutsKnown = cuts.length;
    this.#steps.splice(0, this.#placeOf(firstTick));
  }

  #startFor(last: number): Step {
    const { run, scene } = this.play;
    const shot = run.crewAt(last)?.camera.shot;
    const decisive = shot?.kind === 'hold' ? shot.since : last;
    const tick = Math.floor(Math.max(run.firstTick, decisive - RUN_UP) / STEP) * STEP;
    const known = this.#steps.at(-1);
    if (known && known.direction.tick >= tick && known.direction.tick <= last) return known;
    const deeds = deedsAfter([], run.between(0, tick).events);
    const first = { direction: firstDirection(scene, this.brief.shape, tick), deeds };
    this.#steps = [first];
    return first;
  }

  #after({ direction, deeds }: Step, last: number): Step {
    const { run, scene, isDone } = this.play;
    const [from, tick] = [direction.tick, direction.tick + STEP];
    const before = this.#frame?.tick === from ? this.#frame : run.frameAt(from);
    const frame = (this.#frame = { ...run.frameAt(tick), tick });
    const { events } = run.between(from, tick);
    const begun = events.filter((event) => event.type === 'action_started');
    const sight = { scene, frame, before, deeds: [...deeds, ...begun] };
    return {
      direction: direct(direction, sight, this.brief, isDone && tick === last),
      deeds: deedsAfter(deeds, events),
    };
  }
}

/** The part of the world that a video shows at a tick. */
export function boxFilmed(scene: Scene, run: Run, tick: number): Box {
  const brief = { shape: STAGE_SIZE.x / STAGE_SIZE.y, tappable: tappableIn(scene) };
  return boxSeen(new Directions({ scene, run, isDone: false }, brief).aimAt(tick), brief.shape);
}
