import { ARROWS } from '../kit/arrows.ts';
import { SmButton } from '../kit/button.ts';

/** A tray can hold forty tiles, so the arrow keys, Home and End move along the row that has the focus. */
export function moveAlongTray(event: KeyboardEvent): void {
  const from = event.composedPath().find((each) => each instanceof SmButton);
  if (!from) return;
  const tiles = [...(from.parentNode?.children ?? [])].filter(
    (each): each is SmButton => each instanceof SmButton && !each.disabled,
  );
  const way = (ARROWS[event.key]?.x ?? 0) * (document.dir === 'rtl' ? -1 : 1);
  const ends: Partial<Record<string, number>> = { Home: 0, End: tiles.length - 1 };
  const to = way ? tiles.indexOf(from) + way : ends[event.key];
  if (to === undefined) return;
  event.preventDefault();
  tiles[to]?.focus();
}
