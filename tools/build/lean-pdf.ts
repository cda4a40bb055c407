import type { Plugin } from 'vite';

/** The measures of the PDF library's fonts are two fifths of its weight, and a comic sets no text in them. */
const UNUSED =
  /pdf-lib\/.*\/(Courier|Helvetica|Times|Symbol|ZapfDingbats)[\w-]*\.compressed\.json$/;

export const leanPdf = (): Plugin => ({
  name: 'lean-pdf',
  apply: 'build',
  enforce: 'pre',
  load: { filter: { id: UNUSED }, handler: () => '""' },
});
