import { History } from './history.ts';
import { sameData } from './same-data.ts';

/** A draft's state, or one part of it. */
export interface Cell<State> {
  readonly state: State;
  /** Changes in a row that name the same `run`, such as the keys of a word, are one step. */
  change(state: State, run?: string): void;
}

/** Work that is not in the story yet: plain data, with an undo of its own. */
export class Draft<State> implements Cell<State> {
  private readonly history: History<State>;
  private run?: string;

  constructor(readonly first: State) {
    this.history = new History(first);
  }

  get state(): State {
    return this.history.present;
  }

  get canUndo(): boolean {
    return this.history.previous !== undefined;
  }

  get canRedo(): boolean {
    return this.history.next !== undefined;
  }

  change(state: State, run?: string): void {
    if (sameData(state, this.state)) return;
    const goesOn = run !== undefined && run === this.run;
    this.run = run;
    if (goesOn) this.history.amend(state);
    else this.history.push(state);
  }

  undo(): void {
    this.run = undefined;
    this.history.undo();
  }

  redo(): void {
    this.run = undefined;
    this.history.redo();
  }
}

/** A cell for one part of another's state. */
export const partOf = <Whole, Part>(
  whole: Cell<Whole>,
  read: (whole: Whole) => Part,
  write: (whole: Whole, part: Part) => Whole,
): Cell<Part> => ({
  get state() {
    return read(whole.state);
  },
  change: (part, run) => whole.change(write(whole.state, part), run),
});
