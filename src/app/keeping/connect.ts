import type { HomeDoor } from '../../../components/home/home.ts';
import type { SmApp } from '../../../components/shell/app.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import type { CastMember, Story } from '../../scene/types.ts';
import type { Attachments } from '../../storage/attachments.ts';
import { Library } from '../../storage/library.ts';
import type { MyCast } from '../../storage/my-cast.ts';
import type { MyPictures } from '../../storage/my-pictures.ts';
import type { PutBy } from '../../storage/put-by.ts';
import { putByKeys } from '../../storage/put-by-keys.ts';
import type { Settings } from '../../storage/settings.ts';
import { authorOn, TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import { askToPersist } from '../../storage/space.ts';
import { rebuildSummaries } from '../../storage/summaries.ts';
import { Layer } from '../layer.ts';
import type { CornerErrand, CornerScreen } from '../teacher/corner-screen.ts';
import { guardAgainstCrashes } from './crashes.ts';
import { HomeScreen } from './home-screen.ts';
import { warnOnIpad, watchForInstallOffer } from './installing.ts';
import { ifPossible, Autosave } from './autosave.ts';
import { hideToast, showNotice } from './notices.ts';
import { showOwner } from './owner.ts';
import { Updates } from './updates.ts';
import { recall } from './visit.ts';

/** What the rest of the app may ask of the shelf. */
export interface Keeping {
  /** Resolves once the first screen is settled: the last story, Home or Who's playing? Show the app
   * only then, since an edit made earlier would be swept away by the story that opens. */
  readonly ready: Promise<void>;
  /** On a shared tablet, resolves only once a child has said who is playing. */
  shelfKnown(): Promise<void>;
  readonly library: Library;
  readonly cast: MyCast;
  readonly pictures: MyPictures;
  /** Takes and drafts, kept under the id of a story or a shelf. */
  readonly attachments: Attachments;
  /** Of the story on stage. Read it at each use: it changes if two windows edit one story. */
  readonly storyId: string;
  readonly shelfId: string;
  /** The name on the shelf in use, if it has one. */
  readonly owner: string | undefined;
  /** No other screen, such as Home, is over it. */
  readonly isStageShown: boolean;
  /** Stores the story on stage though nobody has edited it, so that it opens again with its draft. */
  ensureStored(): void;
  /** Puts a story on the shelf in use as a new one, and with `open` on the stage too. */
  addStory(story: Story, options?: { open?: boolean }): Promise<void>;
  /** Puts a figure from elsewhere into My cast on the shelf in use. */
  addFigure(member: CastMember): Promise<void>;
  /** Calls the listener when another story goes on stage, which may be from another shelf. */
  subscribe(listener: () => void): () => void;
  /** Leads a grown-up, through the gate, to where this backup can be restored. */
  offerBackup(file: File): Promise<void>;
  /** Offers files to the teacher's Lesson page, which takes them if it is open. */
  offerClassFiles(files: readonly File[]): boolean;
  addHomeDoor(door: HomeDoor): void;
  openHome(): Promise<void>;
  /** Leaves Home for the story that is on stage, once a child has said who is playing. */
  showStage(): Promise<void>;
}

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Anyone's, however deep in shadow roots: it may hold a half-made figure or a video under way. */
const hasOpenDialog = (root: ParentNode): boolean =>
  [...root.querySelectorAll('*')].some(
    (each) => each.matches('dialog[open]') || (each.shadowRoot && hasOpenDialog(each.shadowRoot)),
  );

export function connectKeeping(app: SmApp, editor: Editor, settings: Settings): Keeping {
  const library = new Library();
  const [screen, dialog] = [new Layer(app), new Layer()];
  async function stageIsDrawn() {
    do await nextFrame();
    while (!app.isConnected);
    await nextFrame();
  }
  const autosave = new Autosave(library, editor, showNotice, stageIsDrawn);
  const isIdle = () => editor.idle && !hasOpenDialog(document);
  let putBy: Promise<PutBy> | undefined;
  const watchSaving = () =>
    (putBy ??= import('./saving-trouble.ts').then((loaded) =>
      loaded.watchSaving(autosave, isIdle),
    ));
  const updates = new Updates({
    isIdle: () => isIdle() && (home.isOpen || !screen.isShown),
    save: () => library.saver.flush(),
  });
  const home: HomeScreen = new HomeScreen(autosave, { screen, dialog, openCorner });

  async function openHome() {
    editor.stop();
    hideToast();
    if (autosave.shelfId === TEACHER_SHELF_ID && home.wayBack) return home.wayBack();
    await home.open();
    void updates.takeBreak();
    if (await ifPossible(rebuildSummaries(library.database))) await home.refresh();
  }

  let corner: CornerScreen | undefined;
  async function openCorner(errand?: CornerErrand) {
    const { CornerScreen } = await import('../teacher/corner-screen.ts');
    if (!corner?.isOpen) corner = new CornerScreen({ autosave, settings, screen, dialog, home });
    corner.knock(errand);
  }

  async function openFirstScreen() {
    const page = recall('corner');
    if (putByKeys().length > 0) await (await watchSaving()).takeUp();
    await home.start();
    if (page) await openCorner({ page });
    else warnOnIpad(dialog, settings);
  }

  async function catchUp() {
    settings.refresh();
    await autosave.catchUp();
    await home.refresh();
  }

  app.addDoor({
    key: 'home',
    side: 'start',
    icon: 'ph:house',
    label: () => msg('Home'),
    open: () => void openHome(),
  });
  app.addDoor({
    key: 'history',
    side: 'menu',
    icon: 'ph:clock-counter-clockwise',
    label: () => msg('Go back in time'),
    open: () =>
      void import('./going-back.ts').then(({ showHistory }) =>
        showHistory(autosave, dialog, autosave.onStage.id),
      ),
  });
  showOwner(app, () => home.owner);
  guardAgainstCrashes(autosave);
  watchForInstallOffer();

  // Firefox puts the question to the user, so it waits until there is something to keep.
  let asked: Promise<boolean> | undefined;
  library.saver.subscribe(({ type }) => {
    if (type === 'saved') asked ??= askToPersist();
  });

  const ready = openFirstScreen();
  void ready.then(() => {
    addEventListener('focus', () => void catchUp());
    document.addEventListener('visibilitychange', () => !document.hidden && void catchUp());
    void ifPossible(library.sweep());
    void updates.start();
    void stageIsDrawn().then(watchSaving);
  });

  const shelfKnown = () => ready.then(() => home.shelfChosen);

  const keeping: Keeping = {
    ready,
    shelfKnown,
    library,
    cast: autosave.cast,
    pictures: autosave.pictures,
    attachments: library.attachments,
    get storyId() {
      return autosave.onStage.id;
    },
    get shelfId() {
      return autosave.shelfId;
    },
    get owner() {
      return authorOn(home.owner);
    },
    get isStageShown() {
      return home.isStageShown;
    },
    ensureStored: () => library.ensureStored(autosave.onStage),
    async addStory(arrived, options) {
      const arrive = async () =>
        (await import('../hand-in/arriving.ts')).arrive(arrived, autosave, keeping, options?.open);
      const story = (arrived.hand_in ?? arrived.teacher_note) ? await arrive() : arrived;
      if (!story) return home.refresh();
      await shelfKnown();
      if (story.task?.starter ?? autosave.shelfId === TEACHER_SHELF_ID)
        await (await import('../tasks/giving.ts')).takeIn(autosave, story, options);
      else autosave.add(story, options);
      if (options?.open) home.close();
      else await home.refresh();
    },
    addFigure: (member) => shelfKnown().then(() => autosave.cast.add(member)),
    subscribe: (listener) => autosave.staged.listen(listener),
    async offerBackup(backup) {
      await ready;
      editor.stop();
      await openCorner({ page: 'backup', backup });
    },
    offerClassFiles: (files) => corner?.takesFiles(files) === true,
    addHomeDoor: (door) => void home.doors.push(door),
    openHome,
    showStage: () => shelfKnown().then(home.close),
  };
  return keeping;
}
