// `npm start`: installs what is missing, builds, and serves the build.
import { installPackages, succeeds } from './install.js';

installPackages();
const served =
  succeeds('npx', ['vite', 'build']) &&
  succeeds('npx', ['vite', 'preview', ...process.argv.slice(2)]);
process.exitCode = served ? 0 : 1;
