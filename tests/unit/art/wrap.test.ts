import { afterEach, describe, expect, it, vi } from 'vitest';
import { directionOf, wrap } from '../../../src/art/wrap.ts';

const { Segmenter } = Intl;
const letters = (text) => [...new Segmenter().segment(text)].length;

afterEach(() => vi.unstubAllGlobals());

describe.each(['with', 'without'])('wrapping %s Intl.Segmenter', (has) => {
  const lines = (text, room) => {
    if (has === 'without') vi.stubGlobal('Intl', {});
    return wrap(text, room, letters);
  };

  it('breaks between words, and keeps punctuation with its word', () => {
    expect(lines('Look out, here I come!', 8)).toEqual(['Look', 'out,', 'here I', 'come!']);
    expect(lines('Oye ¿qué tal?', 6)).toEqual(['Oye', '¿qué', 'tal?']);
    expect(lines('I said "hello" to her', 8)).toEqual(['I said', '"hello"', 'to her']);
  });

  it('breaks a word only when no line could hold it', () => {
    expect(lines('Wheeeeeeee', 4)).toEqual(['Whee', 'eeee', 'ee']);
  });

  it('never cuts through an emoji, a flag or an accent', () => {
    const whole = ['👨‍👩‍👧', '🇧🇷', '👋🏽', 'e\u0301'];
    expect(lines(whole.join(''), 1)).toEqual(whole);
  });

  it('wraps a script that has no spaces', () => {
    const text = '今日はとても良い天気ですね';
    const wrapped = lines(text, 5);
    expect(wrapped.join('')).toBe(text);
    expect(Math.max(...wrapped.map(letters))).toBeLessThanOrEqual(5);
  });

  it('keeps the line breaks that were typed', () => {
    expect(lines('One\nTwo', 20)).toEqual(['One', 'Two']);
  });
});

it('runs text the way of its first letter', () => {
  const texts = ['Hello', '🎈 3 مرحبا', 'שלום Pip', 'Pip שלום', '123'];
  expect(texts.map(directionOf)).toEqual(['ltr', 'rtl', 'rtl', 'ltr', 'ltr']);
});
