import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { TRANSLATED_TAGS } from '../../../src/i18n/languages.ts';
import { extractMessages } from '../../../tools/i18n/extract.ts';
import { fileOf, readCatalogue, review } from '../../../tools/i18n/review.ts';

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
