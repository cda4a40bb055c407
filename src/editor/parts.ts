import type { Frame } from '../sim/frame.ts';
import type { Camera } from './camera.ts';
import type { OpenDocument } from './document.ts';
import type { StoryDrafts } from './drafts/story-drafts.ts';
import type { Errands } from './errands/errands.ts';

/** The parts of the editor that its modes, tools and drafts work with. Each picks those that it uses. */
export interface EditorParts {
  readonly document: OpenDocument;
  readonly camera: Camera;
  readonly frame: Frame;
  readonly errands: Errands;
  readonly drafts: StoryDrafts;
}
