import { html } from 'lit';
import '../../../components/share/keepsake.ts';
import { WAYS, type Way } from '../../../components/share/ways.ts';
import '../../../components/share/working.ts';
import { currentTranslation } from '../../i18n/translation.ts';
import { msg } from '../../i18n/words.ts';
import { labelOf } from '../../scene/credits.ts';
import { withLastTake, withTakes, type Takes } from '../../scene/takes.ts';
import type { Scene, Story } from '../../scene/types.ts';
import { sceneFile, storyFile } from '../../share/files/export.ts';
import { pageFile } from '../../share/page/write.ts';
import { pictureFile } from '../../share/picture.ts';
import { offer, type Offer } from './offer.ts';
import { takeTurn } from './sheets.ts';

/** What is on stage when the child asks to share. */
export interface Work {
  readonly story: Story;
  readonly scene: Scene;
  readonly takes: Takes;
}

interface Job extends Work {
  readonly signal: AbortSignal;
  readonly onProgress: (share: number, preview?: HTMLCanvasElement) => void;
}

export type FileWay = Exclude<Way, 'beam' | 'comic'>;

/** What a maker gives: the file with anything to be said of it, or why this browser cannot. */
type Made = (Partial<Offer> & Pick<Offer, 'file'>) | { readonly cannot: string };

async function video(job: Job): Promise<Made> {
  const { makeVideo } = await import('../../share/video/video.ts');
  const made = await makeVideo(job);
  if (!made) return { cannot: msg('This device cannot make videos. Try a web page.') };
  const notes = [];
  if (made.isCutShort) notes.push(msg('Your story is long. The video shows how it begins.'));
  if (made.isSilent) notes.push(msg('This device cannot put sound in a video.'));
  if (made.mayPlaySilent) notes.push(msg('Some iPads and iPhones play this video with no sound.'));
  return { file: made.file, notes };
}

const MAKERS: Record<FileWay, (job: Job) => Made | Promise<Made>> = {
  video,
  page: async ({ story, takes, signal }) => ({
    file: await pageFile(withTakes(story, takes), currentTranslation(), signal),
  }),
  picture: async ({ story, scene }) => ({ file: await pictureFile(labelOf(story), scene) }),
  story: ({ story, takes }) => ({ file: storyFile(withTakes(story, takes)) }),
  scene: ({ story, scene, takes }) => ({ file: sceneFile(story, withLastTake(scene, takes)) }),
};

/** Makes a file, with progress and a way to cancel, and then offers it. */
export async function make(way: FileWay, work: Work): Promise<void> {
  const turn = takeTurn();
  const keepsake = html`<sm-keepsake .way=${way} .scene=${work.scene} .width=${240}></sm-keepsake>`;
  const onProgress: Job['onProgress'] = (share, preview) => {
    if (preview) preview.style.cssText = 'width: min(100%, 60dvh); border-radius: var(--radius)';
    turn.show(
      html`<sm-share-working heading=${msg('Making it…')} .progress=${share} @sm-close=${turn.end}
        >${preview ?? keepsake}</sm-share-working
      >`,
    );
  };
  const fail = (text: string, detail?: string) =>
    turn.fail(WAYS[way].label(), [{ text, detail }], msg('Your story is safe.'));
  onProgress(0);
  try {
    const made = await MAKERS[way]({ ...work, signal: turn.signal, onProgress });
    if ('cannot' in made) fail(made.cannot);
    else
      offer(turn, { file: made.file, notes: [WAYS[way].hint(), ...(made.notes ?? [])] }, keepsake);
  } catch (error) {
    fail(msg('That did not work. Try again.'), String(error));
  }
}
