import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const SUB_PATH = '/school/stage/';

export const BUILD = process.env.DIST ?? 'dist';

export interface Site {
  readonly url: string;
  /** Serves another folder at the same address, as a new release would. */
  publish(folder: string): void;
  stop(): Promise<void>;
}

/** Serves a build from a sub-path on a free port. DIST names another build than `dist`. */
export async function serveSite(folder = BUILD): Promise<Site> {
  if (!existsSync(folder)) throw new Error(`There is no ${folder}. Run \`npm run build\` first.`);
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    publish: (next) => void (files = sirv(next, { dev: true })),
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
