import { html } from 'lit';
import '../../../components/hand-in/button.ts';
import '../../../components/hand-in/note.ts';
import { handInSource, type HandInSource } from '../../../components/hand-in/source.ts';
import { button } from '../../../components/kit/tile.ts';
import type { SmApp } from '../../../components/shell/app.ts';
import { clipOf, loadRecordings } from '../../audio/recording/clips.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { Emitter } from '../../state/emitter.ts';
import { tracked, watch } from '../../state/signals.ts';
import { noteOn, putNote, type Note } from '../../storage/hand-ins/notes.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { attempt } from '../keeping/notices.ts';
import { takeTurn } from '../sharing/sheets.ts';
import { loudspeaker, reader } from '../sound/loudspeaker.ts';

/** Sent when a note arrives for the story that is on stage already. */
export const noteCame = new Emitter();

/** The story on stage, as far as its teacher goes. */
class OnStage implements HandInSource {
  @tracked note?: Note = undefined;
  private isSaying = false;

  constructor(
    private readonly editor: Editor,
    private readonly keeping: Keeping,
    private readonly settings: Settings,
  ) {}

  get canListen(): boolean {
    return this.note?.voice !== undefined || reader.hasVoice;
  }

  handIn(): void {
    const { editor, keeping, settings } = this;
    void attempt(async () => (await import('./handing-in.ts')).handIn(editor, keeping, settings));
  }

  listen(): void {
    const clip = this.note?.voice && clipOf(this.note.voice);
    this.settings.set('mute', false);
    reader.stop();
    loudspeaker.sample(clip && { clip, from: 0, speed: 1 });
    if (!clip) reader.read(this.note?.words ?? '');
    this.isSaying = true;
  }

  hush(): void {
    if (!this.isSaying) return;
    this.isSaying = false;
    reader.stop();
    loudspeaker.sample();
  }

  /** A task's panel opens with its story and has the note in it. Any other new note shows by itself. */
  async readNote(isOpening: boolean): Promise<void> {
    const { attachments, storyId, isStageShown } = this.keeping;
    if (isOpening) this.note = undefined;
    const note = await noteOn(attachments, storyId);
    if (note?.voice) await loadRecordings({ note: note.voice });
    if (storyId !== this.keeping.storyId) return;
    this.note = note;
    if (!note || note.isRead || !isStageShown) return;
    if (!isOpening || !this.editor.story.task) showNote();
    await putNote(attachments, storyId, { ...note, isRead: true });
  }
}

function showNote(): void {
  const turn = takeTurn();
  turn.show(
    html`<sm-dialog heading=${msg('Note')} cancellable @sm-close=${turn.end}>
      <sm-teacher-note></sm-teacher-note>
      ${button('ph:check', msg('OK'), turn.end, { slot: 'footer', look: 'solid', accent: 'play' })}
    </sm-dialog>`,
  );
}

/** The child's side of handing in: the button, and the note that comes back. */
export function connectHandIn(app: SmApp, editor: Editor, keeping: Keeping, settings: Settings) {
  const onStage = (handInSource.value = new OnStage(editor, keeping, settings));
  app.addDoor({
    key: 'note',
    side: 'end',
    icon: 'ph:chat-teardrop-text',
    label: () => msg('Note'),
    hidden: () => !onStage.note || editor.story.task !== undefined,
    open: showNote,
  });
  watch(
    () => keeping.isStageShown && keeping.storyId,
    () => void onStage.readNote(true),
  );
  noteCame.listen(() => void onStage.readNote(false));
  void onStage.readNote(true);
}
