import { listText } from '../i18n/format.ts';
import { msg } from '../i18n/words.ts';
import { perObject } from '../maths/memory.ts';
import { PIP } from './cast.ts';
import { WORDLESS_LINE } from './fields.ts';
import type { Scene, Story } from './types.ts';

/** What the app calls a new story, in every language: it may have been begun in another. */
const GIVEN_NAMES = [
  'My story',
  'Mi historia',
  'Mon histoire',
  'Meine Geschichte',
  'Minha história',
  'Моя історія',
  'قصتي',
  'मेरी कहानी',
  '我的故事',
  'じぶんの おはなし',
];

/** A flag, or a sign with its marks and joiners. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

const LONGEST_TITLE = 32;
const MOST_IN_A_TITLE = 3;

export const isUntitled = ({ name }: Pick<Story, 'name'>): boolean =>
  name.trim() === '' || GIVEN_NAMES.includes(name.trim().replace(/ \d+$/, ''));

/** Cut between words where there are any, and never inside a letter or an emoji. */
function clipped(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  const letters: string[] = line.match(LETTER) ?? [];
  if (letters.length <= LONGEST_TITLE) return line.replace(/(?<!\.)[.。।]$/, '');
  const space = letters.lastIndexOf(' ', LONGEST_TITLE);
  const kept = letters.slice(0, space > LONGEST_TITLE / 2 ? space : LONGEST_TITLE);
  return `${kept.join('').replace(/[,.;:]+$/, '')}…`;
}

/** The narrator's, then the figures' turn by turn, then those of rules. */
function linesOf({ title = '', narrator, stickmen, rules }: Scene): string[] {
  const cards = [narrator, ...stickmen]
    .flatMap((row) => row?.queue.map((card, place) => ({ card, place })) ?? [])
    .sort((a, b) => a.place - b.place)
    .map(({ card }) => card);
  const ruled = rules.flatMap(({ actions }) => actions.map(({ params }) => params));
  const said = [...cards, ...ruled].map((each) =>
    'text' in each && typeof each.text === 'string' ? each.text : '',
  );
  return [title, ...said].filter((text) => text !== WORDLESS_LINE && /[^\p{P}\s]/u.test(text));
}

/** A show asks for it in every frame. */
const firstLineOf = perObject((scenes: Story['scenes']) => {
  const [line] = scenes.flatMap(linesOf);
  return line ? clipped(line) : '';
});

/** Its typed name. Until it has one, its first line or its cast stand in, and follow each edit. */
export function titleOf(story: Pick<Story, 'name' | 'scenes'>): string {
  if (!isUntitled(story)) return story.name;
  const line = firstLineOf(story.scenes);
  if (line) return line;
  const names = story.scenes.flatMap(({ stickmen }) => stickmen.map(({ name }) => name.trim()));
  const cast = [...new Set(names)].filter(Boolean).slice(0, MOST_IN_A_TITLE);
  // Every story begins with Pip, who alone tells none from another.
  if (cast.some((name) => name !== PIP.name)) return clipped(listText(cast));
  return story.name.trim() || msg('My story');
}
