/** A class's files, opened one after another. One that does not open holds back no other. */
import type { RefusedFile } from '../../../../components/class/collecting.ts';
import { msg } from '../../../i18n/words.ts';
import { notOurs, type FileError } from '../../../scene/file/error.ts';
import { asStory, type OpenedFile } from '../../../scene/file/story.ts';
import { TooLargeToWrite } from '../../../scene/file/write.ts';
import { lostPictureWords } from '../../../scene/lost-pictures.ts';
import type { Result } from '../../../scene/result.ts';
import type { Intake, Receipt } from '../../../storage/hand-ins/intake.ts';
import { sourcesIn } from './sources.ts';

/** A child may have saved one of these from Share, in place of handing in. */
const KEEPSAKE = /\.(png|jpe?g|gif|webp|heic|mp4|webm|pdf)$/i;

interface Taken {
  readonly receipt?: Receipt;
  /** There may be both, where only a picture is lost. */
  readonly trouble?: Omit<RefusedFile, 'name'>;
}

/** From a file or a beam. */
export async function takeIn(
  intake: Intake,
  read: Result<OpenedFile, FileError>,
  file?: string,
): Promise<Taken> {
  if (!read.ok && KEEPSAKE.test(file ?? '')) {
    const error = notOurs('it is a picture, a video or a PDF');
    return { trouble: { error, text: msg('That file holds no story.') } };
  }
  if (!read.ok) return { trouble: { error: read.error } };
  if (read.value.kind === 'figure') {
    const error = notOurs('it holds one figure and no stage');
    return { trouble: { error, text: msg('That file holds no story.') } };
  }
  const story = asStory(read.value);
  if (story.task?.starter) {
    const error = notOurs('it is the starter of a task');
    return { trouble: { error, text: msg('This is the task itself, and no child’s work.') } };
  }
  try {
    const receipt = await intake.take(story, file);
    const detail = read.value.lostPictures?.join('; ');
    if (!detail) return { receipt };
    const error = { cause: 'invalid', detail } as const;
    return { receipt, trouble: { error, text: lostPictureWords(story) } };
  } catch (thrown) {
    const detail = String(thrown);
    if (thrown instanceof TooLargeToWrite)
      return { trouble: { error: { cause: 'too_large', detail } } };
    const text = msg('This tablet could not keep it.');
    return { trouble: { error: { cause: 'invalid', detail }, text } };
  }
}

export async function collect(
  intake: Intake,
  files: readonly File[],
  onProgress?: (done: number, all: number) => void,
): Promise<{ receipts: Receipt[]; refused: RefusedFile[] }> {
  const receipts: Receipt[] = [];
  const refused: RefusedFile[] = [];
  const sources = await sourcesIn(files);
  for (const [done, source] of sources.entries()) {
    onProgress?.(done, sources.length);
    const { name } = source;
    const { receipt, trouble } = await takeIn(intake, await source.open(), name);
    if (receipt) receipts.push(receipt);
    if (trouble) refused.push({ name, ...trouble });
  }
  return { receipts, refused };
}
