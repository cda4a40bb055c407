import { bytesText, numberText } from '../i18n/format.ts';
import { msg, str, type Words } from '../i18n/words.ts';

export const REGISTER_LIMITS = {
  children: 200,
  /** Of a file, and the characters of a pasted text. */
  bytes: 1_000_000,
} as const;

/** Why a register is not read. */
export const TROUBLES = {
  too_large: () => {
    const size = bytesText(REGISTER_LIMITS.bytes);
    return msg(str`That is over ${size}. Copy only the names, and paste them here.`);
  },
  too_many: () => {
    const most = numberText(REGISTER_LIMITS.children);
    return msg(str`That is more than ${most} names. Add one class at a time.`);
  },
  not_a_list: () =>
    msg('That file is not text, CSV or .xlsx. Copy its names, and paste them here.'),
  encoding: () => msg('The letters in that file cannot be read. Save it as “CSV UTF-8”.'),
  no_names: () => msg('No names were found in that.'),
} as const satisfies Record<string, Words>;

export type Trouble = keyof typeof TROUBLES;
