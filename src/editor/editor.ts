import type { SceneCommand, StoryCommand } from '../scene/commands/command.ts';
import type { Story } from '../scene/types.ts';
import { OpenDocument } from './document.ts';
import { Signal } from './signal.ts';

export type Mode = 'edit' | 'direct' | 'play';

/** The door onto the open story and everything that a child is doing to it. */
export class Editor {
  document: OpenDocument;
  mode: Mode = 'edit';
  private readonly changes = new Signal();

  constructor(story: Story) {
    this.document = new OpenDocument(story);
  }

  get story(): Story {
    return this.document.story;
  }

  /** Nothing is in hand: no drag, draft or Play. */
  get idle(): boolean {
    return this.mode !== 'play';
  }

  /** Calls the listener after every change of any kind; compare `story` by reference to see an edit. */
  subscribe(listener: () => void): () => void {
    return this.changes.listen(listener);
  }

  open(story: Story): void {
    this.document = new OpenDocument(story);
    this.changes.send();
  }

  apply(command: SceneCommand): void {
    this.document.applyToScene(command);
    this.changes.send();
  }

  applyToStory(command: StoryCommand): void {
    this.document.applyToStory(command);
    this.changes.send();
  }
}
