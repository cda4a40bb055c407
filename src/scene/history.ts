const STEPS_KEPT = 200;

/** Undo and redo over whole values. Documents share what an edit left alone, so a step is cheap. */
export class History<Value> {
  private past: Value[] = [];
  private future: Value[] = [];

  constructor(private current: Value) {}

  get present(): Value {
    return this.current;
  }

  /** What one undo, or one redo, would make the present. */
  get previous(): Value | undefined {
    return this.past.at(-1);
  }

  get next(): Value | undefined {
    return this.future.at(-1);
  }

  push(value: Value): void {
    this.past = [...this.past.slice(1 - STEPS_KEPT), this.current];
    this.future = [];
    this.current = value;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.current);
    this.current = value;
  }
}
