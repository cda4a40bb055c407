import { showToast } from '../../../components/kit/toast.ts';
import { msg } from '../../i18n/words.ts';
import { tooBigForAFile } from '../../scene/file/size.ts';
import { TooLargeToWrite } from '../../scene/file/write.ts';
import { lostPictureWords } from '../../scene/lost-pictures.ts';
import type { Story } from '../../scene/types.ts';
import type { IconName } from '../../theme/icon-name.ts';
import type { Notice } from './autosave.ts';

const NOTICES: Record<Notice, readonly [IconName, (story?: Story) => string]> = {
  mended: ['ph:bandaids', () => msg('Part of this story was broken. Here is the last good one.')],
  lost_picture: ['ph:image-broken', (story) => lostPictureWords(story)],
  unreadable: ['ph:bandaids', () => msg('This story will not open. Ask a grown-up for help.')],
  forked: ['ph:copy', () => msg('Another window changed this story. Yours is now a copy.')],
  crashed: ['ph:bandaids', () => msg('Your last story had trouble. It is safe on your shelf.')],
};

export function showNotice(notice: Notice, story?: Story): void {
  const [icon, words] = NOTICES[notice];
  showToast({ icon, text: words(story) });
}

export const hideToast = (): void => document.querySelector('sm-toast')?.show(undefined);

export function offerUndo(icon: IconName, text: string, run: () => void): void {
  showToast({ icon, text, action: { icon: 'ph:arrow-u-up-left', label: msg('Undo'), run } });
}

/** Does something that the user asked for, and says so if the disk would not have it. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const text =
      error instanceof TooLargeToWrite
        ? tooBigForAFile()
        : msg('That did not work. The tablet may be full.');
    showToast({ icon: 'ph:warning', text, detail: String(error) });
  }
}
