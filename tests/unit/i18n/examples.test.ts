import { afterAll, expect, it, vi } from 'vitest';
import { CHALLENGES, STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { GAMES } from '../../../src/examples/games.ts';
import { loadTranslation } from '../../../src/i18n/load.ts';
import { useTranslation } from '../../../src/i18n/translation.ts';
import { READY_MADE_CAST } from '../../../src/scene/cast.ts';

afterAll(() => vi.unstubAllGlobals());

it('in Arabic, no example has a word in Latin letters but the names of its figures', async () => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', { documentElement: {} });
  await useTranslation(await loadTranslation('ar'));
  const texts = [];
  JSON.stringify(
    Object.values({ ...STORIES, ...CHALLENGES, ...GAMES }).map(storyOf),
    (key, value) => {
      if (['name', 'title', 'text'].includes(key)) texts.push(value);
      return value;
    },
  );
  const names = new RegExp(READY_MADE_CAST.map(({ name }) => `^${name}$`).join('|'));
  expect(texts.length).toBeGreaterThan(100);
  expect(texts.filter((text) => /[a-z]{2}/i.test(text) && !names.test(text))).toEqual([]);
});
