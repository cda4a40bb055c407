import type { Performance } from '../../scene/performance.ts';
import type { Id } from '../../scene/types.ts';
import type { Draft } from '../../state/draft.ts';
import { batch } from '../../state/signals.ts';
import { isUnacted, type PerformanceState } from '../drafts/states.ts';
import type { LiveVoice } from './voice.ts';

/** A stored draft has no fingers on it. */
function withAllLetGo(inputs: Performance['inputs'], tick: number): Performance['inputs'] {
  const last = new Map(inputs.filter(({ type }) => type !== 'deed').map((each) => [each.id, each]));
  const held = [...last.values()].filter(({ type }) => type === 'lead');
  return [...inputs, ...held.map(({ id }) => ({ type: 'let_go', id, tick }) as const)];
}

/** Writes a performance into its draft as it goes. A lead, a deed and a line said by itself are a step each. */
export class Notes {
  /** Any other state of the draft came by Undo or Redo. */
  written: PerformanceState;
  private step = 0;
  private inputCount = 0;

  constructor(
    private readonly draft: Draft<PerformanceState>,
    private readonly voice: LiveVoice,
  ) {
    this.written = draft.state;
  }

  get isEmpty(): boolean {
    return isUnacted(this.written.performance);
  }

  /** Goes on from the draft as it is now. */
  takeUp(): Performance {
    const { performance } = (this.written = this.draft.state);
    this.inputCount = performance.inputs.length;
    this.voice.beginAfter(performance.lines);
    return performance;
  }

  beginStep(): void {
    this.step += 1;
    this.voice.keepAll();
  }

  /** Standing by is not written, so that Redo lasts until the child does something else. */
  write(inputs: Performance['inputs'], tick: number, chosenId: Id): void {
    const { voice, draft } = this;
    const before = this.written.performance;
    batch(() => {
      const lines = voice.lines(inputs, chosenId);
      const hasMoved = inputs.length !== this.inputCount;
      if (!hasMoved && lines.at(-1)?.recording === before.lines.at(-1)?.recording) return;
      const ticks = Math.max(Math.ceil(tick), inputs.at(-1)?.tick ?? 0);
      const closed = withAllLetGo(inputs, ticks);
      const isAlone = (lines[before.lines.length]?.tick ?? -1) > (closed.at(-1)?.tick ?? -1);
      if (isAlone) this.beginStep();
      this.inputCount = inputs.length;
      draft.change(
        { ...this.written, performance: { inputs: closed, lines, ticks } },
        `step ${this.step}`,
      );
      this.written = draft.state;
      voice.dropReplaced();
    });
  }
}
