import { runnerImport } from 'vite';

// Node 20 cannot import TypeScript by itself.
const { module } = await runnerImport('./tools/i18n/command.ts');

try {
  process.exitCode = module.words(process.argv.slice(2)) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
