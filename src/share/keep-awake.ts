/** Keeps the screen on until the signal, where the browser allows it. */
export function keepAwake(signal: AbortSignal): void {
  if (!('wakeLock' in navigator)) return;
  const request = () =>
    void navigator.wakeLock.request('screen').then(
      (lock) => {
        if (signal.aborted) void lock.release();
        else signal.addEventListener('abort', () => void lock.release());
      },
      // A low battery may refuse, and then the screen dims as it always does.
      () => undefined,
    );
  request();
  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener('visibilitychange', () => document.hidden || request(), { signal });
}
