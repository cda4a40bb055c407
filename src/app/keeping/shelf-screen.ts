import { html } from 'lit';
import type { HomeDoor } from '../../../components/home/home.ts';
import '../../../components/home/screens.ts';
import { showToast } from '../../../components/kit/toast.ts';
import { msg, str } from '../../i18n/words.ts';
import { freeName } from '../../scene/free-name.ts';
import { newStory } from '../../scene/new-scene.ts';
import type { Story } from '../../scene/types.ts';
import { DAYS_IN_BIN } from '../../storage/bin.ts';
import type { Catalogue } from '../../storage/library.ts';
import type { Shelf, Summary } from '../../storage/records.ts';
import { authorOn } from '../../storage/shelves.ts';
import type { Layer } from '../layer.ts';
import { ifPossible, type Autosave } from './autosave.ts';
import { showHistory } from './going-back.ts';
import { attempt, offerUndo } from './notices.ts';

type Chosen = CustomEvent<string>;

interface Home {
  readonly catalogue: Catalogue;
  readonly owner: Shelf | undefined;
  readonly doors: readonly HomeDoor[];
  readonly close: () => void;
  askWho(catalogue: Catalogue): Promise<void>;
  refresh(): Promise<void>;
}

/** One child's shelf at Home: what it shows, and what its buttons do. */
export class ShelfScreen {
  constructor(
    private readonly autosave: Autosave,
    private readonly home: Home,
    private readonly host: { readonly dialog: Layer; openCorner(): Promise<void> },
  ) {}

  private stories(where: 'shelf' | 'bin'): Summary[] {
    return this.home.catalogue.stories.filter(
      ({ shelfId, removedAt }) =>
        shelfId === this.autosave.shelfId && (removedAt === undefined) === (where === 'shelf'),
    );
  }

  render() {
    const { autosave, home } = this;
    const { catalogue } = home;
    return html`<sm-home
      .stories=${this.stories('shelf')}
      .shelves=${catalogue.shelves}
      .shelfId=${autosave.shelfId}
      .owner=${this.home.owner}
      .author=${authorOn(this.home.owner)}
      .onStageId=${autosave.onStage.id}
      .glimpses=${autosave.library}
      .doors=${[...this.home.doors]}
      @sm-close=${this.home.close}
      @sm-new=${() => this.startNew()}
      @sm-open=${async ({ detail }: Chosen) => (await autosave.open(detail)) && this.home.close()}
      @sm-history=${({ detail }: Chosen) => showHistory(autosave, this.host.dialog, detail, this.home.close)}
      @sm-more=${({ detail }: CustomEvent<Summary>) => this.showMenu(detail)}
      @sm-bin=${() => this.showBin()}
      @sm-who=${() => this.home.askWho(catalogue)}
      @sm-corner=${() => this.host.openCorner()}
    ></sm-home>`;
  }

  private withFreeName(story: Story): Story {
    return { ...story, name: freeName(story.name, this.stories('shelf')) };
  }

  private startNew(): void {
    this.autosave.add(this.withFreeName(newStory()), { open: true });
    this.home.close();
  }

  private async change(work: () => Promise<unknown>): Promise<void> {
    await attempt(work);
    await this.home.refresh();
  }

  private showMenu(story: Summary): void {
    const { dialog } = this.host;
    const finish = (work: () => Promise<void>) => {
      dialog.hide();
      return this.change(work);
    };
    dialog.show(
      html`<sm-story-menu
        .story=${story}
        .shelves=${this.home.catalogue.shelves}
        .glimpses=${this.autosave.library}
        @sm-rename=${({ detail }: Chosen) => this.rename(story.id, detail)}
        @sm-copy=${() => finish(() => this.copy(story, story.shelfId))}
        @sm-give=${({ detail }: Chosen) => finish(() => this.copy(story, detail))}
        @sm-remove=${() => finish(() => this.remove(story.id))}
        @sm-close=${dialog.hide}
      ></sm-story-menu>`,
    );
  }

  /** One after another, so that two quick changes never look like two windows. */
  private renaming: Promise<void> = Promise.resolve();

  private rename(id: string, name: string): void {
    this.renaming = this.renaming.then(() =>
      this.change(async () => {
        const handle = await this.autosave.load(id);
        if (handle) this.autosave.rename(handle, name);
      }),
    );
  }

  private async copy({ id, usedAt }: Summary, shelfId: string): Promise<void> {
    await this.renaming;
    const story = (await this.autosave.load(id))?.story;
    if (!story) return;
    const { library } = this.autosave;
    if (shelfId !== this.autosave.shelfId) {
      await library.addCopy(
        id,
        { ...story, author: story.author ?? authorOn(this.home.owner) },
        shelfId,
      );
      return void showToast({ icon: 'ph:gift', text: msg('A copy is on their shelf now.') });
    }
    await library.addCopy(id, this.withFreeName(story), shelfId, usedAt - 1);
  }

  private async remove(id: string): Promise<void> {
    const { autosave } = this;
    await this.renaming;
    await autosave.library.remove(id);
    if (id === autosave.onStage.id) autosave.clearStage();
    offerUndo('ph:trash', msg('Your story is in the bin.'), () => void this.putBack(id));
  }

  private putBack(id: string): Promise<void> {
    return this.change(() => this.autosave.library.bin.takeOut(id));
  }

  private async showBin(): Promise<void> {
    const { dialog } = this.host;
    const { cast, pictures, library } = this.autosave;
    const figures = (await ifPossible(cast.list('bin'))) ?? [];
    const removed = (await ifPossible(pictures.list('bin'))) ?? [];
    const { MyMachines } = await import('../../storage/my-machines.ts');
    const machines = new MyMachines(library.attachments, () => this.autosave.shelfId);
    const putBackMachine = ({ detail: key }: Chosen) => {
      dialog.hide();
      return this.change(async () => {
        await machines.putBack(key);
        showToast({ icon: 'ph:archive', text: msg('It is kept in Things, with the Machines.') });
      });
    };
    const putBackPicture = ({ detail: key }: Chosen) => {
      dialog.hide();
      return this.change(async () => {
        await pictures.putBack(key);
        showToast({ icon: 'ph:image', text: msg('Your pictures are in Draw.') });
      });
    };
    const putBackFigure = ({ detail: key }: Chosen) => {
      dialog.hide();
      const name = figures.find((each) => each.key === key)?.name ?? '';
      return this.change(async () => {
        await cast.putBack(key);
        showToast({ icon: 'ph:users-three', text: msg(str`${name} is in My cast now.`) });
      });
    };
    const putBack = ({ detail }: Chosen) => {
      dialog.hide();
      return this.putBack(detail);
    };
    dialog.show(
      html`<sm-bin
        .stories=${this.stories('bin')}
        .figures=${figures}
        .pictures=${removed}
        .machines=${await machines.list('bin')}
        .days=${DAYS_IN_BIN}
        .glimpses=${this.autosave.library}
        @sm-put-back=${putBack}
        @sm-put-back-figure=${putBackFigure}
        @sm-put-back-picture=${putBackPicture}
        @sm-put-back-machine=${putBackMachine}
        @sm-close=${dialog.hide}
      ></sm-bin>`,
    );
  }
}
