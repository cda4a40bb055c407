import { storyValue } from '../../scene/file/write.ts';
import type { Story } from '../../scene/types.ts';
import { withoutSpareRecordings } from '../files/export.ts';
import { fileName } from '../files/names.ts';
import { blockStart, CONTENT_SLOT, STORY_BLOCK, TEMPLATE_FILE, WORDS_BLOCK } from './format.ts';

/** The player's controls speak the language that the page was made in. */
export interface PageWords<Words = Readonly<Record<string, string>>> {
  readonly language: string;
  readonly direction: string;
  readonly words: Words;
}

/** With no `<` in it, nothing in the data can end its block or begin a comment. */
const block = (id: string, data: object): string =>
  `${blockStart(id)}${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

const asText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function fillTemplate(template: string, story: Story, words: PageWords): string {
  const content = [
    `<title>${asText(story.name)}</title>`,
    block(STORY_BLOCK, storyValue(withoutSpareRecordings(story))),
    block(WORDS_BLOCK, words),
  ];
  if (!template.includes(CONTENT_SLOT)) throw new Error(`${TEMPLATE_FILE} is not the template`);
  // Given as a string, a "$&" in a child's words would be obeyed.
  return template.replace(CONTENT_SLOT, () => content.join('\n'));
}

export async function pageFile(story: Story, words: PageWords, signal: AbortSignal): Promise<File> {
  const template = await (await fetch(TEMPLATE_FILE, { signal })).text();
  const page = fillTemplate(template, story, words);
  return new File([page], fileName(story.name, 'html'), { type: 'text/html' });
}
