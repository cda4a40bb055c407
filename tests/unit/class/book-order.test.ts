import { expect, it } from 'vitest';
import { inBookOrder } from '../../../src/app/teacher/class/class-work.ts';

it('prints the register’s children in its order, and then the others by name', () => {
  const stranger = (author) => ({ newest: { author } });
  const child = (name) => ({ ...stranger(name), child: { name } });
  const works = [stranger('Zoë'), stranger('Émile'), child('Tom'), child('Ana')];
  expect(inBookOrder(works).map(({ newest }) => newest.author)).toEqual([
    'Tom',
    'Ana',
    'Émile',
    'Zoë',
  ]);
});
