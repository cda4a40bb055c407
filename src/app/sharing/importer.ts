import { html } from 'lit';
import { showToast } from '../../../components/kit/toast.ts';
import type { Trouble } from '../../../components/share/trouble.ts';
import '../../../components/share/working.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg, str } from '../../i18n/words.ts';
import { childsWords, type FileError } from '../../scene/file/error.ts';
import { asStory, type OpenedFile } from '../../scene/file/story.ts';
import { lostPictureWords } from '../../scene/lost-pictures.ts';
import type { Picture } from '../../scene/pictures.ts';
import { isImage } from '../../share/files/image.ts';
import { openBlob } from '../../share/files/open.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { takeTurn, type Turn } from './sheets.ts';

const givenPictures = () => import('./given-pictures.ts');

/** Anything smaller opens before a progress bar could be read. */
const SLOW_BYTES = 1_000_000;

/** Short of the end, since keeping a large story takes a moment too. */
const PARSED_SHARE = 0.8;

export const troubleOf = (error: FileError, name?: string): Trouble => ({
  name,
  text: childsWords(error),
  detail: error.detail,
});

/** Brings files in. Nothing is ever overwritten, and a bad file holds back no other. */
export class Importer {
  private queue = Promise.resolve();

  constructor(
    private readonly keeping: Keeping,
    private readonly editor: Editor,
    private readonly settings: Settings,
  ) {}

  /** Files that come while others are opening wait for them. */
  readonly receive = (files: readonly File[]): Promise<void> => {
    const open = () => (files.length > 0 ? this.openAll(files) : undefined);
    return (this.queue = this.queue.then(open, open));
  };

  /** A story goes on the shelf, and with `open` on the stage. A figure goes to My cast. */
  async adopt(opened: OpenedFile, open: boolean): Promise<void> {
    const whole = opened.kind === 'figure' ? opened.member : asStory(opened);
    if (opened.kind === 'figure') {
      await this.keeping.addFigure(opened.member);
      showToast({ icon: 'ph:users-three', text: msg(str`${whole.name} is in My cast now.`) });
    } else {
      await this.keeping.addStory(asStory(opened), { open });
      if (!open) showToast({ icon: 'ph:books', text: msg('The new stories are on your shelf.') });
    }
    const detail = opened.lostPictures?.join('; ');
    if (detail) showToast({ icon: 'ph:image-broken', text: lostPictureWords(whole), detail });
  }

  private async adoptPicture(picture: Picture, isAlone: boolean): Promise<void> {
    const { askWhatItIs, shelvePicture } = await givenPictures();
    await (isAlone
      ? askWhatItIs(picture, this.editor, this.keeping)
      : shelvePicture(picture, this.keeping));
  }

  private async openAll(files: readonly File[]): Promise<void> {
    const turn = takeTurn();
    const isAlone = files.length === 1;
    const showProgress = progressOf(files, turn);
    const troubles: Trouble[] = [];
    const arrivals: [File, OpenedFile | { kind: 'picture'; picture: Picture }][] = [];
    for (const [index, file] of files.entries()) {
      const onProgress = (share: number) => showProgress(index + share);
      if (await isImage(file)) {
        await onProgress(0);
        const picture = await (await givenPictures()).openPicture(file, this.settings);
        if (turn.signal.aborted) return;
        if (picture.ok) arrivals.push([file, { kind: 'picture', picture: picture.value }]);
        else troubles.push(picture.error);
        continue;
      }
      const read = await openBlob(file, { onProgress, signal: turn.signal });
      await onProgress(PARSED_SHARE);
      if (turn.signal.aborted) return;
      if (isAlone && !read.ok && read.error.cause === 'backup') {
        turn.end();
        return this.keeping.offerBackup(file);
      }
      if (read.ok) arrivals.push([file, read.value]);
      else troubles.push(troubleOf(read.error, file.name));
    }
    // A shared tablet may first ask whose shelf they go on, and no dialog must cover the question.
    turn.end();
    for (const [{ name }, opened] of arrivals) {
      const adopted =
        opened.kind === 'picture'
          ? this.adoptPicture(opened.picture, isAlone)
          : this.adopt(opened, isAlone);
      await adopted.catch((error: unknown) =>
        troubles.push({ name, text: msg('This tablet could not keep it.'), detail: String(error) }),
      );
    }
    if (!isAlone && arrivals.some(([, { kind }]) => kind === 'story' || kind === 'scene'))
      await this.keeping.openHome();
    if (troubles.length === 0) return;
    const comfort =
      troubles.length < files.length
        ? msg('Everything else opened.')
        : msg('Your stories are safe.');
    takeTurn().fail(msg('That did not open'), troubles, comfort);
  }
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function progressOf(files: readonly File[], turn: Turn): (filesDone: number) => Promise<void> {
  const isSlow = files.reduce((bytes, { size }) => bytes + size, 0) > SLOW_BYTES;
  return async (filesDone) => {
    if (!isSlow) return;
    turn.show(
      html`<sm-share-working
        heading=${msg('Opening…')}
        .progress=${filesDone / files.length}
        @sm-close=${turn.end}
        ><p>${msg('A big file takes a little while.')}</p></sm-share-working
      >`,
    );
    await painted();
  };
}
