import { html } from 'lit';
import type { HomeDoor } from '../../../components/home/home.ts';
import { tracked } from '../../state/signals.ts';
import { EMPTY_CATALOGUE, type Catalogue } from '../../storage/library.ts';
import type { Shelf } from '../../storage/records.ts';
import type { Layer } from '../layer.ts';
import type { CornerErrand } from '../teacher/corner-screen.ts';
import type { Autosave } from './autosave.ts';
import { hideToast } from './notices.ts';
import type { ShelfScreen } from './shelf-screen.ts';
import { recall, remember } from './visit.ts';

/** The stage comes first, so these load when they are first needed. */
const loadScreens = () => import('./shelf-screen.ts');

type Chosen = CustomEvent<string>;

export interface HomeHost {
  readonly screen: Layer;
  readonly dialog: Layer;
  openCorner(errand?: CornerErrand): Promise<void>;
}

/** Which of the stage, Home and Who's playing is shown, and the ways between them. */
export class HomeScreen {
  readonly doors: HomeDoor[] = [];
  @tracked catalogue = EMPTY_CATALOGUE;
  isOpen = false;
  isInCorner = false;
  @tracked isStageShown = false;
  /** Where Home leads while a teacher has a starter on stage. */
  wayBack?: () => Promise<void>;
  /** Pending while Who's playing? is asked, so that a file that arrives waits for its shelf. */
  shelfChosen = Promise.resolve();
  private shelf?: ShelfScreen;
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
    const { autosave, host } = this;
    const [catalogue, screens] = await Promise.all([autosave.library.catalogue(), loadScreens()]);
    this.catalogue = catalogue;
    this.shelf ??= new screens.ShelfScreen(autosave, this, host);
    if (this.isOpen) host.screen.show(this.shelf.render());
  }

  async askWho(catalogue: Catalogue): Promise<void> {
    this.catalogue = catalogue;
    this.setScreen('who');
    // Its Undo belongs to the child who is leaving.
    hideToast();
    if (!this.chosen) this.shelfChosen = new Promise((resolve) => (this.chosen = resolve));
    await loadScreens();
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

  /** A child may have the tablet by the end, so Home leads back by the gate, as a reload does. */
  lendStage(takeBack: () => void): void {
    this.close();
    remember('screen', 'corner');
    this.wayBack = async () => {
      takeBack();
      await this.comeBack();
      await this.host.openCorner({ page: 'lesson' });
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
    this.isInCorner = screen === 'corner';
    this.isStageShown = screen === 'stage';
    remember('screen', screen);
  }
}
