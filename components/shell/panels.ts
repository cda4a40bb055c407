import type { TemplateResult } from 'lit';

/** What a mode puts in each place around the stage. */
export interface Panels {
  readonly rail?: TemplateResult;
  readonly side?: TemplateResult;
  /** A sheet takes the side's room, unless this is set. */
  readonly keepsSide?: boolean;
  readonly dock?: TemplateResult;
  /** Beside the stage, or under it on an upright screen. */
  readonly sheet?: TemplateResult;
  /** Next to a place on the stage. */
  readonly popover?: TemplateResult;
}
