import { beginsAsBackup, unpackedText } from '../../scene/file/backup.ts';

/** One story with its history. More than this would take the tablet's whole memory. */
const LONGEST_LINE = 400_000_000;

interface BackupLine {
  readonly text: string;
  /** False for a last line that never ends. */
  readonly whole: boolean;
}

/** An editor may have spread one line over many. Only the last of them closes without an indent. */
const closes = (row: string) => /^\S/.test(row) && row.trimEnd().endsWith('}');

/** A backup's lines, one at a time. Any other file has none. */
export async function* linesOf(file: Blob): AsyncGenerator<BackupLine> {
  if (!(await beginsAsBackup(file))) return;
  // Safari cannot loop over a stream with `for await`.
  const reader = (await unpackedText(file)).getReader();
  let [line, row] = ['', ''];
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const pieces = read.value.split('\n');
      const rest = pieces.pop() ?? '';
      for (const piece of pieces) {
        row += piece;
        line += row;
        if (closes(row)) {
          yield { text: line, whole: true };
          line = '';
        }
        row = '';
      }
      row += rest;
      if (line.length + row.length > LONGEST_LINE) break;
    }
    yield { text: line + row, whole: false };
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
