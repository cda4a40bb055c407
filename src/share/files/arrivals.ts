/** Every way that a file comes to the app unasked. */

type Receive = (files: readonly File[]) => void;

interface LaunchQueue {
  setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
}

/** Where the service worker leaves what other apps share. Keep it the same as in sw/share-target.ts. */
const INBOX = 'stickman-stage-inbox';

/** `onHover` hears when files come over the window and when they leave it. */
export function watchDrops(receive: Receive, onHover: (isOver: boolean) => void): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') === true;
  addEventListener('dragover', (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    onHover(true);
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget === null && onHover(false));
  addEventListener('drop', (event) => {
    if (!holdsFiles(event)) return;
    onHover(false);
    if (event.defaultPrevented) return;
    event.preventDefault();
    receive([...(event.dataTransfer?.files ?? [])]);
  });
}

/** Takes pasted files, and the pasted text of one. What is pasted into a field stays there. */
export function watchPastes(receive: Receive): void {
  addEventListener('paste', (event) => {
    if (event.defaultPrevented) return;
    const [target] = event.composedPath();
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (files.length === 0 && /^\s*(\{|<!doctype)/i.test(text)) files.push(new File([text], ''));
    if (files.length === 0) return;
    event.preventDefault();
    receive(files);
  });
}

/** Files that the system opens with the installed app. */
export function watchLaunches(receive: Receive): void {
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(({ files }) => {
    if (files.length > 0) void Promise.all(files.map((handle) => handle.getFile())).then(receive);
  });
}

/** Hands over what other apps have shared, and forgets each file only once it is dealt with. */
export async function emptyInbox(
  receive: (files: readonly File[]) => Promise<void>,
): Promise<void> {
  // A page on plain HTTP has no caches, and a private window may refuse them.
  const hasPost = 'caches' in window && (await caches.has(INBOX).catch(() => false));
  if (!hasPost) return;
  const inbox = await caches.open(INBOX);
  const requests = await inbox.keys();
  const files: File[] = [];
  for (const request of requests) {
    const blob = await (await inbox.match(request))?.blob();
    if (blob) files.push(new File([blob], new URL(request.url).searchParams.get('name') ?? ''));
  }
  if (files.length > 0) await receive(files);
  await Promise.all(requests.map((request) => inbox.delete(request)));
}
