import { hasHero } from '../scene/game/parts.ts';
import { hasTakes, tappableIn, wasTouched, type Takes } from '../scene/takes.ts';
import type { Scene, Story } from '../scene/types.ts';

/** A scene that a video would show with nobody playing it. */
export interface Unplayed {
  readonly index: number;
  readonly isGame: boolean;
}

export const needsViewer = (scene: Scene): boolean => hasHero(scene) || tappableIn(scene).size > 0;

/** Any level of a game counts. Taps count only if there are none at all, since a branch may be left out. */
export function firstUnplayed(story: Story, takes: Takes): Unplayed | undefined {
  const level = story.scenes.findIndex((scene) => hasHero(scene) && !wasTouched(scene, takes));
  if (level >= 0) return { index: level, isGame: true };
  const index = hasTakes(story, takes) ? -1 : story.scenes.findIndex(needsViewer);
  return index < 0 ? undefined : { index, isGame: false };
}
