import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ACTIONS } from '../../../src/scene/actions/registry.ts';
import { PROPS } from '../../../src/scene/props.ts';
import { TRIGGERS } from '../../../src/scene/triggers.ts';

/** The rows of the table that has this first heading, without their last column of prose. */
function tableIn(page, heading) {
  const blocks = readFileSync(`docs/${page}`, 'utf8').split('\n\n');
  const rows = blocks.find((block) => block.startsWith(`| ${heading} `)).split('\n');
  return rows.slice(2).map((row) =>
    row
      .split('|')
      .slice(1, -2)
      .map((cell) => cell.trim().replaceAll('`', '')),
  );
}

const fieldsOf = ({ fields }) =>
  Object.entries(fields)
    .map(([name, { optional }]) => (optional ? `(${name})` : name))
    .join(', ');

function rolesOf({ queueOnly, role, fields }) {
  if (queueOnly) return 'queue only';
  const tries = Object.entries(fields).flatMap(([name, { choices }]) =>
    (choices ? Object.keys(choices) : [true]).map((value) => ({ [name]: value })),
  );
  return [...new Set([{}, ...tries].map(role))].sort().join(' or ');
}

const rowsOf = (registry, more) =>
  Object.entries(registry).map(([name, entry]) => [entry.label(), name, ...more(entry)]);

it('the manual lists every action with its fields and role', () => {
  expect(tableIn('directing.md', 'card')).toEqual(
    rowsOf(ACTIONS, (entry) => [fieldsOf(entry), rolesOf(entry)]),
  );
});

it('the manual lists every trigger with its source and fields', () => {
  const SOURCES = { button: 'a button', figure: 'figure', thing: 'figure or prop', none: 'nobody' };
  expect(tableIn('directing.md', 'when')).toEqual(
    rowsOf(TRIGGERS, (entry) => [SOURCES[entry.source], fieldsOf(entry)]),
  );
});

it('the manual lists every prop outside the library', () => {
  const listed = Object.fromEntries(Object.entries(PROPS).filter(([, { tab }]) => !tab));
  expect(tableIn('props.md', 'prop')).toEqual(rowsOf(listed, ({ body }) => [body]));
});
