/** Tells whoever listens that something happened. Nothing decides by the order in which listeners joined. */
export class Emitter<Detail = void> {
  private readonly listeners = new Set<(detail: Detail) => void>();

  /** Gives the function that stops the listening. */
  listen(listener: (detail: Detail) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  send(detail: Detail): void {
    for (const listener of [...this.listeners]) listener(detail);
  }
}
