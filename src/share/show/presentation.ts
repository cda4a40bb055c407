/** What an audience sees and hears of a player, the same in the show, the page and the video. */
import type { Moment } from '../../audio/moment.ts';
import { mouthsOf } from '../../audio/mouths.ts';
import { msg } from '../../i18n/words.ts';
import { approach } from '../../maths/easing.ts';
import type { Screen } from '../../player/camera.ts';
import { soundPaceOf } from '../../player/pace.ts';
import type { Player } from '../../player/player.ts';
import type { Shot } from '../../render/shot.ts';
import { creditLines } from '../../scene/credits.ts';
import { EMPTY_SCENE } from '../../scene/new-scene.ts';
import { titleOf } from '../../scene/title.ts';
import type { Story } from '../../scene/types.ts';
import type { TickReport } from '../../sim/events.ts';
import { TICKS_PER_SECOND } from '../../sim/frame.ts';
import type { Curtain } from './curtain.ts';

const CURTAIN_SECONDS = 0.7;

export const OPEN_CURTAIN: Curtain = { closed: 0, words: '' };

/** Before a story begins. */
export const coverOf = (story: Story): Curtain => ({
  closed: 1,
  words: titleOf(story),
  credits: creditLines(story),
});

/** The curtain, `seconds` after it was as given. */
export function curtainOf(player: Player, before: Curtain, seconds: number): Curtain {
  const { closed } = before;
  const step = seconds / CURTAIN_SECONDS;
  if (player.isOver)
    return {
      closed: approach(closed, 1, step),
      words: msg('The End'),
      credits: creditLines(player.story),
    };
  const showsTitle = player.tick < -CURTAIN_SECONDS * TICKS_PER_SECOND;
  if (showsTitle) return { closed: 1, words: player.scene.title ?? '' };
  return { ...before, closed: approach(closed, 0, step) };
}

export function shotOf(player: Player, screen: Screen, seconds: number): Shot {
  const { story, scene, run, tick, frame } = player;
  const view = player.camera.view(screen, seconds);
  const [recent, mouths] = [run.recent(Math.max(0, tick)), mouthsOf(frame, story.recordings)];
  return { scene, frame, view, clear: screen.clear, recent, mouths, audience: true };
}

export const EMPTY_STAGE = { scene: EMPTY_SCENE, frame: { tick: 0, figures: [], props: [] } };

/** What is heard with a shot. Behind the curtain, tunes and voices stop and other noises ring out. */
export function momentOf(player: Player, shot: Shot, report: TickReport): Moment {
  const sign = player.isOver ? msg('The End') : player.tick < 0 ? player.scene.title : undefined;
  const { scene, frame } = sign === undefined ? shot : EMPTY_STAGE;
  const [speed, { recordings }] = [
    sign === undefined ? soundPaceOf(shot.frame.crew) : 1,
    player.story,
  ];
  return { scene, frame, report, sign, speed, view: shot.view, recordings };
}
