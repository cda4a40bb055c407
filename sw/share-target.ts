import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

/** The page empties it: see src/share/files/arrivals.ts. */
const INBOX = 'stickman-stage-inbox';

async function receive(request: Request): Promise<Response> {
  const { scope } = self.registration;
  const form = await request.formData();
  const inbox = await caches.open(INBOX);
  const files = form.getAll('files').filter((entry) => entry instanceof File);
  // Some apps share the words of a text file instead of the file.
  const text = form.get('text');
  if (files.length === 0 && typeof text === 'string') files.push(new File([text], ''));
  for (const file of files) {
    const place = `${scope}inbox/${crypto.randomUUID()}?name=${encodeURIComponent(file.name)}`;
    await inbox.put(place, new Response(file));
  }
  return Response.redirect(scope, 303);
}

/** The manifest's share target: keeps what another app sends, then opens the app. */
export function receiveSharedFiles(): void {
  const target = `${self.registration.scope}share-target`;
  registerRoute(
    ({ url }) => url.href === target,
    ({ request }) => receive(request),
    'POST',
  );
}
