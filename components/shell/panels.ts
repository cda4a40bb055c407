import type { TemplateResult } from 'lit';

/** What a mode puts in each place around the stage. */
export interface Panels {
  readonly rail?: TemplateResult;
  readonly side?: TemplateResult;
  readonly dock?: TemplateResult;
  /** Beside the stage, or under it on an upright screen. */
  readonly sheet?: TemplateResult;
  /** Next to a place on the stage. */
  readonly popover?: TemplateResult;
}
