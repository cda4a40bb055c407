/** Finished pages as files. */
import { PDFDocument, ReadingDirection } from '@cantoo/pdf-lib';
import { zipSync } from 'fflate';
import { fileName } from '../files/names.ts';
import type { Printed } from './comic.ts';
import { PAPERS } from './paper.ts';

const MAKER = 'Stickman Stage';

/** Each page is one picture, so any script and emoji that the tablet can draw prints as it looks. */
export async function pdfFile({
  title,
  author,
  style,
  pages,
  isRtl,
  name,
}: Printed): Promise<File> {
  const pdf = await PDFDocument.create();
  pdf.setTitle(title, { showInWindowTitleBar: true });
  if (author) pdf.setAuthor(author);
  pdf.setCreator(MAKER);
  if (isRtl) pdf.catalog.getOrCreateViewerPreferences().setReadingDirection(ReadingDirection.R2L);
  const { x: width, y: height } = PAPERS[style.paper];
  for (const { picture } of pages) {
    const image = await pdf.embedJpg(await picture.arrayBuffer());
    pdf.addPage([width, height]).drawImage(image, { width, height });
  }
  const bytes = await pdf.save();
  return new File([bytes], fileName(name, 'pdf'), { type: 'application/pdf' });
}

export function pictureFiles({ pages, name }: Printed): File[] {
  const digits = String(pages.length).length;
  return pages.map(({ picture }, index) => {
    const number = pages.length > 1 ? `${String(index + 1).padStart(digits, '0')}.` : '';
    return new File([picture], fileName(name, `${number}jpg`), { type: picture.type });
  });
}

/** A browser lets one tap download only one file. */
export async function zipFile(files: readonly File[], name: string): Promise<File> {
  const entries: Record<string, Uint8Array> = {};
  for (const file of files) entries[file.name] = new Uint8Array(await file.arrayBuffer());
  return new File([zipSync(entries, { level: 0 })], fileName(name, 'zip'), {
    type: 'application/zip',
  });
}
