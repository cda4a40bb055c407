import type { Plugin } from 'vite';

/** Importing Pixi registers masks, video and sprite sheets, none of which the stage uses. */
const UNUSED = /pixi\.js\/lib\/(rendering|spritesheet)\/init\.mjs$/;

export const leanPixi = (): Plugin => ({
  name: 'lean-pixi',
  apply: 'build',
  enforce: 'pre',
  load: { filter: { id: UNUSED }, handler: () => '' },
});
