import type { JobHost } from '../sim/jobs/protocol.ts';
import type { DirectMode } from './direct/direct-mode.ts';
import type { DRAFT_RULES } from './drafts/rules.ts';
import type { LATER_TOOLS } from './edit/later-tools.ts';
import type { Playback } from './play/playback.ts';

/** All that the editor needs beyond the first picture. It is handed over, so that it can load later. */
export interface Simulator {
  readonly jobs: JobHost;
  readonly draftRules: typeof DRAFT_RULES;
  readonly laterTools: typeof LATER_TOOLS;
  readonly DirectMode: typeof DirectMode;
  readonly Playback: typeof Playback;
}
