import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow cbrt hypot';
const ENGINES_DIFFER = 'Engines round this differently. Use src/maths, or + - * / and Math.sqrt.';
const CLOCKS = ['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'];

/** A run must end the same on every tablet. */
const deterministic = {
  'no-restricted-properties': [
    'error',
    ...INEXACT_MATH.split(' ').map((property) => ({
      object: 'Math',
      property,
      message: ENGINES_DIFFER,
    })),
    { object: 'Math', property: 'random', message: "Chance comes from the scene's seed." },
  ],
  'no-restricted-syntax': [
    'error',
    { selector: ":matches([operator='**'], [operator='**='])", message: ENGINES_DIFFER },
  ],
  'no-restricted-globals': [
    'error',
    ...[...CLOCKS, 'crypto', 'window', 'document'].map((name) => ({
      name,
      message: 'A run depends only on the scene and the taps.',
    })),
  ],
};

/** A child's text stays text, and no native dialog interrupts. */
const safePage = {
  'no-alert': 'error',
  'no-restricted-properties': [
    'error',
    ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
  ],
  'no-restricted-imports': [
    'error',
    'lit/directives/unsafe-html.js',
    'lit/directives/unsafe-svg.js',
  ],
};

export default defineConfig(
  { ignores: ['dist', 'dist-cli', '.output', 'tests/fixtures'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.ts'], extends: [ts.configs.recommended] },
  {
    files: ['{src,components,sw,tools}/**/*.ts', 'vite.config.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.json', 'sw/tsconfig.json'] } },
  },
  {
    files: ['**/*.ts'],
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['{src,components,sw}/**/*.ts'], rules: safePage },
  {
    files: ['components/**/*.ts'],
    extends: [lit.configs['flat/recommended'], litA11y.configs.recommended],
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  { files: ['src/{sim,maths,scene/geometry}/**/*.ts'], rules: deterministic },
  // Chai asserts through getters, as in `expect(found).to.exist`.
  { files: ['tests/components/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
);
