import { msg, type Words } from '../../i18n/words.ts';

const CHILDS_WORDS = {
  empty: () => msg('This file is empty.'),
  cut_off: () => msg('Part of this file is missing. Ask for it again.'),
  not_ours: () => msg('Another app made this file. It cannot open here.'),
  backup: () =>
    msg('This is a backup of a whole tablet. A grown-up can restore it: Home, Grown-ups, Backup.'),
  too_new: () => msg('This file needs a newer Stickman Stage. Ask a grown-up to update the app.'),
  too_large: () => msg('This file is too big to open.'),
  invalid: () => msg('Something in this file is broken.'),
} as const satisfies Record<string, Words>;

export type FileErrorCause = keyof typeof CHILDS_WORDS;

/** Plain data, so that it can be stored or sent from a worker. */
export interface FileError {
  readonly cause: FileErrorCause;
  /** One line for grown-ups, naming the place and the cause. */
  readonly detail: string;
}

export const childsWords = (error: FileError): string => CHILDS_WORDS[error.cause]();

export const UPDATE_THE_APP = 'update the app to open this file';

export const notOurs = (why: string): FileError => ({
  cause: 'not_ours',
  detail: `not a scene, story or figure of Stickman Stage: ${why}`,
});

const LONGEST_QUOTE = 40;

/** A value as an error quotes it: short, on one line, and with nothing that a terminal obeys. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (value === undefined || value === null) return 'nothing';
  if (typeof value !== 'string') return 'an object';
  const start = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return JSON.stringify(start).replace(/\p{Cc}/gu, '?');
}

const bare = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The name that was meant, where only capitals, spaces or punctuation differ. */
export const meantBy = (found: unknown, names: readonly string[]): string | undefined =>
  typeof found === 'string' ? names.find((name) => name && bare(name) === bare(found)) : undefined;

export type Path = readonly (string | number)[];

export function placeOf(path: Path): string {
  const steps = path.map((key) =>
    typeof key === 'string' && /^\w{1,40}$/.test(key) ? `.${key}` : `[${quote(key)}]`,
  );
  return steps.join('').replace(/^\./, '');
}

export const errorAt = (path: Path, why: string, cause: FileErrorCause = 'invalid'): FileError => ({
  cause,
  detail: path.length > 0 ? `${placeOf(path)}: ${why}` : why,
});
