import { TooLargeToWrite, writeFile } from '../scene/file/write.ts';
import { open } from './open.ts';
import { EXIT, type ExitStatus, type Terminal } from './terminal.ts';

export async function format(path: string, terminal: Terminal): Promise<ExitStatus> {
  const opened = await open(path, terminal);
  if (!opened) return EXIT.failed;
  try {
    await terminal.print(writeFile(opened));
    return EXIT.done;
  } catch (error) {
    if (!(error instanceof TooLargeToWrite)) throw error;
    terminal.complain(`${path}: ${error.message}`);
    return EXIT.failed;
  }
}
