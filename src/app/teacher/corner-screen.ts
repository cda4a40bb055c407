import { html, type TemplateResult } from 'lit';
import { shelfName } from '../../../components/home/animals.ts';
import '../../../components/teacher/backup-page.ts';
import type { BackupState } from '../../../components/teacher/backup-page.ts';
import '../../../components/teacher/children-page.ts';
import '../../../components/teacher/corner.ts';
import type { CornerPage } from '../../../components/teacher/corner.ts';
import '../../../components/teacher/erase-dialog.ts';
import '../../../components/teacher/gate.ts';
import '../../../components/teacher/install-help.ts';
import '../../../components/teacher/install-page.ts';
import '../../../components/teacher/shelf-form.ts';
import '../../../components/teacher/switches-page.ts';
import type { Switched } from '../../../components/teacher/switches-page.ts';
import { msg, str } from '../../i18n/words.ts';
import { saveFiles } from '../../share/files/deliver.ts';
import { pickFiles } from '../../share/files/pick.ts';
import { backUp } from '../../storage/backup/back-up.ts';
import { restore } from '../../storage/backup/restore.ts';
import { HandIns } from '../../storage/hand-ins/hand-ins.ts';
import { EMPTY_CATALOGUE } from '../../storage/library.ts';
import { ANIMALS, newId, type Shelf } from '../../storage/records.ts';
import type { Settings } from '../../storage/settings.ts';
import { COMMON_SHELF_ID } from '../../storage/shelves.ts';
import { askToPersist, measureSpace, type Space } from '../../storage/space.ts';
import type { HomeScreen } from '../keeping/home-screen.ts';
import { installHelp } from '../keeping/installing.ts';
import type { Autosave } from '../keeping/autosave.ts';
import { attempt } from '../keeping/notices.ts';
import { remember } from '../keeping/visit.ts';
import type { Layer } from '../layer.ts';
import { LessonScreen } from './lesson-screen.ts';
import { forgetName, putChild } from './renaming.ts';

export interface CornerHost {
  readonly autosave: Autosave;
  readonly settings: Settings;
  readonly screen: Layer;
  readonly dialog: Layer;
  readonly home: HomeScreen;
}

/** What somebody comes for, if they did not simply tap Grown-ups. */
export interface CornerErrand {
  readonly page?: string;
  readonly backup?: File;
}

/** The teacher's corner: what its pages show, and what their buttons do. One lasts one visit. */
export class CornerScreen {
  private page: CornerPage = 'switches';
  private catalogue = EMPTY_CATALOGUE;
  private space: Space = { persistent: false };
  private backup: BackupState = { step: 'none' };
  private readonly lesson: LessonScreen;
  private busy = false;
  private hasPassed = false;

  constructor(private readonly host: CornerHost) {
    this.lesson = new LessonScreen(host, () => this.draw());
  }

  /** Whatever takes the screen ends the visit, be it a starter or a dropped story. */
  get isOpen(): boolean {
    return this.hasPassed && this.host.home.isInCorner;
  }

  knock({ page, backup }: CornerErrand = {}): void {
    const { dialog, home } = this.host;
    if (page && Object.hasOwn(this.pages, page)) this.page = page as CornerPage;
    if (backup && !this.busy) this.backup = { step: 'offered', file: backup };
    if (this.isOpen) return this.draw();
    const enter = async () => {
      this.hasPassed = true;
      home.stepAside();
      await this.act(dialog.hide);
      await this.lesson.desk.resume();
    };
    const turnAway = () => {
      remember('corner', '');
      remember('task', '');
      dialog.hide();
    };
    const reason =
      backup && msg('This file is a backup of a whole tablet. A grown-up can restore it.');
    dialog.show(
      html`<sm-gate .reason=${reason} @sm-pass=${enter} @sm-close=${turnAway}></sm-gate>`,
    );
  }

  /** Files that are dropped on the Lesson page are the class's work. False anywhere else. */
  takesFiles(files: readonly File[]): boolean {
    const isShown = this.isOpen && this.page === 'lesson' && this.host.screen.isShown;
    if (isShown) void this.lesson.openFiles(files);
    return isShown;
  }

  private get library() {
    return this.host.autosave.library;
  }

  private get inBin(): number {
    const { stories, figures, picturesInBin } = this.catalogue;
    const removed = [...stories, ...figures].filter(({ removedAt }) => removedAt !== undefined);
    return removed.length + picturesInBin;
  }

  /** Does something, and then shows the tablet as it has become. */
  private async act(work: () => unknown): Promise<void> {
    this.busy = true;
    await attempt(() => Promise.resolve(work()));
    [this.catalogue, this.space] = await Promise.all([
      this.library.catalogue(),
      measureSpace(),
      attempt(() => this.lesson.refresh()),
    ]);
    if (this.backup.step === 'working') this.backup = { step: 'none' };
    this.busy = false;
    this.draw();
  }

  private draw(): void {
    if (!this.isOpen) return;
    remember('corner', this.page);
    const turnTo = ({ detail }: CustomEvent<CornerPage>) => {
      this.page = detail;
      this.draw();
    };
    this.host.screen.show(
      (this.page === 'lesson' && this.lesson.overview()) ||
        html`<sm-corner .page=${this.page} @sm-page=${turnTo} @sm-close=${() => this.leave()}
          >${this.pages[this.page]()}</sm-corner
        >`,
    );
  }

  private async leave(): Promise<void> {
    this.hasPassed = false;
    remember('corner', '');
    await this.host.home.comeBack();
  }

  private readonly pages: Record<CornerPage, () => TemplateResult> = {
    switches: () =>
      html`<sm-switches-page
        .values=${this.host.settings.all}
        @sm-switch=${({ detail }: CustomEvent<Switched>) => {
          this.host.settings.set(...detail);
          this.draw();
        }}
      ></sm-switches-page>`,
    children: () =>
      html`<sm-children-page
        .catalogue=${this.catalogue}
        @sm-add-class=${() => attempt(() => this.addClass())}
        @sm-add=${() => this.editShelf(this.newShelf())}
        @sm-edit=${({ detail }: CustomEvent<Shelf>) => this.editShelf(detail)}
        @sm-erase=${({ detail }: CustomEvent<Shelf>) => this.eraseShelf(detail)}
      ></sm-children-page>`,
    lesson: () => this.lesson.page(),
    backup: () =>
      html`<sm-backup-page
        .state=${this.backup}
        .space=${this.space}
        .inBin=${this.inBin}
        @sm-back-up=${() => this.act(() => this.backUp())}
        @sm-save=${({ detail }: CustomEvent<File>) => saveFiles(detail)}
        @sm-restore=${() => this.pickBackup()}
        @sm-restore-file=${({ detail }: CustomEvent<File>) => this.act(() => this.restore(detail))}
        @sm-persist=${() => this.act(askToPersist)}
        @sm-empty-bin=${() => this.emptyBin()}
      ></sm-backup-page>`,
    install: () => html`<sm-install-page>${installHelp()}</sm-install-page>`,
  };

  private async pickBackup(): Promise<void> {
    const [file] = await pickFiles(false);
    if (file) await this.act(() => this.restore(file));
  }

  private async addClass(): Promise<void> {
    const { RegisterDesk } = await import('./register-desk.ts');
    const { library, host } = this;
    await RegisterDesk.open({ library, dialog: host.dialog, act: (work) => this.act(work) });
  }

  private newShelf(): Shelf {
    const taken = this.catalogue.shelves.filter(({ name }) => name).map(({ animal }) => animal);
    return { id: newId(), name: '', animal: ANIMALS.find((one) => !taken.includes(one)) ?? 'cat' };
  }

  private editShelf(shelf: Shelf): void {
    const { dialog, autosave } = this.host;
    const keep = ({ detail }: CustomEvent<Shelf>) => {
      dialog.hide();
      return this.act(() => putChild(autosave, detail));
    };
    dialog.show(
      html`<sm-shelf-form
        .shelf=${shelf}
        @sm-done=${keep}
        @sm-close=${dialog.hide}
      ></sm-shelf-form>`,
    );
  }

  private erase(heading: string, text: string, work: () => Promise<void>): void {
    const { dialog } = this.host;
    const erase = () => {
      dialog.hide();
      // A backup made a moment ago still holds what is being erased.
      this.backup = { step: 'none' };
      return this.act(work);
    };
    dialog.show(
      html`<sm-erase-dialog
        heading=${heading}
        text=${text}
        @sm-erase=${erase}
        @sm-close=${dialog.hide}
      ></sm-erase-dialog>`,
    );
  }

  private eraseShelf(shelf: Shelf): void {
    const { autosave } = this.host;
    const text = msg(
      'Every story, voice, figure, drawing and photo on it goes, with its history and its bin.',
    );
    this.erase(msg(str`Erase the shelf “${shelfName(shelf)}”?`), text, async () => {
      if (autosave.shelfId === shelf.id) autosave.clearStage(COMMON_SHELF_ID);
      await new HandIns(this.library).eraseChild(shelf.id);
      await autosave.library.eraseShelf(shelf.id);
      await forgetName(autosave, shelf.name);
    });
  }

  private emptyBin(): void {
    const text = msg('Every story, figure and picture in every child’s bin goes.');
    this.erase(msg('Empty the bin?'), text, () => this.library.bin.empty());
  }

  private readonly progress = (share: number): void => {
    this.backup = { step: 'working', share };
    this.draw();
  };

  private async backUp(): Promise<void> {
    this.progress(0);
    const bytes = await backUp(this.library, this.host.settings, this.progress);
    const name = `stickman-stage-${new Date().toISOString().slice(0, 10)}.backup.gz`;
    this.backup = { step: 'ready', file: new File([bytes], name, { type: 'application/gzip' }) };
  }

  private async restore(file: File): Promise<void> {
    this.progress(0);
    const result = await restore(file, this.library, this.host.settings, this.progress);
    this.backup = result.ok
      ? { step: 'restored', restored: result.value }
      : { step: 'refused', error: result.error };
    await this.host.autosave.catchUp();
  }
}
