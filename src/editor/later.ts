import { DirectMode } from './direct/direct-mode.ts';
import { DRAFT_RULES } from './drafts/rules.ts';
import { LATER_TOOLS } from './edit/later-tools.ts';
import { Playback } from './play/playback.ts';

/** With a host of jobs, this is the editor's `Simulator`. */
export const LATER = { draftRules: DRAFT_RULES, laterTools: LATER_TOOLS, DirectMode, Playback };
