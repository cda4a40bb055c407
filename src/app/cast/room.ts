import { html } from 'lit';
import type { Rehearse } from '../../../components/cast/acts.ts';
import '../../../components/cast/cast-shelf.ts';
import '../../../components/cast/figure-maker.ts';
import { keyFor } from '../../../components/cast/wardrobe.ts';
import { showToast } from '../../../components/kit/toast.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg, str } from '../../i18n/words.ts';
import { isSameFigure, lookOf, READY_MADE_CAST } from '../../scene/cast.ts';
import { changeFigures } from '../../scene/commands/things.ts';
import type { CastMember, Stickman } from '../../scene/types.ts';
import { Run } from '../../sim/timeline/run.ts';
import type { MyCast } from '../../storage/my-cast.ts';
import type { Settings } from '../../storage/settings.ts';
import { Layer } from '../layer.ts';
import { saveFigureFile } from '../sharing/offer.ts';

const rehearse: Rehearse = (scene) => {
  const run = new Run(scene);
  return (tick) => {
    run.advanceTo(tick);
    return run.frameAt(tick);
  };
};

const withMember =
  (act: (member: CastMember) => unknown) =>
  ({ detail }: CustomEvent<CastMember>) =>
    void act(detail);

/** The cast shelf and the figure maker, and what becomes of the figures that leave them. */
export class CastRoom {
  private readonly layer = new Layer();

  constructor(
    private readonly editor: Editor,
    private readonly cast: MyCast,
    private readonly settings: Settings,
    private readonly restock: () => Promise<void>,
  ) {}

  /** `removed` is the figure that has just gone to the bin, which the shelf offers to bring back. */
  showShelf(removed?: CastMember): void {
    const remove = async (member: CastMember) => {
      if (await this.store(this.cast.remove(member.key))) this.showShelf(member);
    };
    const restore = async (member: CastMember) => {
      if (await this.store(this.cast.putBack(member.key))) this.showShelf();
    };
    this.layer.show(
      html`<sm-cast-shelf
        .members=${this.editor.edit.myCast}
        .removed=${removed}
        .noExport=${!this.settings.get('sharing')}
        @sm-choose=${withMember(this.takeInHand)}
        @sm-edit=${withMember((member) => this.showMaker(member, this.keepAndTake))}
        @sm-new=${() => this.showMaker(undefined, this.keepAndTake)}
        @sm-remove=${withMember(remove)}
        @sm-restore=${withMember(restore)}
        @sm-export=${withMember(saveFigureFile)}
        @sm-close=${this.layer.hide}
      ></sm-cast-shelf>`,
    );
  }

  /** It changes the figure on the stage alone. My cast changes only if the child then says so. */
  dressUp(figure: Stickman): void {
    const { id, name, scale = 1 } = figure;
    // A second copy of a cast member has a name of its own, and is another figure.
    const source = this.editor.edit.myCast.find(
      (each) => each.key === figure.cast_key && each.name === name,
    );
    const before = { key: keyFor(source), name, scale, look: lookOf(figure) };
    this.showMaker(before, (made) => {
      const { key, ...dressed } = made;
      if (!isSameFigure(made, before)) {
        this.editor.apply(changeFigures([id], { ...dressed, cast_key: key }));
      }
      if (!this.twinOf(made)) this.offerToKeep(made, source?.name === made.name);
    });
  }

  private twinOf(member: CastMember): CastMember | undefined {
    const everyone = [...this.editor.edit.myCast, ...READY_MADE_CAST];
    return everyone.find((each) => isSameFigure(each, member));
  }

  private offerToKeep(made: CastMember, replaces: boolean): void {
    const icon = 'ph:users-three';
    const keep = async () => {
      if (!(await this.store(replaces ? this.cast.put(made) : this.cast.add(made)))) return;
      const lines = replaces ? [msg('The old look is in the bin.')] : [];
      showToast({ icon, text: msg(str`${made.name} is in My cast now.`), lines });
    };
    const label = replaces ? msg('Change in My cast too') : msg('Keep in My cast');
    const text = msg(str`${made.name} looks like this only here.`);
    showToast({ icon: 'ph:paint-brush', text, action: { icon, label, run: () => void keep() } });
  }

  /** For a figure that was made from the shelf, where changing My cast is what the child asked for. */
  private readonly keepAndTake = (made: CastMember): void => {
    const twin = this.twinOf(made);
    this.takeInHand(twin ?? made);
    if (!twin) void this.store(this.cast.put(made));
  };

  private readonly takeInHand = (member: CastMember): void => {
    this.layer.hide();
    this.editor.edit.take({ kind: 'figure', member });
  };

  private showMaker(member: CastMember | undefined, use: (made: CastMember) => void): void {
    const keep = (made: CastMember) => {
      this.layer.hide();
      use(made);
    };
    const leave = ({ detail: unfinished }: CustomEvent<CastMember | null>) => {
      this.layer.hide();
      if (!unfinished) return;
      const { scene } = this.editor;
      // By then the stage may show another scene, where the same id is another figure.
      const asNew = (made: CastMember) => this.keepAndTake({ ...made, key: keyFor() });
      const run = () => this.showMaker(unfinished, this.editor.scene === scene ? use : asNew);
      const action = { icon: 'ph:paint-brush', label: msg('Carry on'), run } as const;
      showToast({ icon: 'ph:person', text: msg('Your figure is not finished.'), action });
    };
    this.layer.show(
      html`<sm-figure-maker
        .member=${member}
        .rehearse=${rehearse}
        @sm-done=${withMember(keep)}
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
