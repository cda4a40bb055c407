import type { Plugin } from 'vite';

const SIMULATING = /\/src\/(sim|maths|scene)\/.*\.ts$/;
/** Not of words: `msg` is replaced when a language is first set. */
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.(?![^"]*\/i18n\/)[^"]*");/gm;

/**
 * Vitest reads an import through a getter at each use, which slows the simulation by a third.
 * Its modules form no circles and reassign no exports, so in tests each import is read once.
 */
export const boundImports = (): Plugin => ({
  name: 'bound-imports',
  enforce: 'post',
  apply: (_, { mode }) => mode === 'test',
  transform: {
    filter: { id: { include: SIMULATING, exclude: /node_modules/ } },
    handler: (source) => ({
      code: source.replace(
        NAMED_IMPORT,
        (_, names: string, path: string, at: number) =>
          `import * as $${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = $${at};`,
      ),
      // No line has moved.
      map: null,
    }),
  },
});
