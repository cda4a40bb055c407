import type { Moment } from '../../audio/moment.ts';
import type { Shot } from '../../render/shot.ts';
import type { Story } from '../../scene/types.ts';
import type { TickReport } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import { Performance, type Take } from '../../sim/story/performance.ts';
import type { Curtain } from '../show/curtain.ts';
import { momentOf, Projector } from '../show/projector.ts';

export const FRAMES_PER_SECOND = 30;
/** The whole video is held in memory until it is saved. */
const LONGEST_SECONDS = 300;
/** The curtain closes on The End. */
const ENDING_SECONDS = 2;

/** The stage is laid out as on a small tablet, so that its bubbles can be read on a phone. */
export const EXPORT_SCREEN = { size: { x: 960, y: 540 } } as const;

export interface Script {
  readonly story: Story;
  readonly take?: Take;
}

/** All that is seen and heard in one frame of a video. */
export interface VideoFrame {
  readonly seconds: number;
  readonly shot: Shot;
  readonly curtain: Curtain;
  readonly moment: Moment;
  readonly isOver: boolean;
}

/** The same frames every time, however slowly they are asked for. */
export function* framesOf({ story, take }: Script): Generator<VideoFrame> {
  const performance = new Performance(story, { unattended: true, take });
  const projector = new Projector();
  const step = 1 / FRAMES_PER_SECOND;
  let report: TickReport = { events: [], cues: [] };
  let endingFrames = ENDING_SECONDS * FRAMES_PER_SECOND;
  for (let frame = 0; frame < LONGEST_SECONDS * FRAMES_PER_SECOND && endingFrames > 0; frame++) {
    const { isOver } = performance;
    const shot = projector.shotOf(performance, EXPORT_SCREEN, step);
    const curtain = projector.curtainOf(performance, step);
    yield {
      seconds: frame * step,
      shot,
      curtain,
      moment: momentOf(performance, shot, report),
      isOver,
    };
    if (isOver) endingFrames--;
    report = performance.advance(TICKS_PER_SECOND / FRAMES_PER_SECOND);
  }
}
