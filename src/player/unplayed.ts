import { hasHero } from '../scene/game/parts.ts';
import { takesOf, tappableIn, wasTouched, type Take, type Takes } from '../scene/takes.ts';
import type { Scene, Story } from '../scene/types.ts';

/** A scene that a video would show with nobody playing it. */
export interface Unplayed {
  readonly index: number;
  readonly isGame: boolean;
}

export const needsViewer = (scene: Scene): boolean => hasHero(scene) || tappableIn(scene).size > 0;

/** It has a tap that a rule wants, or a game's buttons. */
export function makesChoices(scene: Scene, take: Take): boolean {
  const wanted = tappableIn(scene);
  return take.some((input) =>
    input.type === 'tap' ? wanted.has(input.id) : input.type === 'pad' || input.type === 'trade',
  );
}

/** Any level of a game counts. Taps count only if there are none at all, since a branch may be left out. */
export function firstUnplayed(story: Story, takes: Takes): Unplayed | undefined {
  const level = story.scenes.findIndex((scene) => hasHero(scene) && !wasTouched(scene, takes));
  if (level >= 0) return { index: level, isGame: true };
  const hasChosen = (scene: Scene) =>
    takesOf(scene, takes).some((take) => makesChoices(scene, take));
  const index = story.scenes.some(hasChosen) ? -1 : story.scenes.findIndex(needsViewer);
  return index < 0 ? undefined : { index, isGame: false };
}
