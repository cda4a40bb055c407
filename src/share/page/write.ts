import type { Artworks } from '../../art/props/artwork.ts';
import { artworksOf } from '../../art/props/library.ts';
import type { Translation } from '../../i18n/translation.ts';
import { labelOf } from '../../scene/credits.ts';
import { storyValue } from '../../scene/file/write.ts';
import { titleOf } from '../../scene/title.ts';
import type { Story } from '../../scene/types.ts';
import { withoutSpareRecordings } from '../files/export.ts';
import { fileName } from '../files/names.ts';
import {
  ARTWORKS_BLOCK,
  blockStart,
  CONTENT_SLOT,
  STORY_BLOCK,
  TEMPLATE_FILE,
  WORDS_BLOCK,
} from './format.ts';

/** With no `<` in it, nothing in the data can end its block or begin a comment. */
const block = (id: string, data: object): string =>
  `${blockStart(id)}${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;

const asText = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The player's controls speak the language that the page was made in. */
export function fillTemplate(
  template: string,
  story: Story,
  words: Translation,
  artworks: Artworks = {},
): string {
  const content = [
    `<title>${asText(titleOf(story))}</title>`,
    block(STORY_BLOCK, storyValue(withoutSpareRecordings(story))),
    block(WORDS_BLOCK, words),
    block(ARTWORKS_BLOCK, artworks),
  ];
  if (!template.includes(CONTENT_SLOT)) throw new Error(`${TEMPLATE_FILE} is not the template`);
  // Given as a string, a "$&" in a child's words would be obeyed.
  return template.replace(CONTENT_SLOT, () => content.join('\n'));
}

export async function pageFile(
  story: Story,
  words: Translation,
  signal: AbortSignal,
): Promise<File> {
  const template = await (await fetch(TEMPLATE_FILE, { signal })).text();
  const artworks = await artworksOf(story.scenes.flatMap(({ props }) => props));
  const page = fillTemplate(template, story, words, artworks);
  return new File([page], fileName(labelOf(story), 'html'), { type: 'text/html' });
}
