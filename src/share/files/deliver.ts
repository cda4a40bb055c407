import { JSON_TYPE } from './export.ts';

const LINK_LIFE_MS = 60_000;

/** Chrome's share sheet refuses JSON but takes text, and the reader goes by content alone. */
export const asShareable = (file: File): File =>
  file.type === JSON_TYPE
    ? new File([file], `${file.name.replace(/\.json$/, '')}.txt`, { type: 'text/plain' })
    : file;

export const canSend = (file: File): boolean =>
  'canShare' in navigator && navigator.canShare({ files: [asShareable(file)] });

/** In an app on an iPad's home screen, a download opens a preview with no way back. */
export const canDownload = (file: File): boolean =>
  !(canSend(file) && 'standalone' in navigator && navigator.standalone === true);

export function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MS);
}

type Delivery = 'sent' | 'saved' | 'cancelled';

/** Call straight from a tap. If the share sheet refuses the files, they are downloaded instead. */
export async function send(...files: File[]): Promise<Delivery> {
  try {
    await navigator.share({ files: files.map(asShareable) });
    return 'sent';
  } catch (error) {
    // The second is a tap while the sheet is already opening.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
    files.forEach(download);
    return 'saved';
  }
}

/** Downloads wherever that works. Otherwise all go in one share sheet, since a tap opens only one. */
export async function saveFiles(...files: File[]): Promise<void> {
  if (files.every(canDownload)) files.forEach(download);
  else await send(...files);
}
