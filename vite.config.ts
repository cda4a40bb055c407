import { defineConfig } from 'vitest/config';
import { boundImports } from './tools/build/bound-imports.ts';
import { command } from './tools/build/command.ts';
import { exactMatter } from './tools/build/exact-matter.ts';
import { icons } from './tools/build/icons.ts';
import { leanPdf } from './tools/build/lean-pdf.ts';
import { leanPixi } from './tools/build/lean-pixi.ts';
import { licences, onlyNoticedPackages } from './tools/build/licences.ts';
import { noPolicyInDevelopment, offline } from './tools/build/offline.ts';
import { pageTemplate } from './tools/build/page-template.ts';
import { sizeReport } from './tools/build/size-report.ts';
import { things } from './tools/build/things.ts';

const tests = (name: string, timeout: number) => ({
  name,
  include: [`tests/${name}/**/*.test.ts`],
  testTimeout: timeout,
  hookTimeout: timeout,
});

const unit = tests('unit', 120_000);

/** These touch no global, so they share one loaded and warmed-up simulation. */
const PURE =
  'tests/unit/{acting,cast,cli,commands,directing,editor,examples,file,game,hands,lift,maths,measuring,performance,physics,props,sim,story}/**/*.test.ts';

const e2e = { ...tests('e2e', 180_000), expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  plugins: [
    exactMatter(),
    boundImports(),
    icons(),
    things(),
    leanPdf(),
    leanPixi(),
    licences(),
    onlyNoticedPackages(),
    noPolicyInDevelopment(),
    pageTemplate(),
    offline(),
    sizeReport(),
    command(),
  ],
  worker: { plugins: () => [exactMatter(), onlyNoticedPackages()] },
  build: {
    target: ['safari16.4', 'chrome111', 'firefox121'],
    // The content security policy allows no inlined font.
    assetsInlineLimit: 0,
    // Every script is precached, so the links would cost more than they save.
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 900,
  },
  test: {
    maxWorkers: 2,
    projects: [
      { extends: true, test: { ...unit, exclude: [PURE] } },
      { extends: true, test: { ...unit, name: 'unit-pure', include: [PURE], isolate: false } },
      {
        extends: true,
        test: { ...e2e, ...tests('release', 900_000), maxWorkers: 1, sequence: { groupOrder: 2 } },
      },
      { extends: true, test: e2e },
    ],
  },
});
