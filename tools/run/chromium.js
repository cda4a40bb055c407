import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { succeeds } from './install.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Software WebGL, and none of the browser's own calls to the network. */
export const CHROMIUM_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  '--disable-quic',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

// Ubuntu has a `chromium-browser` that only tells you to install a snap.
const starts = (path) => path !== undefined && spawnSync(path, ['--version']).status === 0;

function downloadedByPlaywright() {
  const path = createRequire(import.meta.url)('playwright-core').chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

function lookForChromium() {
  const named = process.env.CHROMIUM;
  if (!named) return NAMES.map(onPath).find(starts) ?? downloadedByPlaywright();
  const path = existsSync(named) ? named : onPath(named);
  if (!path) throw new Error(`CHROMIUM names "${named}", which does not exist.`);
  return path;
}

/** @returns {string} The browser named in the CHROMIUM setting, else one on PATH, else Playwright's. */
export function chromiumPath() {
  const path = lookForChromium();
  if (!path) throw new Error('No Chromium found. Install one, or name one in CHROMIUM.');
  return path;
}

const SHELL = 'chromium-headless-shell';
const shellBeside = (path) => `${path}-headless-shell`;

/** @returns {string} Debian's Chromium with no window around the page, if it is there. It costs a quarter less. */
export function lightChromiumPath() {
  const path = chromiumPath();
  return existsSync(shellBeside(path)) ? shellBeside(path) : path;
}

function installWithApt(...packages) {
  const root = process.getuid?.() === 0;
  if (!onPath('apt-get') || !(root || onPath('sudo'))) return;
  const apt = (...args) => {
    const line = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
    // With nobody at the keyboard, sudo must fail instead of waiting for a password.
    const [command, ...rest] = root ? line : ['sudo', process.stdin.isTTY ? '--' : '-n', ...line];
    return succeeds(command, rest);
  };
  apt('update');
  apt('install', '-y', '--no-install-recommends', ...packages);
}

export function installChromium() {
  if (!lookForChromium()) {
    console.log('Installing Chromium…');
    installWithApt('chromium', SHELL);
  } else if (process.env.CI && !existsSync(shellBeside(chromiumPath()))) installWithApt(SHELL);
  if (!lookForChromium()) succeeds('npx', ['playwright-core', 'install', '--no-shell', 'chromium']);
  return chromiumPath();
}
