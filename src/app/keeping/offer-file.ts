import { platformOf } from './installing.ts';

const LINK_LIFE_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

/** Call straight from a tap. On an iPad a download can trap the user, so it gets the share sheet. */
export async function offerFile(file: File): Promise<void> {
  if (platformOf() !== 'ipad' || !navigator.canShare?.({ files: [file] })) return download(file);
  await navigator.share({ files: [file] }).catch((error: DOMException) => {
    if (error.name !== 'AbortError') download(file);
  });
}
