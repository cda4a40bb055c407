/** The stage as it will be when the chosen card plays. */
import { boxFilmed } from '../../../player/directions.ts';
import { hasHero, withoutParts } from '../../../scene/game/parts.ts';
import type { Scene } from '../../../scene/types.ts';
import { TICKS_PER_SECOND } from '../../../sim/frame.ts';
import type { Span } from '../../../sim/jobs/spans.ts';
import { Run } from '../../../sim/timeline/run.ts';
import { effect, untracked } from '../../../state/signals.ts';
import type { ScriptHost } from './timeline.ts';

/** By then a bubble has opened and a pose is struck. */
const UNDER_WAY_TICKS = TICKS_PER_SECOND / 2;
/** What an instant card began, such as a face, shows a little later. */
const AFTERWARDS_TICKS = 12;

const tickToShow = ({ start, end = Infinity }: Span): number =>
  end - start > 1 ? Math.min(start + UNDER_WAY_TICKS, end - 1) : start + AFTERWARDS_TICKS;

/** Keeps `direct.moment` true to the chosen card. Gives the function that ends this. */
export function showMoments(editor: ScriptHost): () => void {
  const { direct } = editor;
  // One run serves every card of a scene, so that only the first look waits for it.
  let kept: { scene: Scene; run: Run } | undefined;
  const letGo = () => {
    kept?.run.close();
    kept = undefined;
  };

  const stop = effect(() => {
    const { scene, simulator, playback } = editor;
    if (playback || kept?.scene !== scene) letGo();
    const card = playback || direct.byFlag ? undefined : direct.card;
    const span = card && direct.forecast.spansOf(scene)?.byId.get(card.id);
    if (!span || !simulator) {
      // While the forecast catches up with a card that has moved, the stage holds still.
      if (!card || !direct.forecast.isThinking) direct.moment = undefined;
      return undefined;
    }
    const { run } = (kept ??= { scene, run: new Run(withoutParts(scene), simulator) });
    const tick = tickToShow(span);
    const show = () => {
      const isShown = direct.moment?.scene === scene && direct.moment.frame.tick === tick;
      if (isShown || run.advanceTo(tick) < tick) return;
      const filmed = hasHero(scene) ? undefined : boxFilmed(scene, run, tick);
      direct.moment = { scene, frame: run.frameAt(tick), recent: run.recent(tick), filmed };
    };
    untracked(show);
    return run.arrivals.listen(show);
  });

  return () => {
    stop();
    letGo();
    direct.moment = undefined;
  };
}
