import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute } from 'workbox-precaching';
import { receiveSharedFiles } from './share-target.ts';

declare const self: ServiceWorkerGlobalScope;

/** Taking over deletes the old version's files, which any other open window may still need. */
async function takeOverIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = windows.filter(({ url }) => url.startsWith(self.registration.scope));
  if (ours.length <= 1) await self.skipWaiting();
}

// A new version waits until a page, with its work saved, asks for it.
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone());
});

// Installing fails if one file fails, so a version arrives whole or not at all.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
receiveSharedFiles();
cleanupOutdatedCaches();
clientsClaim();
