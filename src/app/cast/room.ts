import { html } from 'lit';
import '../../../components/cast/cast-shelf.ts';
import '../../../components/cast/figure-maker.ts';
import { keyFor } from '../../../components/cast/wardrobe.ts';
import { showToast, type Toast, type ToastAction } from '../../../components/kit/toast.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg, str } from '../../i18n/words.ts';
import { everyReadyMade, isSameFigure, likenessOf } from '../../scene/cast.ts';
import { dressedOtherwise, dressInEveryScene } from '../../scene/commands/costume.ts';
import { changeFigures } from '../../scene/commands/things.ts';
import type { Look } from '../../scene/look.ts';
import { figureIn } from '../../scene/lookup.ts';
import type { Picture } from '../../scene/pictures.ts';
import type { CastMember, Stickman } from '../../scene/types.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { Layer } from '../layer.ts';
import { saveFigureFile } from '../sharing/offer.ts';
import { storeFigureDraft, type FigureDraft, type Wearer } from './figure-draft.ts';
import { rehearse } from './rehearse.ts';

const withMember =
  (act: (member: CastMember) => unknown) =>
  ({ detail }: CustomEvent<CastMember>) =>
    void act(detail);

/** The cast shelf and the figure maker, and what becomes of the figures that leave them. */
export class CastRoom {
  private readonly layer = new Layer();

  constructor(
    private readonly editor: Editor,
    private readonly keeping: Keeping,
    private readonly settings: Settings,
    private readonly restock: () => Promise<void>,
  ) {}

  /** `removed` is the figure that has just gone to the bin, which the shelf offers to bring back. */
  showShelf(removed?: CastMember): void {
    const remove = async (member: CastMember) => {
      if (await this.store(this.keeping.cast.remove(member.key))) this.showShelf(member);
    };
    const restore = async (member: CastMember) => {
      if (await this.store(this.keeping.cast.putBack(member.key))) this.showShelf();
    };
    this.layer.show(
      html`<sm-cast-shelf
        .members=${this.editor.edit.myCast}
        .removed=${removed}
        .noExport=${!this.settings.get('sharing')}
        @sm-choose=${withMember(this.takeInHand)}
        @sm-edit=${withMember((member) => this.showMaker(member))}
        @sm-new=${() => this.showMaker()}
        @sm-remove=${withMember(remove)}
        @sm-restore=${withMember(restore)}
        @sm-export=${withMember(saveFigureFile)}
        @sm-close=${this.layer.hide}
      ></sm-cast-shelf>`,
    );
  }

  dressUp(figure: Stickman): void {
    const { storyId } = this.keeping;
    const wearer = { storyId, sceneKey: this.editor.scene.key, figureId: figure.id };
    this.showMaker(this.memberOf(figure), wearer);
  }

  /** A figure that the maker held when the app was closed. */
  async takeUp(draft: FigureDraft): Promise<void> {
    if (!this.layer.isShown) await this.settle(draft);
  }

  /** A second copy of a cast member has a name of its own, and is another figure. */
  private sourceOf({ cast_key: key, name }: Stickman): CastMember | undefined {
    return this.editor.edit.myCast.find((each) => each.key === key && each.name === name);
  }

  private memberOf(figure: Stickman): CastMember {
    const { name, scale = 1 } = figure;
    return { key: keyFor(this.sourceOf(figure)), name, scale, ...likenessOf(figure) };
  }

  /** Puts the wearer's scene on stage, since a reload opens the first, where its id is another's. */
  private goTo(wearer: Wearer | undefined): Stickman | undefined {
    if (wearer?.storyId !== this.keeping.storyId) return undefined;
    const { editor } = this;
    const index = editor.story.scenes.findIndex(({ key }) => key === wearer.sceneKey);
    const scene = editor.story.scenes[index];
    const figure = scene && figureIn(scene, wearer.figureId);
    if (figure && scene !== editor.scene) editor.showScene(index);
    return figure;
  }

  /** It changes the figure on the stage alone. My cast changes only if the child then says so. */
  private dress(figure: Stickman, made: CastMember): void {
    const replaces = this.sourceOf(figure)?.name === made.name;
    const { key, species, bones, pictures, ...dressed } = made;
    if (!isSameFigure(made, this.memberOf(figure))) {
      this.editor.apply(changeFigures([figure.id], { ...dressed, species, bones, cast_key: key }));
    }
    this.offerToSpread(figure, made, replaces);
  }

  private twinOf(member: CastMember): CastMember | undefined {
    const everyone = [...this.editor.edit.myCast, ...everyReadyMade()];
    return everyone.find((each) => isSameFigure(each, member));
  }

  /** Offers the look to the story's other scenes and to My cast, where they lack it. */
  private offerToSpread(figure: Stickman, made: CastMember, replaces: boolean, said?: Toast): void {
    const { editor } = this;
    const { opening } = editor.document;
    const offerRest = (toast: Toast) => this.offerToSpread(figure, made, replaces, toast);
    const icon = 'ph:users-three';
    const keep = async () => {
      if (!(await this.store(replaces ? this.keeping.cast.put(made) : this.keeping.cast.add(made))))
        return;
      const lines = replaces ? [msg('The old look is in the bin.')] : [];
      offerRest({ icon, text: msg(str`${made.name} is in My cast now.`), lines });
    };
    const dressAll = () => {
      if (editor.document.opening !== opening) return;
      editor.stop();
      editor.applyToStory(dressInEveryScene(figure, made));
      offerRest({
        icon: 'ph:film-strip',
        text: msg(str`${made.name} looks like this in every scene.`),
      });
    };
    const offers: ToastAction[] = [];
    if (dressedOtherwise(editor.story, figure, made).length > 0)
      offers.push({ icon: 'ph:film-strip', label: msg('In every scene'), run: dressAll });
    const label = replaces ? msg('Change in My cast too') : msg('Keep in My cast');
    if (!this.twinOf(made)) offers.push({ icon, label, run: () => void keep() });
    const [action, otherAction] = offers;
    const onlyHere = {
      icon: 'ph:paint-brush',
      text: msg(str`${made.name} looks like this only here.`),
    } as const;
    if (said ?? action) showToast({ ...(said ?? onlyHere), action, otherAction });
  }

  /** Gives the member of My cast that it became, unless it went on to a figure on the stage. */
  private async commit({ member, wearer }: FigureDraft): Promise<CastMember | undefined> {
    const figure = this.goTo(wearer);
    const twin = this.twinOf(member);
    // A look whose wearer has gone must not take the place of the one it began from.
    const made = twin ?? (wearer ? { ...member, key: keyFor() } : member);
    if (figure) this.dress(figure, member);
    else if (!twin && !(await this.store(this.keeping.cast.put(made)))) return undefined;
    storeFigureDraft(this.keeping, undefined);
    return figure ? undefined : made;
  }

  /** The maker was left by something other than Done or Cancel. A figure is whole at every step. */
  private async settle(draft: FigureDraft): Promise<void> {
    const member = await this.commit(draft);
    if (member) this.offerToCarryOn(msg(str`${member.name} is in My cast now.`), { member });
  }

  private offerToCarryOn(text: string, draft: FigureDraft): void {
    const run = () => this.showMaker(draft.member, draft.wearer, draft);
    const action = { icon: 'ph:paint-brush', label: msg('Carry on'), run } as const;
    showToast({ icon: 'ph:person', text, action });
  }

  private readonly takeInHand = (member: CastMember): void => {
    this.layer.hide();
    this.editor.edit.take({ kind: 'figure', member });
  };

  /** `draft` is the work so far, for one who carries on. */
  private showMaker(member?: CastMember, wearer?: Wearer, draft?: FigureDraft): void {
    const change = (changed: CastMember) => {
      draft = { member: changed, wearer };
      if (wearer) this.keeping.ensureStored();
      storeFigureDraft(this.keeping, draft);
    };
    const finish = (made: CastMember) => {
      this.layer.hide();
      if (!wearer) this.takeInHand(this.twinOf(made) ?? made);
      void this.commit({ member: made, wearer });
    };
    let isDiscarded = false;
    const leave = ({ detail }: CustomEvent<CastMember | null>) => {
      this.layer.hide();
      if (detail && !isDiscarded) return void this.settle({ member: detail, wearer });
      storeFigureDraft(this.keeping, undefined);
      if (draft) this.offerToCarryOn(msg('Your changes were not kept.'), draft);
    };
    const paintFace = (look: Look, give: (face: Picture) => void) =>
      this.editor.edit.paintRequests.send({ kind: 'face', look, give });
    if (draft) change(draft.member);
    this.layer.show(
      html`<sm-figure-maker
        .member=${member}
        .changed=${draft !== undefined}
        .rehearse=${rehearse}
        .paintFace=${paintFace}
        @sm-change=${withMember(change)}
        @sm-done=${withMember(finish)}
        @sm-discard=${() => (isDiscarded = true)}
        @sm-cancel=${leave}
      ></sm-figure-maker>`,
    );
  }

  /** Whether the change reached the database. If not, the child is told. */
  private async store(change: Promise<void>): Promise<boolean> {
    try {
      await change;
      await this.restock();
      return true;
    } catch (error) {
      this.layer.hide();
      showToast({
        icon: 'ph:warning',
        text: msg('My cast could not be saved.'),
        detail: String(error),
      });
      return false;
    }
  }
}
