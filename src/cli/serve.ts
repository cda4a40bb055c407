import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { EXIT, type ExitStatus, type Terminal } from './terminal.ts';

/** Saved work belongs to an address, so this is the port that `npm start` uses too. */
const USUAL_PORT = 4173;

/** Beside the folder of the built command. */
const APP_FOLDER = join(fileURLToPath(import.meta.url), '../../dist');

async function listen(server: Server, port: number): Promise<Error | undefined> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

const isTaken = (error?: NodeJS.ErrnoException): boolean => error?.code === 'EADDRINUSE';

/** Answers once it is listening; the open server then keeps the process alive. */
export async function serve(port: number | undefined, terminal: Terminal): Promise<ExitStatus> {
  if (!existsSync(join(APP_FOLDER, 'index.html'))) {
    terminal.complain('The app is not built. Run `npm run build` first.');
    return EXIT.failed;
  }
  // `dev` looks each file up when it is asked for, so a new build is served without a restart.
  const server = createServer(sirv(APP_FOLDER, { dev: true, etag: true }));
  let error = await listen(server, port ?? USUAL_PORT);
  if (port === undefined && isTaken(error)) {
    terminal.complain(`Port ${USUAL_PORT} is in use. Stories saved there do not show on another.`);
    error = await listen(server, 0);
  }
  if (error) {
    const why = isTaken(error) ? 'it is in use' : error.message;
    terminal.complain(`Cannot serve on port ${port ?? USUAL_PORT}: ${why}.`);
    return EXIT.failed;
  }
  const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
  await terminal.print(`Stickman Stage is at ${address}\n`);
  return EXIT.done;
}
