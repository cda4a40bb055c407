import { expect, test } from 'vitest';
import { agoText, bytesText, formatIn } from '../../../src/i18n/format.ts';

test('ages and sizes use the largest unit that fits', () => {
  formatIn('en');
  expect([0, 200_000].map(agoText)).toEqual(['1 second ago', '3 minutes ago']);
  expect([10, 2_500_000, 3e9].map(bytesText)).toEqual(['0.1 MB', '2.5 MB', '3 GB']);
});

test('they keep the digits 0 to 9 where a language has its own', () => {
  formatIn('ar-EG-u-nu-latn');
  expect(agoText(300_000)).toContain('5');
  expect(bytesText(7e6)).toContain('7');
});
