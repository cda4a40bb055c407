/** Three engines behind the least that the main job needs: go, run a script and press a point. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { expect } from 'vitest';
import { LANDSCAPE, Tablet } from '../../support/tablet.ts';

async function chromium() {
  const tablet = await Tablet.start();
  return {
    goto: (url) => tablet.page.goto(url),
    run: (script) => tablet.page.evaluate(script),
    press: (point) => tablet.hand.tap(point),
    close: () => tablet.close(),
  };
}

async function firefox() {
  // Only a Firefox with a window has WebGL.
  const executablePath = process.env.FIREFOX ?? '/usr/bin/firefox-esr';
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    timeout: 180_000,
    defaultViewport: LANDSCAPE,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    run: (script) => page.evaluate(script),
    press: ({ x, y }) => page.mouse.click(Math.round(x), Math.round(y)),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const miniBrowser = () =>
  process.env.MINIBROWSER ??
  readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);

async function webkit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  async function call(path, body?, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect.poll(() => call('/status')).toMatchObject({ ready: true });
  const browserOptions = { binary: miniBrowser(), args: ['--automation'] };
  const { sessionId } = await call('/session', {
    capabilities: {
      alwaysMatch: { timeouts: { script: 120_000 }, 'webkitgtk:browserOptions': browserOptions },
    },
  });
  const session = `/session/${sessionId}`;
  await call(`${session}/window/rect`, {
    x: 0,
    y: 0,
    width: LANDSCAPE.width,
    height: LANDSCAPE.height + 40,
  });
  return {
    goto: (url) => call(`${session}/url`, { url }),
    run: (script) => call(`${session}/execute/sync`, { script: `return (${script})`, args: [] }),
    press: ({ x, y }) =>
      call(`${session}/actions`, {
        actions: [
          {
            type: 'pointer',
            id: 'mouse',
            actions: [
              { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
              { type: 'pointerDown', button: 0 },
              { type: 'pointerUp', button: 0 },
            ],
          },
        ],
      }),
    close: () => call(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}

export const BROWSERS = { Chromium: chromium, Firefox: firefox, WebKitGTK: webkit };
