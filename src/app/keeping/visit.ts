/** What one window remembers across a reload, and forgets when it is closed. */
type Note = 'shelf' | 'screen' | 'corner' | 'task' | 'recovered';

const keyOf = (note: Note) => `stickman-stage:${note}`;

export function recall(note: Note): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(note)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(note: Note, value: string): void {
  try {
    sessionStorage.setItem(keyOf(note), value);
  } catch {
    // Where storage is refused, a reload simply starts afresh.
  }
}
