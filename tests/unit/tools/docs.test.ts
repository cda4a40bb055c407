import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const inFolder = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const PAGES = ['README.md', ...inFolder('docs').filter((path) => path.endsWith('.md'))];
const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '');
const matchesIn = (page: string, pattern: RegExp) =>
  [...proseOf(page).matchAll(pattern)].map(([, found = '']) => found);

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  matchesIn(page, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = PAGES.flatMap((page) =>
  matchesIn(page, /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, file: path ? join(dirname(page), path) : page, anchor };
  }),
);

it('every link of the manual leads to a file, and to a heading of it', () => {
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(broken).toEqual([]);
});

it('every page and picture of the manual is linked to', () => {
  const linked = new Set(['README.md', ...links.map(({ file }) => file)]);
  expect([...PAGES, ...inFolder('docs/images')].filter((file) => !linked.has(file))).toEqual([]);
});

it('every path that the manual names exists', () => {
  // Capitals stand for a name of the reader's choice, so such a path is passed over.
  const path = /`((?:src|components|tests|tools|assets|docs)\/[a-z\d./-]*)`/g;
  const missing = PAGES.flatMap((page) =>
    matchesIn(page, path).flatMap((named) => (existsSync(named) ? [] : `${page}: ${named}`)),
  );
  expect(missing).toEqual([]);
});
