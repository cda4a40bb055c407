/** The Alive screen, and what becomes of the figure that leaves it. */
import { html } from 'lit';
import * as v from 'valibot';
import '../../../components/alive/alive.ts';
import { showToast } from '../../../components/kit/toast.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import type { AliveDraft } from '../../paint/alive/alive-draft.ts';
import { storedWork, type Work } from '../../paint/alive/work.ts';
import { pictureKey, type Picture } from '../../scene/pictures.ts';
import type { CastMember, Stickman } from '../../scene/types.ts';
import { watch } from '../../state/signals.ts';
import { rehearse } from '../cast/rehearse.ts';
import type { Keeping } from '../keeping/connect.ts';
import { Layer } from '../layer.ts';
import { enter } from './entrance.ts';
import { openDraft } from './opening.ts';

export interface Awakening {
  readonly editor: Editor;
  readonly keeping: Keeping;
  readonly picture: Picture;
  /** The figure on stage whose drawing this is to be. Its own picture opens with its dots as they were. */
  readonly figure?: Stickman;
  /** The painting has been put by, so the screen closes. */
  readonly signal: AbortSignal;
}

const NAME = 'draft alive';
const stored = v.fallback(v.optional(v.object({ key: v.string(), work: storedWork })), undefined);
const layer = new Layer();

/** Kept beside the shelf at each step, so that neither Back nor a reload loses it. */
function shelfFor({ keeping: { attachments, shelfId }, picture }: Awakening) {
  const key = pictureKey(picture);
  return {
    async read(): Promise<Work | undefined> {
      const found = v.parse(stored, (await attachments.of(shelfId)).get(NAME));
      return found?.key === key ? found.work : undefined;
    },
    write: (work?: Work) => void attachments.put(shelfId, NAME, work && { key, work }),
  };
}

async function keepInMyCast({ editor, keeping }: Awakening, member: CastMember): Promise<void> {
  try {
    await keeping.cast.put(member);
    editor.edit.myCast = await keeping.cast.list();
  } catch (error) {
    const text = msg('My cast could not be saved.');
    showToast({ icon: 'ph:warning', text, detail: String(error) });
  }
}

/** Resolves when the screen has closed: true if the figure is on the stage. */
export function bringAlive(awakening: Awakening): Promise<boolean> {
  const { editor, keeping, picture, figure, signal } = awakening;
  if (signal.aborted) return Promise.resolve(false);
  const shelf = shelfFor(awakening);
  return new Promise((resolve) => {
    let isOpen = true;
    const stops: (() => void)[] = [];
    signal.addEventListener('abort', () => close(false));
    function close(isDone: boolean) {
      if (!isOpen) return;
      isOpen = false;
      for (const stop of stops) stop();
      layer.hide();
      resolve(isDone);
    }
    function finish({ detail: member }: CustomEvent<CastMember>) {
      if (!isOpen) return;
      const before = editor.scene;
      const name = enter(editor, member, figure);
      // A full stage refuses it and says so. It is in My cast all the same.
      if (editor.scene !== before || figure) shelf.write(undefined);
      void keepInMyCast(awakening, { ...member, name });
      close(true);
    }
    const show = (draft?: AliveDraft) =>
      layer.show(
        html`<sm-alive
          .draft=${draft}
          .rehearse=${rehearse}
          @sm-done=${finish}
          @sm-close=${() => close(false)}
        ></sm-alive>`,
      );
    async function open() {
      const [myCast, work] = await Promise.all([keeping.cast.list().catch(() => []), shelf.read()]);
      const draft = await openDraft(picture, myCast, figure, work);
      if (!isOpen) return;
      stops.push(watch(() => draft.work, shelf.write));
      show(draft);
    }
    show();
    open().catch((error: unknown) => {
      close(false);
      const text = msg('That drawing could not wake up. Try again.');
      showToast({ icon: 'ph:warning', text, detail: String(error) });
    });
  });
}
