import { html } from 'lit';
import type { HomeDoor } from '../../../components/home/home.ts';
import { showToast } from '../../../components/kit/toast.ts';
import { msg, str } from '../../i18n/words.ts';
import { freeName } from '../../scene/free-name.ts';
import { newStory } from '../../scene/new-scene.ts';
import type { Story } from '../../scene/types.ts';
import { tracked } from '../../state/signals.ts';
import { DAYS_IN_BIN } from '../../storage/bin.ts';
import { EMPTY_CATALOGUE, type Catalogue } from '../../storage/library.ts';
import type { Shelf, Summary } from '../../storage/records.ts';
import { authorOn } from '../../storage/shelves.ts';
import type { Layer } from '../layer.ts';
import { showHistory } from './going-back.ts';
import { ifPossible, type Autosave } from './autosave.ts';
import { attempt, hideToast, offerUndo } from './notices.ts';
import { recall, remember } from './visit.ts';

/** The stage comes first, so these load when they are first needed. */
const loadElements = () => import('../../../components/home/screens.ts');

type Chosen = CustomEvent<string>;

export interface HomeHost {
  readonly screen: Layer;
  readonly dialog: Layer;
  openCorner(): Promise<void>;
}

/** Home and Who's playing: what they show, and what their buttons do. */
export class HomeScreen {
  readonly doors: HomeDoor[] = [];
  @tracked private catalogue = EMPTY_CATALOGUE;
  isOpen = false;
  @tracked isStageShown = false;
  /** Where Home leads while a teacher has a starter on stage. */
  wayBack?: () => Promise<void>;
  /** Pending while Who's playing? is asked, so that a file that arrives waits for its shelf. */
  shelfChosen = Promise.resolve();
  private chosen?: () => void;

  constructor(
    private readonly autosave: Autosave,
    private readonly host: HomeHost,
  ) {}

  /** Whose shelf is open. Nobody's, for a child alone who has never heard of shelves. */
  get owner(): Shelf | undefined {
    const { shelves } = this.catalogue;
    const shelf = shelves.find(({ id }) => id === this.autosave.shelfId);
    return shelves.length > 1 || shelf?.name ? shelf : undefined;
  }

  /** Returns to where this window was before a reload. A new window asks who is playing. */
  async start(): Promise<void> {
    const catalogue = (this.catalogue = await this.autosave.library.catalogue());
    const { shelves, stories } = catalogue;
    const isShared = shelves.length > 1;
    const screen = recall('screen');
    const shelf = isShared ? shelves.find(({ id }) => id === recall('shelf')) : shelves[0];
    // Under the teacher's corner the story is opened too, since a lesson hands it out.
    const opens = shelf && !(isShared && screen === 'who');
    const isOnStage = opens && (await this.autosave.useShelf(shelf.id, stories));
    if (!opens || (isShared && screen === 'corner')) await this.askWho(catalogue);
    else if (isOnStage && (screen ?? 'stage') === 'stage') this.close();
    else await this.open();
  }

  async open(): Promise<void> {
    this.setScreen('home');
    this.settleShelf();
    await this.refresh();
  }

  readonly close = (): void => {
    this.setScreen('stage');
    this.settleShelf();
    this.host.screen.hide();
  };

  /** Shows what has changed on the shelf, if Home is open. */
  async refresh(): Promise<void> {
    if (!this.isOpen) return;
    [this.catalogue] = await Promise.all([this.autosave.library.catalogue(), loadElements()]);
    if (this.isOpen) this.host.screen.show(this.renderHome());
  }

  async askWho(catalogue: Catalogue): Promise<void> {
    this.catalogue = catalogue;
    this.setScreen('who');
    // Its Undo belongs to the child who is leaving.
    hideToast();
    if (!this.chosen) this.shelfChosen = new Promise((resolve) => (this.chosen = resolve));
    await loadElements();
    const choose = async ({ detail: shelfId }: Chosen) => {
      // One may have come late, from work that the last child began.
      hideToast();
      remember('shelf', shelfId);
      const { stories } = await this.autosave.library.catalogue();
      if (await this.autosave.useShelf(shelfId, stories)) this.close();
      else await this.open();
    };
    this.host.screen.show(
      html`<sm-who
        .shelves=${catalogue.shelves}
        @sm-choose=${choose}
        @sm-corner=${() => this.host.openCorner()}
      ></sm-who>`,
    );
  }

  /** For the teacher's corner, which takes the screen. */
  stepAside(): void {
    this.setScreen('corner');
    hideToast();
  }

  /** Shows the stage to the teacher, who is still in the corner as far as a reload goes. */
  lendStage(back: () => Promise<void>): void {
    this.close();
    remember('screen', 'corner');
    this.wayBack = () => {
      this.stepAside();
      return back();
    };
  }

  /** The shelves may be quite different after a teacher's visit. */
  async comeBack(): Promise<void> {
    const catalogue = await this.autosave.library.catalogue();
    const [only, another] = catalogue.shelves;
    if (another) return this.askWho(catalogue);
    if (only && only.id !== this.autosave.shelfId)
      await this.autosave.useShelf(only.id, catalogue.stories);
    await this.open();
  }

  private settleShelf(): void {
    this.chosen?.();
    this.chosen = undefined;
  }

  private setScreen(screen: 'stage' | 'home' | 'who' | 'corner'): void {
    this.isOpen = screen === 'home';
    this.isStageShown = screen === 'stage';
    remember('screen', screen);
  }

  private stories(where: 'shelf' | 'bin'): Summary[] {
    return this.catalogue.stories.filter(
      ({ shelfId, removedAt }) =>
        shelfId === this.autosave.shelfId && (removedAt === undefined) === (where === 'shelf'),
    );
  }

  private renderHome() {
    const { autosave, catalogue } = this;
    return html`<sm-home
      .stories=${this.stories('shelf')}
      .shelves=${catalogue.shelves}
      .shelfId=${autosave.shelfId}
      .owner=${this.owner}
      .author=${authorOn(this.owner)}
      .onStageId=${autosave.onStage.id}
      .glimpses=${autosave.library}
      .doors=${[...this.doors]}
      @sm-close=${this.close}
      @sm-new=${() => this.startNew()}
      @sm-open=${async ({ detail }: Chosen) => (await autosave.open(detail)) && this.close()}
      @sm-history=${({ detail }: Chosen) => showHistory(autosave, this.host.dialog, detail, this.close)}
      @sm-more=${({ detail }: CustomEvent<Summary>) => this.showMenu(detail)}
      @sm-bin=${() => this.showBin()}
      @sm-who=${() => this.askWho(catalogue)}
      @sm-corner=${() => this.host.openCorner()}
    ></sm-home>`;
  }

  private withFreeName(story: Story): Story {
    return { ...story, name: freeName(story.name, this.stories('shelf')) };
  }

  private startNew(): void {
    this.autosave.add(this.withFreeName(newStory()), { open: true });
    this.close();
  }

  private async change(work: () => Promise<unknown>): Promise<void> {
    await attempt(work);
    await this.refresh();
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
        .shelves=${this.catalogue.shelves}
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
        { ...story, author: story.author ?? authorOn(this.owner) },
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
