import { html } from 'lit';
import { showToast } from '../../../components/kit/toast.ts';
import type { Booth } from '../../../components/sound/voice-field.ts';
import '../../../components/task/form.ts';
import '../../../components/task/starter-picker.ts';
import { clipIn } from '../../audio/recording/clips.ts';
import { startRecording } from '../../audio/recording/microphone.ts';
import { msg, str } from '../../i18n/words.ts';
import { childsWords } from '../../scene/file/error.ts';
import { asStory } from '../../scene/file/story.ts';
import { freeName } from '../../scene/free-name.ts';
import { hasTask, starterOf } from '../../scene/task/copies.ts';
import type { Story } from '../../scene/types.ts';
import { saveFiles } from '../../share/files/deliver.ts';
import { storyFile } from '../../share/files/export.ts';
import { openBlob } from '../../share/files/open.ts';
import { pickFiles } from '../../share/files/pick.ts';
import { newId } from '../../storage/records.ts';
import { CLASS_SHELF_ID, TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import type { StoryHandle } from '../../storage/story-handle.ts';
import { listTasks } from '../../storage/tasks.ts';
import { attempt, offerUndo } from '../keeping/notices.ts';
import { recall, remember } from '../keeping/visit.ts';
import { loudspeaker, reader } from '../sound/loudspeaker.ts';
import type { CornerHost } from '../teacher/corner-screen.ts';
import { giveToShelves } from './giving.ts';
import { starterGroups, type Starter } from './starters.ts';
import { TaskDraft } from './task-draft.ts';

/** Where a teacher makes a task and gives it out, in dialogs over the corner. */
export class TaskDesk {
  /** `changed` reads the tasks again, and draws the corner. */
  constructor(
    private readonly host: CornerHost,
    private readonly changed: () => unknown,
  ) {}

  private get library() {
    return this.host.autosave.library;
  }

  async startNew(problem?: string): Promise<void> {
    const { dialog, autosave } = this.host;
    dialog.show(
      html`<sm-starter-picker
        .groups=${await starterGroups(autosave)}
        .glimpses=${this.library}
        .problem=${problem}
        @sm-choose=${({ detail }: CustomEvent<Starter>) => this.startFrom(detail)}
        @sm-file=${() => this.startFromFile()}
        @sm-close=${dialog.hide}
      ></sm-starter-picker>`,
    );
  }

  async edit(id: string): Promise<void> {
    const handle = await this.host.autosave.load(id);
    if (handle) this.showForm(handle);
  }

  /** Opens the form that was open before a reload. */
  async resume(): Promise<void> {
    const id = recall('task');
    if (id) await this.edit(id);
  }

  async giveOut(id: string): Promise<void> {
    const handle = await this.host.autosave.load(id);
    if (handle) await this.give(handle);
  }

  private async startFrom({ story, kept }: Starter): Promise<void> {
    this.host.dialog.hide();
    if (kept?.removedAt !== undefined) {
      await this.putBack(kept.id);
      return this.edit(kept.id);
    }
    const chosen = story ?? (kept && (await this.host.autosave.load(kept.id))?.story);
    if (chosen) await this.begin(chosen);
  }

  /** A colleague's task keeps its key, so that work on it can be handed in to either teacher. */
  private async startFromFile(): Promise<void> {
    const [file] = await pickFiles(false);
    if (!file) return;
    const read = await openBlob(file);
    if (!read.ok) return this.startNew(childsWords(read.error));
    if (read.value.kind === 'figure') return this.startNew(msg('That file holds no story.'));
    const story = asStory(read.value);
    await this.begin(story, story.task?.starter ? story.task.key : undefined);
  }

  private async begin(story: Story, key?: string): Promise<void> {
    const tasks = (await listTasks(this.library)).map(({ task }) => task);
    const starter = starterOf(
      story,
      key && !tasks.some((each) => each.key === key) ? key : newId(),
    );
    const isTaken = tasks.some(({ name }) => name === starter.name);
    const name = isTaken ? freeName(starter.name, tasks) : starter.name;
    const named = { ...starter, name, task: { ...starter.task, name } };
    this.showForm(this.library.add(named, TEACHER_SHELF_ID));
    await this.changed();
  }

  private draftOf(handle: StoryHandle): TaskDraft | undefined {
    if (!hasTask(handle.story)) return undefined;
    return new TaskDraft(handle.story, (starter) => this.library.change(handle, starter));
  }

  private showForm(handle: StoryHandle): void {
    const { dialog } = this.host;
    const draft = this.draftOf(handle);
    if (!draft) return;
    const leaveFor = (work?: () => Promise<unknown>) => async () => {
      remember('task', '');
      dialog.hide();
      if (work) await attempt(work);
      await this.changed();
    };
    const beam = async () =>
      (await import('../sharing/beaming.ts')).sendBeam({
        story: draft.stamp(),
        scene: draft.starter.scenes[0] as Story['scenes'][number],
        takes: new Map(),
      });
    remember('task', handle.id);
    dialog.show(
      html`<sm-task-form
        .draft=${draft}
        .booth=${this.boothFor(draft)}
        @sm-stage=${() => this.putOnStage(handle)}
        @sm-give=${leaveFor(() => this.give(handle))}
        @sm-file=${() => attempt(() => saveFiles(storyFile(draft.stamp())))}
        @sm-beam=${beam}
        @sm-remove=${leaveFor(() => this.remove(handle.id))}
        @sm-close=${leaveFor()}
      ></sm-task-form>`,
    );
  }

  private boothFor(draft: TaskDraft): Booth {
    const { settings } = this.host;
    return {
      // The switch is there to keep children from recording.
      mayRecord: () => true,
      unmute: () => settings.set('mute', false),
      find: (key) => Object.entries(draft.starter.recordings).find(([each]) => each === key)?.[1],
      record() {
        reader.stop();
        return startRecording();
      },
      keep: (recording, replaced) => draft.keepVoice(recording, replaced),
      play(key) {
        const clip = clipIn(draft.starter.recordings, key);
        loudspeaker.sample(clip && { clip, from: 0, speed: 1 });
      },
    };
  }

  /** Home leads back to the form, and gives the stage back to the story that had it. */
  private putOnStage(handle: StoryHandle): void {
    const { autosave, dialog, home } = this.host;
    const before = autosave.onStage;
    dialog.hide();
    autosave.stage(handle);
    home.lendStage(() => {
      const starter = autosave.onStage;
      autosave.stage(before);
      this.draftOf(starter)?.stamp();
      remember('task', starter.id);
    });
    showToast({ icon: 'ph:house', text: msg('This is the starter. Home leads back to the task.') });
  }

  private async give(handle: StoryHandle): Promise<void> {
    const starter = this.draftOf(handle)?.stamp();
    if (!starter) return;
    const { shelves } = await this.library.catalogue();
    const ids = shelves.map(({ id }) => id).filter((id) => id !== CLASS_SHELF_ID);
    await giveToShelves(this.host.autosave, starter, ids);
    if (!(await this.library.saver.flush())) return;
    showToast({ icon: 'ph:gift', text: msg(str`Shelves that have the task now: ${ids.length}`) });
  }

  private async remove(id: string): Promise<void> {
    await this.library.remove(id);
    offerUndo(
      'ph:trash',
      msg('The task is in the bin. The children keep their work.'),
      () => void this.putBack(id),
    );
  }

  private async putBack(id: string): Promise<void> {
    await attempt(() => this.library.bin.takeOut(id));
    await this.changed();
  }
}
