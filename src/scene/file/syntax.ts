/** Says where JSON goes wrong. Each engine words its own errors differently, and some give no place. */
import { quote, type FileError } from './error.ts';

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
/** What is left of a number, a word or an escape when the file stops inside it. */
const STUMP = /(?:[-+.eE]{1,2}|tr?u?|fa?l?s?|nu?l?|\\(?:u[\da-fA-F]{0,3})?)?$/y;

/** How far the text reads as JSON. */
function soundLength(text: string): number {
  let at = 0;
  const take = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const mark = (character: string): boolean => take(SPACE) && text[at] === character && ++at > 0;
  const string = (): boolean => {
    if (!mark('"')) return false;
    while (text[at] !== '"') {
      const isPlain = text[at] !== '\\' && text.charCodeAt(at) >= 32;
      if (isPlain) at++;
      else if (!take(ESCAPE)) return false;
    }
    return mark('"');
  };
  const items = (item: () => boolean, close: string): boolean => {
    if (mark(close)) return true;
    do if (!item()) return false;
    while (mark(','));
    return mark(close);
  };
  const value = (): boolean => {
    if (mark('[')) return items(value, ']');
    if (mark('{')) return items(() => string() && mark(':') && value(), '}');
    return text[at] === '"' ? string() : take(SCALAR);
  };
  return value() && take(SPACE) ? at : take(STUMP) ? Infinity : at;
}

/** For a text that JSON.parse refused, and whose nesting is already known to be shallow. */
export function syntaxError(text: string): FileError {
  const at = soundLength(text);
  if (at >= text.length) return { cause: 'cut_off', detail: 'the file is cut off before its end' };
  let [line, lineStart] = [1, 0];
  for (const end of text.slice(0, at).matchAll(/\r\n?|\n/g)) {
    line++;
    lineStart = end.index + end[0].length;
  }
  const place = `line ${line}, column ${at - lineStart + 1}`;
  return { cause: 'invalid', detail: `${place}: broken JSON at ${quote(text.slice(at, at + 12))}` };
}
