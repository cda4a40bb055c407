import type { Fitted, Wearer } from '../../../components/paint/face-fitter.ts';
import type { Choice } from '../../../components/paint/what-is-it.ts';
import { showToast } from '../../../components/kit/toast.ts';
import type { PaintRequest } from '../../editor/edit/paint-request.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { paintedBox, pixelsOf } from '../../paint/canvases.ts';
import { cuttingOf } from '../../paint/cutting.ts';
import { Paper } from '../../paint/paper.ts';
import { lookOf } from '../../scene/cast.ts';
import { pictureOf, type Picture } from '../../scene/pictures.ts';
import type { Id, Stickman } from '../../scene/types.ts';
import { effect, tracked, untracked, watch } from '../../state/signals.ts';
import { attempt } from '../keeping/notices.ts';
import { Layer } from '../layer.ts';
import { draftFor } from './beginning.ts';
import { Easel } from './easel.ts';
import { storedPaintDraft, storePaintDraft } from './paint-draft.ts';
import type { DraftStore, PaintDraft, Screen } from './paint-draft.ts';
import { PictureShelf, type PictureStore } from './picture-shelf.ts';
import { screenOf, type Deeds } from './screens.ts';
import {
  goToSubject,
  hang,
  repaint,
  standOnStage,
  wear,
  usesBarredBy,
  wearersOn,
} from './staging.ts';

export interface PaintHost {
  readonly editor: Editor;
  readonly keeping: {
    readonly attachments: DraftStore;
    readonly pictures: PictureStore;
    readonly shelfId: string;
  };
  readonly allowsPhotos: () => boolean;
  /** Shows the Alive screen, and says whether a figure came of it. The signal closes it. */
  readonly bringAlive: (
    picture: Picture,
    signal: AbortSignal,
    figure?: Stickman,
  ) => Promise<boolean>;
}

/** The paint box from its opening to the picture's place on the stage. One painting is in hand at a time. */
export class PaintRoom {
  @tracked private easel?: Easel;
  private readonly layer = new Layer();
  private readonly shelf: PictureShelf;
  private turn = Promise.resolve();

  constructor(private readonly host: PaintHost) {
    const { editor, keeping } = host;
    this.shelf = new PictureShelf(keeping.pictures, editor.edit);
    effect(() => {
      const { easel } = this;
      if (easel) this.layer.show(screenOf(easel, this.deedsFor(easel)));
      else this.layer.hide();
    });
    effect(() => this.easel && this.store(this.easel, this.easel.draft));
    editor.left.listen(() => this.putBy());
    watch(
      () => editor.mode === 'play',
      (plays) => plays && this.putBy(),
    );
  }

  open(request: PaintRequest): Promise<void> {
    return this.inTurn(async () => {
      const line = request.kind === 'new' ? request.line : undefined;
      if (request.kind !== 'new') this.putBy();
      if (request.kind === 'new' && !line) await this.resume();
      if (!this.easel) {
        await this.shelveWhatIsPutBy();
        const draft = await draftFor(request, this.host.editor.scene);
        const forMaker = request.kind === 'face' ? request : undefined;
        await this.setUp(draft, request.kind === 'given', forMaker);
      }
      if (line && this.easel) this.easel.lines = [...this.easel.lines, line];
    });
  }

  /** Opens the painting that was left unfinished, if there is one. */
  takeUp(): Promise<void> {
    return this.inTurn(() => this.resume());
  }

  restock(): Promise<void> {
    return this.shelf.restock();
  }

  /** One after another, so that a double tap opens one box and places one thing. */
  private inTurn(work: () => Promise<unknown>): Promise<void> {
    return (this.turn = this.turn.then(() => attempt(work)));
  }

  private store({ shelfId }: Easel, draft?: PaintDraft): void {
    storePaintDraft(this.host.keeping.attachments, shelfId, draft);
  }

  private stored(): Promise<PaintDraft | undefined> {
    const { attachments, shelfId } = this.host.keeping;
    return storedPaintDraft(attachments, shelfId);
  }

  private async resume(): Promise<void> {
    const draft = this.easel ? undefined : await this.stored();
    if (draft) await this.setUp(draft, true);
  }

  /** A picture is whole at every step, so one that must make way goes on the shelf. */
  private async shelveWhatIsPutBy(): Promise<void> {
    const draft = await this.stored();
    if (draft) await this.shelf.keep(await Paper.open(draft.painting), draft.origin);
  }

  private async setUp(draft: PaintDraft, isWork: boolean, forMaker?: Easel['forMaker']) {
    const { editor, keeping } = this.host;
    const { shelfId } = keeping;
    const easel = new Easel(await Paper.open(draft.painting), draft.origin, shelfId, isWork);
    easel.forMaker = forMaker;
    easel.screen = draft.screen ?? 'paper';
    if (easel.screen !== 'paper') easel.sheet = await easel.paper.flatten();
    if (editor.playback) editor.stop();
    easel.figure = goToSubject(editor, draft.origin)?.figure;
    this.easel = easel;
    if (easel.screen === 'alive') this.enliven(easel);
  }

  private putBy(): void {
    const { easel } = this;
    if (!easel) return;
    const draft = untracked(() => easel.draft);
    this.easel = undefined;
    easel.inHand.abort();
    this.store(easel, draft && { ...draft, screen: undefined });
  }

  private drop(easel: Easel): void {
    this.easel = undefined;
    this.store(easel, undefined);
  }

  private cancel(easel: Easel): void {
    const { draft, shelfId, forMaker } = easel;
    this.drop(easel);
    // The maker would cover the offer.
    if (!draft || forMaker) return;
    const run = () =>
      void this.inTurn(async () => {
        if (this.easel || shelfId !== this.host.keeping.shelfId) return;
        await this.shelveWhatIsPutBy();
        await this.setUp(draft, true);
      });
    const action = { icon: 'ph:paint-brush', label: msg('Carry on'), run } as const;
    showToast({ icon: 'ph:palette', text: msg('Your picture was not kept.'), action });
  }

  /** If the story will not have it, or the shelf, the draft stays. */
  private async finish(easel: Easel, wentIn: boolean): Promise<void> {
    if (this.easel === easel) this.putBy();
    if (!wentIn) return;
    if (easel.holdsWork) await this.shelf.keep(easel.paper, easel.origin);
    this.store(easel, undefined);
  }

  private async done(easel: Easel): Promise<void> {
    const { editor } = this.host;
    const { paper, origin, forMaker } = easel;
    if (!paintedBox(pixelsOf(paper.settled))) return this.cancel(easel);
    const sheet = (easel.sheet = await paper.flatten());
    const subject = goToSubject(editor, origin);
    if (subject?.figure?.look?.drawing) this.enliven(easel);
    else if (forMaker ?? subject?.figure) easel.screen = 'face';
    else if (!subject) easel.screen = 'choices';
    else if (!easel.holdsWork) this.drop(easel);
    else if (!subject.prop) await this.finish(easel, hang(editor, sheet));
    else
      await this.finish(easel, repaint(editor, subject.prop, await cuttingOf(sheet, 'as_it_is')));
  }

  private async choose(easel: Easel, { use, cutting }: Choice): Promise<void> {
    const { editor } = this.host;
    if (use === 'alive') this.enliven(easel);
    else if (use === 'face') easel.screen = 'face';
    else if (use === 'backdrop')
      await this.finish(easel, hang(editor, await easel.paper.flatten()));
    else {
      const made = await cutting;
      if (this.easel === easel) await this.finish(easel, standOnStage(editor, made, use));
    }
  }

  private async fit(easel: Easel, id: Id | undefined, fitted: Fitted): Promise<void> {
    const face = await fitted.face;
    if (this.easel !== easel) return;
    easel.forMaker?.give(face);
    await this.finish(easel, id === undefined || wear(this.host.editor, id, face));
  }

  /** It waits on the child, so it takes no turn. */
  private enliven(easel: Easel): void {
    const { figure, sheet, holdsWork, inHand } = easel;
    const own = holdsWork ? undefined : pictureOf(figure?.look?.drawing?.picture ?? '');
    const picture = own ?? sheet;
    if (!picture) return;
    easel.screen = 'alive';
    void attempt(async () => {
      const isAlive = await this.host
        .bringAlive(picture, inHand.signal, figure)
        .catch((error: unknown) => {
          this.putBy();
          throw error;
        });
      if (isAlive) await this.inTurn(() => this.finish(easel, true));
      else easel.screen = figure ? 'paper' : 'choices';
    });
  }

  private deedsFor(easel: Easel): Deeds {
    const { editor, allowsPhotos } = this.host;
    const { forMaker, figure, origin, screen } = easel;
    const figures = forMaker ? [] : figure ? [figure] : untracked(() => wearersOn(editor));
    const wearers: Wearer[] = forMaker
      ? [{ name: msg('Your figure'), look: forMaker.look }]
      : figures.map((each) => ({ ...each, look: lookOf(each) }));
    const isFace = forMaker !== undefined || (figure !== undefined && !figure.look?.drawing);
    const before: Screen = screen === 'face' && !isFace ? 'choices' : 'paper';
    const deed = (work: () => Promise<unknown>) =>
      void this.inTurn(async () => this.easel === easel && easel.screen === screen && work());
    return {
      allowsPhotos: allowsPhotos(),
      wearers,
      barred: usesBarredBy(editor),
      skin: isFace ? wearers[0]?.look.skin : undefined,
      cancel: () => this.cancel(easel),
      putBy: () => this.putBy(),
      back: () => (easel.screen = before),
      done: () => deed(() => this.done(easel)),
      choose: (choice) => deed(() => this.choose(easel, choice)),
      fit: (fitted) => deed(() => this.fit(easel, figures[fitted.index]?.id, fitted)),
      lay: (photo) => deed(() => easel.paper.lay(photo).finally(() => (easel.showsCamera = false))),
      turn: () => deed(() => easel.turn()),
      unshelve: () => {
        this.drop(easel);
        if (origin.kind === 'shelved') void this.inTurn(() => this.shelf.remove(origin.key));
      },
    };
  }
}
