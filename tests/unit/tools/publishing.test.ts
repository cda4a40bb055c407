import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, it } from 'vitest';
import { licencesText } from '../../../tools/build/licences.ts';
import { unshippedAmong } from '../../../tools/build/shipped.ts';

const text = (path) => readFileSync(path, 'utf8');

it('promises no Node that a package refuses', () => {
  const promised = JSON.parse(text('package.json')).engines.node;
  const refusing = Object.entries(JSON.parse(text('package-lock.json')).packages).filter(
    ([, { engines, optional }]) => !optional && engines?.node && !subset(promised, engines.node),
  );
  expect(refusing.map(([folder]) => folder)).toEqual([]);
});

it('says where to get the source of a package under the MPL', () => {
  expect(licencesText((folder) => folder.endsWith('/mediabunny'))).toContain(
    'Its source code is at https://github.com/Vanilagy/mediabunny,',
  );
});

it('pulls in no package when it is installed', () => {
  const fields = Object.keys(JSON.parse(text('package.json')));
  expect(fields.filter((field) => /dependencies/i.test(field))).toEqual(['devDependencies']);
});

it('gives the notice of every kind of package that ships, and of no tool', () => {
  const noticed = licencesText().match(/^\S+(?= \d+\.\d+\.\d+ \()/gm);
  const byKind = {
    imported: ['lit', 'pixi.js', 'idb', 'valibot', '@preact/signals-core'],
    onDemand: ['mediabunny', 'qr', 'fflate'],
    inWorkers: ['matter-js', 'comlink', 'workbox-precaching'],
    inTheCommand: ['sirv'],
    neededByThose: ['lit-html', 'eventemitter3', 'workbox-strategies', 'mrmime'],
    inStyles: ['@fontsource-variable/nunito'],
    data: ['@phosphor-icons/core', '@iconify-json/fluent-emoji-flat', 'cldr-annotations-full'],
  };
  expect(noticed).toEqual(expect.arrayContaining(Object.values(byKind).flat()));
  expect(noticed.filter((name) => /^(vite|eslint|typescript|planck)$/.test(name))).toEqual([]);
});

it('gives each notice its text', () => {
  const bare = licencesText()
    .split('='.repeat(80))
    .filter((notice) => !/copyright/i.test(notice));
  expect(bare).toEqual([]);
});

it('lets a build know of a bundled package that has no notice', () => {
  const bundled = ['/a/src/main.ts', '/a/node_modules/lit/index.js', '/a/node_modules/planck/x.js'];
  expect(unshippedAmong(bundled)).toEqual(['planck']);
});

it('can be published by hand, as the guide says', () => {
  const workflow = text('.github/workflows/publish.yml');
  expect(workflow).toMatch(/^ {2}workflow_dispatch:/m);
  expect(new Set(workflow.match(/(?<=if: ).*/g))).toEqual(
    new Set(["github.event_name != 'pull_request'"]),
  );
  expect(text('docs/teachers.md')).toContain(
    `${/^name: (.*)/.exec(workflow)[1]}_, choose _Run workflow_`,
  );
});

it('tells teachers what to do on an iPad that cannot be kept awake', () => {
  expect(text('docs/teachers.md')).toMatch(/iPadOS 18\.4[^#]*Auto-Lock/);
});
