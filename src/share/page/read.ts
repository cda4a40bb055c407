import { notOurs, type FileError } from '../../scene/file/error.ts';
import { failure, success, type Result } from '../../scene/result.ts';
import { blockStart, STORY_BLOCK } from './format.ts';

/** The story comes straight after the page's title. */
const HEAD_BYTES = 16_384;
const LESS_THAN = 0x3c;

/** The story file inside a page, or nothing if this is no page. The page is never parsed or run. */
export function storyInPage(bytes: Uint8Array): Result<Uint8Array, FileError> | undefined {
  // One character for each byte, so that a place in the text is a place in the file.
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  if (!/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i.test(head)) return undefined;
  const opening = blockStart(STORY_BLOCK);
  const at = head.indexOf(opening);
  if (at < 0) return failure(notOurs('it is a web page with no story in it'));
  const start = at + opening.length;
  const end = bytes.indexOf(LESS_THAN, start);
  if (end < 0) return failure({ cause: 'cut_off', detail: 'the page ends inside its story' });
  return success(bytes.subarray(start, end));
}
