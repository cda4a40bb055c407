import { unpackedText } from '../../scene/file/backup.ts';
import { FORMAT } from './format.ts';

/** A backup names its format within this many characters, so any other file is refused at once. */
const OPENING = 200;
/** One story with its history. More than this would take the tablet's whole memory. */
const LONGEST_LINE = 400_000_000;

interface Line {
  readonly text: string;
  /** False for a last line that never ends. */
  readonly whole: boolean;
}

/** A backup's lines, one at a time. Any other file has none. */
export async function* linesOf(file: Blob): AsyncGenerator<Line> {
  // Safari cannot loop over a stream with `for await`.
  const reader = (await unpackedText(file)).getReader();
  let [opening, line] = ['', ''];
  const isOurs = () => opening.includes(`"${FORMAT}"`);
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      opening += read.value.slice(0, OPENING - opening.length);
      if (opening.length === OPENING && !isOurs()) return;
      const pieces = read.value.split('\n');
      const rest = pieces.pop() ?? '';
      for (const piece of pieces) {
        yield { text: line + piece, whole: true };
        line = '';
      }
      line += rest;
      if (line.length > LONGEST_LINE) break;
    }
    if (line && isOurs()) yield { text: line, whole: false };
  } finally {
    reader.cancel().catch(() => undefined);
  }
}
