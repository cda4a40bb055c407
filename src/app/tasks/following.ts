/** Keeps the checklist of the story on stage ticked. */
import type { Editor } from '../../editor/editor.ts';
import { checkKey } from '../../scene/task/checks.ts';
import type { Check } from '../../scene/task/task.ts';
import { ticksOf, type Tick } from '../../scene/task/ticks.ts';
import type { Scene } from '../../scene/types.ts';
import type { SimEvent } from '../../sim/events.ts';
import { watch } from '../../state/signals.ts';

function shows(event: SimEvent, check: Check, scene: Scene): boolean {
  if (check.kind === 'wins') return event.type === 'won';
  if (check.kind !== 'reaches' || check.scene_key !== scene.key || check.id !== event.id)
    return false;
  if (event.type === 'entered_area') return event.area_id === check.other_id;
  return event.type === 'collided' && (check.other_id ?? event.other_id) === event.other_id;
}

/** Gathers the checks that come true in a playing, until they are kept. */
export function sightings({ document }: Editor) {
  const shown = new Set<string>();
  return {
    hear: (events: readonly SimEvent[], scene: Scene): void => {
      for (const check of document.story.task?.checklist ?? [])
        if (events.some((event) => shows(event, check, scene))) shown.add(checkKey(check));
    },
    /** They stay ticked, through Undo too. */
    keep: (): void => {
      const before = document.story.task?.seen ?? [];
      const seen = [...new Set([...before, ...shown])];
      shown.clear();
      if (seen.length > before.length)
        document.rewrite((each) => (each.task ? { ...each, task: { ...each.task, seen } } : each));
    },
  };
}

export function noteWhatPlayShows(editor: Editor): void {
  const { hear, keep } = sightings(editor);
  editor.played.listen(({ events }) => {
    if (!editor.story.task || !editor.playback) return;
    hear(events, editor.playback.scene);
    keep();
  });
}

/** Tells of each check once while its story is open, and of none that it opened with. */
export function watchTicks(editor: Editor, cheer: (tick: Tick, isLast: boolean) => void): void {
  const look = () => {
    const { story, document } = editor;
    return { opening: document.opening, ticks: story.task ? ticksOf(story.task, story) : [] };
  };
  const keysOf = (ticks: Tick[]) =>
    ticks.flatMap(({ done, check }) => (done ? checkKey(check) : []));
  let told = new Set(keysOf(look().ticks));
  watch(look, ({ opening, ticks }, before) => {
    const fresh = ticks.find(({ done, check }) => done && !told.has(checkKey(check)));
    const isSameStory = opening === before.opening;
    told = new Set([...(isSameStory ? told : []), ...keysOf(ticks)]);
    if (fresh && isSameStory)
      cheer(
        fresh,
        ticks.every(({ done }) => done),
      );
  });
}
