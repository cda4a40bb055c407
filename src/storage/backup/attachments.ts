/** An attachment's value may hold maps and typed arrays, which JSON alone would spoil. */
import { parse, stringify } from 'devalue';
import type { Writing } from '../database.ts';
import { AttachmentRecord, checked, type Attachment } from '../records.ts';
import type { BackedUpAttachment } from './format.ts';

export const backedUp = ({ value, ...record }: Attachment): BackedUpAttachment => ({
  ...record,
  text: stringify(structuredClone(value)),
});

export function isReadable({ text }: BackedUpAttachment): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Where the tablet has one of that name too, the later stays. */
export async function restoreAttachment(
  writing: Writing,
  { name, savedAt, text }: BackedUpAttachment,
  ownerId: string,
): Promise<void> {
  const attachments = writing.objectStore('attachments');
  const here = checked(AttachmentRecord, await attachments.get([ownerId, name]));
  if (here && here.savedAt >= savedAt) return;
  await attachments.put({ ownerId, name, savedAt, value: parse(text) as unknown });
}
