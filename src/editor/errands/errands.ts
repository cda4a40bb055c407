import { batch, tracked } from '../../state/signals.ts';
import type { Errand } from '../tool.ts';

/** The one question that is being asked on the stage, if any. */
export class Errands {
  @tracked current?: Errand;

  start(errand: Errand): void {
    this.current = errand;
  }

  /** Ends the question, and in the same change does what its answer leads to. */
  end(then?: () => void): void {
    const { current } = this;
    batch(() => {
      this.current = undefined;
      current?.leave?.();
      then?.();
    });
  }
}
