import { html } from 'lit';
import '../../../../components/class/note-field.ts';
import type { Overview } from '../../../../components/class/overview.ts';
import '../../../../components/class/whose.ts';
import '../../../../components/class/work-sheet.ts';
import type { Work } from '../../../../components/class/work.ts';
import { storyName } from '../../../../components/home/story-card.ts';
import '../../../../components/teacher/erase-dialog.ts';
import { loadRecordings } from '../../../audio/recording/clips.ts';
import { msg, str } from '../../../i18n/words.ts';
import { saveFiles } from '../../../share/files/deliver.ts';
import { storyFile } from '../../../share/files/export.ts';
import type { HandIns } from '../../../storage/hand-ins/hand-ins.ts';
import type { HandIn } from '../../../storage/hand-ins/slips.ts';
import type { Shelf } from '../../../storage/records.ts';
import { attempt } from '../../keeping/notices.ts';
import type { CornerHost } from '../corner-screen.ts';
import { goingBack, openSigned } from './class-work.ts';
import { NoteDraft } from './note-draft.ts';
import type { TaskReader } from './reading.ts';

/** One child's work, in dialogs over the overview. */
export class WorkDesk {
  constructor(
    private readonly host: Pick<CornerHost, 'dialog' | 'settings'>,
    private readonly handIns: HandIns,
    private readonly reader: TaskReader,
    private readonly overview: () => Overview,
    private readonly changed: () => Promise<void>,
  ) {}

  async open(work: Work, shown = work.newest): Promise<void> {
    const { handIns, host } = this;
    const [described, note, write, isOnShelf] = await Promise.all([
      this.reader.describe(shown),
      handIns.noteOn(shown),
      handIns.notePad(shown),
      handIns.isOnThisTablet(shown),
    ]);
    if (note?.voice) await loadRecordings({ note: note.voice });
    const draft = new NoteDraft(note ?? {}, write, () => host.settings.set('mute', false));
    host.dialog.show(
      html`<sm-work-sheet
        .work=${work}
        .shown=${shown}
        .described=${described}
        .hasNeighbours=${this.overview().works.length > 1}
        @sm-watch=${() => attempt(() => this.watch(shown, work.child))}
        @sm-choose=${({ detail }: CustomEvent<HandIn>) => this.open(work, detail)}
        @sm-step=${({ detail }: CustomEvent<number>) => this.step(work, detail)}
        @sm-assign=${() => this.askWhose(shown, () => this.open(work, shown))}
        @sm-erase=${() => this.askToErase(work, shown)}
        @sm-close=${() => this.closeAfter()}
        ><sm-note-field
          .note=${draft}
          .isOnShelf=${isOnShelf}
          @sm-beam=${() => attempt(() => this.sendBack('beam', shown, work.child))}
          @sm-file=${() => attempt(() => this.sendBack('file', shown, work.child))}
        ></sm-note-field
      ></sm-work-sheet>`,
    );
  }

  private async closeAfter(work?: () => Promise<void>): Promise<void> {
    this.host.dialog.hide();
    if (work) await attempt(work);
    await this.changed();
  }

  private async step(from: Work, by: number): Promise<void> {
    const { works } = this.overview();
    const index = works.findIndex(({ newest }) => newest.id === from.newest.id);
    await this.open(works.at((index + by) % works.length) ?? from);
  }

  private async watch(handIn: HandIn, child?: Shelf): Promise<void> {
    const { openShow } = await import('../../sharing/show-door.ts');
    const story = await openSigned(this.handIns, handIn, child);
    if (story) await openShow([story], this.host.settings);
  }

  private async sendBack(way: 'beam' | 'file', handIn: HandIn, child?: Shelf): Promise<void> {
    const story = await goingBack(this.handIns, handIn, this.host.settings, child);
    if (!story) return;
    if (way === 'file') await saveFiles(storyFile(story));
    else (await import('../../hand-in/sending.ts')).beamBack(story);
  }

  askWhose(shown: HandIn, back: () => unknown = this.host.dialog.hide): void {
    const { missing, works } = this.overview();
    const choose = ({ detail }: CustomEvent<Shelf | null>) =>
      this.closeAfter(() => this.handIns.assign(shown, detail ?? undefined));
    this.host.dialog.show(
      html`<sm-whose
        .missing=${missing}
        .others=${works.flatMap(({ child }) => child ?? [])}
        @sm-choose=${choose}
        @sm-close=${back}
      ></sm-whose>`,
    );
  }

  private askToErase(work: Work, shown: HandIn): void {
    this.host.dialog.show(
      html`<sm-erase-dialog
        heading=${msg(str`Erase the hand-in “${storyName(shown)}”?`)}
        text=${msg('Your note on it goes too. The child’s own story stays.')}
        @sm-erase=${() => this.closeAfter(() => this.handIns.erase([shown]))}
        @sm-close=${() => this.open(work, shown)}
      ></sm-erase-dialog>`,
    );
  }
}
