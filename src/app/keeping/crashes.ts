import type { Autosave } from './autosave.ts';

export function guardAgainstCrashes(autosave: Autosave): void {
  // An error in every frame must not trap the child behind a dialog that keeps coming back.
  const seen = new Set<string>();

  async function notice(error: unknown) {
    const detail = String(error);
    if (seen.has(detail) || (error instanceof Error && error.name === 'AbortError')) return;
    seen.add(detail);
    await autosave.suspectStory();
    (await import('./apology.ts')).apologise(autosave, detail);
  }

  // Without an error object it is the browser's own remark, such as one about ResizeObserver.
  addEventListener('error', ({ error }) => {
    if (error) void notice(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => void notice(reason));
}
