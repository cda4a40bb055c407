import { html } from 'lit';
import '../../../components/share/drop-hint.ts';
import type { Way } from '../../../components/share/ways.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Scene } from '../../scene/types.ts';
import { emptyInbox, watchDrops, watchLaunches, watchPastes } from '../../share/files/arrivals.ts';
import { pickFiles } from '../../share/files/pick.ts';
import type { Settings } from '../../storage/settings.ts';
import { TEACHER_SHELF_ID } from '../../storage/shelves.ts';
import type { Keeping } from '../keeping/connect.ts';
import { sightings } from '../tasks/following.ts';
import type { Importer } from './importer.ts';
import type { Work } from './making.ts';
import { takeTurn } from './sheets.ts';

/** The QR libraries load when they are first wanted. */
const beaming = () => import('./beaming.ts');
const credits = () => import('../../scene/credits.ts');

function watchForFiles(receive: Importer['receive'], keeping: Keeping): void {
  const hint = document.createElement('sm-drop-hint');
  const take = (files: readonly File[]) => keeping.offerClassFiles(files) || void receive(files);
  watchDrops(take, (isOver) => {
    if (!isOver) hint.remove();
    else if (!hint.isConnected) document.body.append(hint);
  });
  watchPastes(take);
  watchLaunches(take);
  void keeping.ready.then(() => emptyInbox(receive));
}

function share(editor: Editor, settings: Settings, keeping: Keeping) {
  let loaded: Importer | undefined;
  const importer = async () => {
    const { Importer } = await import('./importer.ts');
    return (loaded ??= new Importer(keeping, editor, settings));
  };
  const receive = async (files: readonly File[]) => (await importer()).receive(files);
  const pick = async () => receive(await pickFiles(true));
  const catchBeam = async () => (await beaming()).catchBeam(await importer());

  function playScene(index: number) {
    editor.showScene(index);
    editor.setMode('play');
  }

  async function showStory() {
    const [{ openShow }, { signed }] = await Promise.all([import('./show-door.ts'), credits()]);
    const played = new Set<Scene>();
    const checks = sightings(editor);
    await openShow([signed(editor.story, keeping.owner)], settings, {
      onTakes: editor.takes.keep,
      keptTakes: () => editor.takes.all,
      onScene: (scene) => played.add(scene),
      onEvents: checks.hear,
    });
    // The show would have covered anything that is said of them.
    for (const scene of played) editor.scenePlayed.send(scene);
    checks.keep();
  }

  function openMenu() {
    editor.stop();
    const { story } = editor;
    const [scene, takes] = [editor.document.scene, editor.takes.all];
    const choose = async ({ detail: way }: CustomEvent<Way>) => {
      const shared = (await credits()).asShared(story, keeping.owner, settings.get('hideNames'));
      const work: Work = { story: shared, scene, takes };
      if (way === 'beam') (await beaming()).sendBeam(work);
      else if (way === 'comic') (await import('./printing.ts')).openComic(work, settings);
      else if (way === 'video') (await import('./filming.ts')).film(work, playScene);
      else await (await import('./making.ts')).make(way, work);
    };
    const turn = takeTurn();
    turn.show(
      html`<sm-share-menu
        .scene=${scene}
        .canCatch=${settings.get('camera')}
        @sm-make=${choose}
        @sm-pick=${pick}
        @sm-catch=${catchBeam}
        @sm-close=${turn.end}
        ><sm-hand-in slot="hand-in" ?hidden=${keeping.shelfId === TEACHER_SHELF_ID}></sm-hand-in
      ></sm-share-menu>`,
    );
  }

  return {
    showStory,
    openMenu,
    pick,
    catchBeam,
    watchForFiles: () => watchForFiles(receive, keeping),
  };
}

export type Sharing = ReturnType<typeof share>;

let sharing: Sharing | undefined;

/** One for the page, so that files open in turn whichever way they came. */
export const sharingOf: typeof share = (...parts) => (sharing ??= share(...parts));
