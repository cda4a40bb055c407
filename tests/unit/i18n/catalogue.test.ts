import { runtimeMsg } from '@lit/localize/internal/runtime-msg.js';
import { expect, it } from 'vitest';
import { templatesOf } from '../../../src/i18n/catalogue.ts';
import { bestLanguage } from '../../../src/i18n/languages.ts';
import { str } from '../../../src/i18n/words.ts';
import { review, updated } from '../../../tools/i18n/review.ts';

const say = (catalogue, text, options) => runtimeMsg(templatesOf(catalogue), text, options);
const BUMP = str`When ${'Pip'} bumps ${'Bo'}`;

it("puts values in the translation's own order", () => {
  expect(say({ Play: 'Los' }, 'Play')).toBe('Los');
  expect(say({ 'When {who} bumps {what}': '{what}に{who}が' }, BUMP)).toBe('BoにPipが');
});

it('tells two senses of a word apart', () => {
  const catalogue = { Step: 'Schritt', 'Step #stairs': 'Treppe' };
  expect(say(catalogue, 'Step')).toBe('Schritt');
  expect(say(catalogue, 'Step', { id: 'Step #stairs' })).toBe('Treppe');
});

it.each(['', 'Wenn {who} stößt', 'Wenn {wer} {what} stößt'])('shows English for "%s"', (bad) => {
  expect(say({ 'When {who} bumps {what}': bad }, BUMP)).toBe('When Pip bumps Bo');
});

it('takes the first wanted language that the app has', () => {
  expect(bestLanguage(['', 'cy-GB', 'pt-BR', 'de'])).toBe('pt');
  expect(bestLanguage(['ar', 'en-GB'])).toBe('ar');
  expect(bestLanguage(['fil'])).toBe('en');
});

const messages = ['Play', 'Stop', 'Tap {name}', 'Flag {index}'].map((english) => ({ english }));
const catalogue = { Old: 'Alt', Stop: ' ', 'Tap {who}': 'Tippe {who}', 'Flag {index}': 'Fahne' };

it('finds what is missing, stale or has wrong gaps, and lets a gap be renamed', () => {
  expect(review(messages, catalogue)).toEqual({
    missing: messages.slice(0, 2),
    stale: ['Old'],
    wrongGaps: ['Flag {index}'],
  });
});

it('updates a file without losing a translation that is in use', () => {
  expect(Object.entries(updated(messages, catalogue))).toEqual([
    ['Play', ''],
    ['Stop', ''],
    ['Tap {who}', 'Tippe {who}'],
    ['Flag {index}', 'Fahne'],
  ]);
});
