import { readFileSync } from 'node:fs';
import { subset } from 'semver';
import { expect, it } from 'vitest';
import { licencesText } from '../../../tools/build/licences.ts';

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
