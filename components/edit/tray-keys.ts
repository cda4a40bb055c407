import { ARROWS } from '../kit/arrows.ts';

/** A tray can hold forty tiles, so the arrow keys, Home and End move along the row that has the focus. */
export function moveAlongTray(event: KeyboardEvent): void {
  const from = event.target as HTMLElement;
  const row = from.closest('sm-strip');
  const tiles = [...(row?.querySelectorAll<HTMLElement>('sm-button:not([disabled])') ?? [])];
  const way = (ARROWS[event.key]?.x ?? 0) * (document.dir === 'rtl' ? -1 : 1);
  const ends: Partial<Record<string, number>> = { Home: 0, End: tiles.length - 1 };
  const to = way ? tiles.indexOf(from) + way : ends[event.key];
  if (to === undefined || !tiles.includes(from)) return;
  event.preventDefault();
  tiles[to]?.focus();
}
