import { LIMITS } from '../limits.ts';
import { errorAt, type FileError, type Path } from './error.ts';

/** A story's list of scenes, or a scene's list of figures, puts two levels around each. */
export const LEVELS_OF_A_LIST = 2;

export const tooDeep = (path: Path = []): FileError =>
  errorAt(path, `nested deeper than the limit of ${LIMITS.nesting} levels`, 'too_large');

/** Asked before parsing, since a file of nothing but brackets would fill the memory. */
export function textNestsBeyond(text: string, levels: number): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    } else if (character === '{' || character === '[') {
      if (++depth > levels) return true;
    } else if (character === '}' || character === ']') depth--;
  }
  return false;
}

/** The path to the first list or object that lies too deep. */
export function pathBeyond(value: unknown, levels: number): Path | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (levels === 0) return [];
  const children = Array.isArray(value) ? value.entries() : Object.entries(value);
  for (const [key, child] of children) {
    const path = pathBeyond(child, levels - 1);
    if (path) return [key, ...path];
  }
  return undefined;
}
