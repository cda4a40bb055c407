import { tracked } from './signals.ts';

const STEPS_KEPT = 200;

/** Undo and redo over whole values. Documents share what an edit left alone, so a step is cheap. */
export class History<Value> {
  @tracked private line: { readonly steps: readonly Value[]; readonly at: number };

  constructor(first: Value) {
    this.line = { steps: [first], at: 0 };
  }

  get present(): Value {
    return this.line.steps[this.line.at] as Value;
  }

  /** What one undo, or one redo, would make the present. */
  get previous(): Value | undefined {
    return this.line.steps[this.line.at - 1];
  }

  get next(): Value | undefined {
    return this.line.steps[this.line.at + 1];
  }

  push(value: Value): void {
    const past = this.line.steps.slice(0, this.line.at + 1).slice(-STEPS_KEPT);
    this.line = { steps: [...past, value], at: past.length };
  }

  /** Changes the past, the present and the future alike, and is no step itself. */
  rewrite(change: (value: Value) => Value): void {
    this.line = { ...this.line, steps: this.line.steps.map(change) };
  }

  /** Changes the present step, and makes no new one. */
  amend(value: Value): void {
    const { steps, at } = this.line;
    this.line = { steps: [...steps.slice(0, at), value], at };
  }

  undo(): void {
    this.moveTo(this.line.at - 1);
  }

  redo(): void {
    this.moveTo(this.line.at + 1);
  }

  private moveTo(at: number): void {
    if (at in this.line.steps) this.line = { ...this.line, at };
  }
}
