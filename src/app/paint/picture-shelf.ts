import { showToast } from '../../../components/kit/toast.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { paintedBox, pictureFrom, pixelsOf, trimmed } from '../../paint/canvases.ts';
import type { Paper } from '../../paint/paper.ts';
import { pictureKey } from '../../scene/pictures.ts';
import type { MyPictures } from '../../storage/my-pictures.ts';
import { attempt } from '../keeping/notices.ts';
import type { Origin } from './paint-draft.ts';

export type PictureStore = Pick<MyPictures, 'list' | 'put' | 'remove' | 'putBack'>;

/** The child's pictures, as the Draw tray shows them. */
export class PictureShelf {
  constructor(
    private readonly store: PictureStore,
    private readonly edit: Pick<Editor['edit'], 'myPictures'>,
  ) {}

  /** Where the database fails the saver has said so already. */
  async restock(): Promise<void> {
    this.edit.myPictures = await this.store.list().catch(() => []);
  }

  /** One that was taken from the shelf goes back in place of its old self, which goes to the bin. */
  async keep(paper: Paper, origin: Origin): Promise<void> {
    if (!paintedBox(pixelsOf(paper.settled))) return;
    const sheet = await paper.flatten();
    const part = trimmed(paper.settled);
    const isWhole = part.canvas.width === sheet.width && part.canvas.height === sheet.height;
    const picture = isWhole ? sheet : await pictureFrom(part, sheet.photo);
    await this.store.put(picture);
    const isChanged = origin.kind === 'shelved' && origin.key !== pictureKey(picture);
    if (isChanged) await this.store.remove(origin.key);
    await this.restock();
  }

  async remove(key: string): Promise<void> {
    await this.store.remove(key);
    await this.restock();
    const run = () => void attempt(() => this.store.putBack(key).then(() => this.restock()));
    const action = { icon: 'ph:arrow-u-up-left', label: msg('Undo'), run } as const;
    showToast({ icon: 'ph:trash', text: msg('The picture is in the bin at Home.'), action });
  }
}
