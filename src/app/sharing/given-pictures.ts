/** Pictures that come as files: opened, dropped, pasted or shared to the app. */
import { showToast } from '../../../components/kit/toast.ts';
import type { Trouble } from '../../../components/share/trouble.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { readPhoto } from '../../lift/lifter.ts';
import { PHOTO_WORDS } from '../../lift/photo/troubles.ts';
import type { Picture } from '../../scene/pictures.ts';
import { failure, type Result } from '../../scene/result.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { paintIsReady } from '../paint/ready.ts';

export async function openPicture(
  file: File,
  settings: Settings,
): Promise<Result<Picture, Trouble>> {
  const { name } = file;
  if (!settings.get('photos'))
    return failure({ name, text: msg('A grown-up has switched photos off.') });
  try {
    const read = await readPhoto(file);
    return read.ok ? read : failure({ name, text: PHOTO_WORDS[read.error]() });
  } catch (error) {
    return failure({ name, text: msg('That did not work. Try again.'), detail: String(error) });
  }
}

export async function askWhatItIs(picture: Picture, editor: Editor, keeping: Keeping) {
  await keeping.showStage();
  await paintIsReady;
  editor.edit.paintRequests.send({ kind: 'given', picture });
}

/** For one among several files, since only one question can be asked at a time. */
export async function shelvePicture(picture: Picture, keeping: Keeping): Promise<void> {
  await keeping.shelfKnown();
  await keeping.pictures.put(picture);
  showToast({ icon: 'ph:image', text: msg('Your pictures are in Draw.') });
}
