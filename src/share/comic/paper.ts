/** In points, of which an inch has 72. Everything on a page is measured so. */
export const PAPERS = { a4: { x: 595.28, y: 841.89 }, letter: { x: 612, y: 792 } } as const;
export type Paper = keyof typeof PAPERS;

export interface PrintStyle {
  readonly paper: Paper;
  /** Black lines on white, to colour in. */
  readonly isOutline: boolean;
}

const LETTER_REGIONS = 'BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE'.split(' ');

export const paperFor = (locale: string): Paper =>
  LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4';
