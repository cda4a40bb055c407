import { html } from 'lit';
import '../../../components/hand-in/done.ts';
import '../../../components/hand-in/name.ts';
import type { Editor } from '../../editor/editor.ts';
import { patched } from '../../scene/commands/things.ts';
import { namelessHandIn, signed } from '../../scene/credits.ts';
import { asRemix } from '../../scene/remix.ts';
import { withTakes } from '../../scene/takes.ts';
import type { Story } from '../../scene/types.ts';
import { withoutSpareRecordings } from '../../share/files/export.ts';
import { HandIns } from '../../storage/hand-ins/hand-ins.ts';
import { lastHandIn, stampFor } from '../../storage/hand-ins/stamping.ts';
import type { Library } from '../../storage/library.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Keeping } from '../keeping/connect.ts';
import { takeTurn } from '../sharing/sheets.ts';
import { holdsTaskOf } from './arriving.ts';
import { beamToTeacher } from './sending.ts';

/** Undefined if the child leaves without answering. */
function askName(): Promise<string | undefined> {
  const turn = takeTurn();
  return new Promise((resolve) => {
    turn.signal.addEventListener('abort', () => resolve(undefined));
    const done = ({ detail }: CustomEvent<string>) => {
      resolve(detail);
      turn.end();
    };
    turn.show(html`<sm-hand-in-name @sm-done=${done} @sm-close=${turn.end}></sm-hand-in-name>`);
  });
}

/** A shelf with no name may be anybody's, so each story on it is asked about once. */
async function typedName({ attachments, storyId }: Keeping): Promise<string | undefined> {
  const known = (await lastHandIn(attachments, storyId))?.name;
  return known || askName();
}

async function handInHere(library: Library, story: Story, beam?: () => void): Promise<void> {
  await (await new HandIns(library).intake()).take(story);
  const turn = takeTurn();
  turn.show(
    html`<sm-handed-in
      .scene=${story.scenes[0]}
      .canBeam=${beam !== undefined}
      @sm-beam=${beam}
      @sm-close=${turn.end}
    ></sm-handed-in>`,
  );
}

/** The teacher has the spoken instructions already, and a voice is slow to beam. */
function workOn({ story, takes }: Editor): Story {
  const task = story.task && patched(story.task, { recording: undefined });
  return withoutSpareRecordings(patched(withTakes(story, takes.all), { task }));
}

/** On this tablet if the teacher will look here, and otherwise by beam or file. */
export async function handIn(editor: Editor, keeping: Keeping, settings: Settings): Promise<void> {
  editor.stop();
  keeping.ensureStored();
  const { library, shelfId, storyId } = keeping;
  const work = workOn(editor);
  const children = await new HandIns(library).children();
  const child = children.find(({ id }) => id === shelfId);
  const [maySend, hidesNames] = [settings.get('sharing'), settings.get('hideNames')];
  // With sharing off nothing may leave the tablet, so the teacher comes to it.
  const isHere = !maySend || (work.task ? await holdsTaskOf(library, work) : children.length > 1);
  const name = child ? '' : await typedName(keeping);
  if (name === undefined) return;
  const stamp = await stampFor(library, { shelfId, storyId, name });
  // The author is whoever hands it in, and a story that came from somebody else says so.
  const story = signed({ ...asRemix(work), hand_in: stamp }, child?.name ?? name);
  const beam = () => beamToTeacher(hidesNames ? namelessHandIn(story) : story);
  if (isHere) await handInHere(library, story, maySend ? beam : undefined);
  else beam();
}
