import { expect, test } from 'vitest';
import {
  BLANK_DRAFT,
  linesOf,
  newcomers,
  type RegisterDraft,
} from '../../../src/register/draft.ts';
import { readRegister } from '../../../src/register/read.ts';
import type { Shelf } from '../../../src/storage/records.ts';

function added(text: string, here: Shelf[] = [], draft: Partial<RegisterDraft> = {}): Shelf[] {
  const read = readRegister(text);
  const lines = linesOf(read.ok ? read.value.entries : [], { ...BLANK_DRAFT, ...draft }, here);
  return newcomers(lines).map(({ key, name, animal }) => ({ id: key, listed: key, name, animal }));
}

const told = (shelves: Shelf[]) => shelves.map(({ name, animal }) => `${name} ${animal}`);

test('animals go by the order, and namesakes ten apart still differ', () => {
  const shelves = added('Class 3\nAna\nBen\nCai\nDee\nEli\nFay\nGus\nHal\nIda\nJo\nAna');
  expect(told(shelves.slice(0, 2))).toEqual(['Ana cat', 'Ben dog']);
  expect(told(shelves.slice(10))).toEqual(['Ana dog']);
});

test('the same register again adds only who is new, even after a change of name', () => {
  const here = added('Ana Silva\nBen Okafor').map((shelf, at) =>
    at ? { ...shelf, name: 'Benny' } : shelf,
  );
  expect(added('Okafor, Ben\nSILVA, Ana', here)).toEqual([]);
  expect(told(added('Ana Silva\nBen Okafor\nAna Silva', here))).toEqual(['Ana Silva rabbit']);
});

test('a child who was added by hand is known by name, unless the teacher says it is another', () => {
  const here: Shelf[] = [{ id: 'z', name: 'zoe', animal: 'cat' }];
  const corrections = { [added('Zoë')[0]!.id]: { isAnother: true } };
  expect(added('Zoë', here)).toEqual([]);
  expect(told(added('Zoë', here, { corrections }))).toEqual(['Zoë dog']);
});

test('corrections hold while the text grows and the order is swapped', () => {
  const [ana, ben] = added('Silva Ana\nOkafor Ben');
  const corrections = { [ana!.id]: { name: 'Annie' }, [ben!.id]: { isIn: false } };
  const shelves = added('Li Cai\nSilva Ana\nOkafor Ben', [], { corrections, isSwapped: true });
  expect(told(shelves)).toEqual(['Cai Li cat', 'Annie dog']);
});
