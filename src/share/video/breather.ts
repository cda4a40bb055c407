const BUSY_MS = 80;

/** Gives a function that lets the page answer a tap now and then, and throws once cancelled. */
export function breather(signal: AbortSignal): () => Promise<void> {
  let rested = performance.now();
  return async () => {
    if (performance.now() - rested > BUSY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      rested = performance.now();
    }
    signal.throwIfAborted();
  };
}
