import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { LANGUAGE_TAGS, TRANSLATED_TAGS } from '../../../src/i18n/languages.ts';
import { extractMessages } from '../../../tools/i18n/extract.ts';
import { fileOf, readCatalogue, review } from '../../../tools/i18n/review.ts';
import { alikeNames } from './alike.ts';

const messages = extractMessages();

it('finds plain texts and those with gaps in the source', () => {
  const texts = messages.map(({ english }) => english);
  expect(texts).toContain('Mute');
  expect(texts).toContain('When {who} bumps {what}');
});

it('has a file for each language and no other', () => {
  const files = TRANSLATED_TAGS.map((tag) => `${tag}.json`);
  expect(readdirSync('assets/locales').sort()).toEqual(files.sort());
});

it.each(TRANSLATED_TAGS)('%s has every text and no other, with the gaps of the English', (tag) => {
  expect(review(messages, readCatalogue(fileOf(tag)))).toEqual({
    missing: [],
    stale: [],
    wrongGaps: [],
  });
});

it.each(LANGUAGE_TAGS)('%s has no two controls with names that a child could confuse', (tag) => {
  const catalogue = tag === 'en' ? undefined : readCatalogue(fileOf(tag));
  expect(alikeNames(messages, catalogue)).toEqual([]);
});

it('would notice names that differ only by a small word, and a translation that serves twice', () => {
  const inRail = (...names) =>
    names.map((english) => ({ english, places: ['components/edit/tool-rail.ts'] }));
  expect(alikeNames(inRail('Move', 'Move it', 'Move To', 'Copy'))).toHaveLength(3);
  expect(alikeNames(inRail('Show', 'Show me how'))).toHaveLength(1);
  expect(alikeNames(inRail('Snap', 'Magnet'), { Snap: 'Imán', Magnet: 'Imán' })).toHaveLength(1);
});
