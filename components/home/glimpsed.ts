import type { ReactiveControllerHost } from 'lit';
import { titleOf } from '../../src/scene/title.ts';
import type { Story } from '../../src/scene/types.ts';
import type { Summary } from '../../src/storage/records.ts';
import type { Glimpse } from './story-picture.ts';

/** The stories that an element's pictures have read, which tell more than a summary does. */
export class Glimpsed {
  private readonly stories = new Map<string, Story>();

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Listens to `sm-glimpse`. */
  readonly note = ({ detail }: CustomEvent<Glimpse>): void => {
    this.stories.set(detail.storyId, detail.story);
    this.host.requestUpdate();
  };

  storyOf({ id }: Pick<Summary, 'id'>): Story | undefined {
    return this.stories.get(id);
  }

  titleOf(summary: Pick<Summary, 'id' | 'name'>): string {
    return titleOf({ name: summary.name, scenes: this.storyOf(summary)?.scenes ?? [] });
  }
}
