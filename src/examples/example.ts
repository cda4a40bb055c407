import type { Words } from '../i18n/words.ts';
import type { Scene, Story } from '../scene/types.ts';

/** It is written afresh on each opening, so that its words are in the language of that moment. */
export interface Example {
  readonly title: Words;
  /** A challenge that asks for a tool which Just the basics hides. */
  readonly needsAllTools?: boolean;
  scenes(): readonly Scene[];
}

export const storyOf = (example: Example): Story => ({
  name: example.title(),
  scenes: example.scenes(),
  recordings: {},
});
