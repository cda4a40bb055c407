import type { Scene, Story } from '../../scene/types.ts';
import type { TickReport } from '../../sim/events.ts';
import type { Emitter } from '../../state/emitter.ts';
import type { DirectMode } from '../direct/direct-mode.ts';
import type { EditorParts } from '../parts.ts';
import type { StoryTakes } from './story-takes.ts';

/** What Play needs of the editor. */
export interface PlayHost extends Pick<EditorParts, 'document' | 'camera'> {
  readonly story: Story;
  readonly scene: Scene;
  readonly takes: StoryTakes;
  readonly direct: Pick<DirectMode, 'tool' | 'drafting' | 'figure' | 'chooseRow' | 'closeAll'>;
  readonly scenePlayed: Emitter<Scene>;
  readonly played: Emitter<TickReport>;
}
