// Runs before anything is installed, so it may use nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Runs a command in view, and says whether it worked. */
export function succeeds(command, args) {
  const shell = process.platform === 'win32';
  return spawnSync(command, args, { stdio: 'inherit', shell }).status === 0;
}

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(path) && readJson(path).version === version;
}

export function installPackages() {
  const { devDependencies } = readJson('package.json');
  if (Object.entries(devDependencies).every(isInstalled)) return;
  console.log('Installing packages…');
  // No package needs its install script, and this one's own would only build twice.
  if (!succeeds('npm', ['ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund'])) {
    throw new Error('`npm ci` could not install the packages.');
  }
}
