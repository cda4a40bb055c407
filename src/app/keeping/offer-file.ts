import { canDownload, download, send } from '../../share/files/deliver.ts';

/** Call straight from a tap. It is a download wherever one works, and else the share sheet. */
export async function offerFile(file: File): Promise<void> {
  if (canDownload(file)) download(file);
  else await send(file);
}
