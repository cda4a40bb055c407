import '../../../components/act-out/controls.ts';
import type { SmApp } from '../../../components/shell/app.ts';
import { mouthsOf } from '../../audio/mouths.ts';
import { recordingOf } from '../../audio/recording/clips.ts';
import { openEar } from '../../audio/recording/ear.ts';
import { countIn } from '../../audio/score/count-in.ts';
import { clipSeconds } from '../../audio/synth/sound.ts';
import { ActOut } from '../../editor/act-out/act-out.ts';
import type { Listening } from '../../editor/act-out/host.ts';
import type { LivePerformance } from '../../editor/act-out/live.ts';
import type { Editor } from '../../editor/editor.ts';
import { msg } from '../../i18n/words.ts';
import { effect, watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import { loudspeaker, reader } from '../sound/loudspeaker.ts';
import type { StageLoop } from './loop.ts';
import { stageToasts } from './stage-toasts.ts';

async function listen(): Promise<Listening | undefined> {
  const ear = await openEar(() => loudspeaker.stream);
  if (typeof ear === 'string') return undefined;
  // The device's reading voice is not among the app's own sounds, so it would become a line.
  reader.stop();
  const { tape } = ear;
  return {
    seconds: () => tape.seconds,
    openness: () => tape.openness,
    isLost: () => ear.isLost(),
    beginHere: () => tape.beginHere(),
    cut: () =>
      tape.cut().map(({ clip, ...line }) => ({
        ...line,
        seconds: clipSeconds(clip),
        recording: () => recordingOf(clip),
      })),
    close: () => ear.close(),
  };
}

/** Gives the function that ends it. */
function soundOf(live: LivePerformance, editor: Editor): () => void {
  // The tune would be recorded under every line, and then play twice.
  const scene = { ...live.scene, tune: undefined };
  const stops = [
    watch(
      () => live.count,
      (count = 0) => loudspeaker.sample({ notes: countIn(count) }),
    ),
    live.played.listen((report) => {
      const { camera, story } = editor;
      const { recordings } = story;
      loudspeaker.follow({ scene, frame: live.frame, report, view: camera.view, recordings });
    }),
    () => loudspeaker.hush(),
  ];
  return () => stops.forEach((stop) => stop());
}

/** Act it out, with its controls, its microphone and its sound. */
export function connectActOut(
  app: SmApp,
  editor: Editor,
  loop: StageLoop,
  settings: Settings,
): void {
  const actOut = new ActOut(editor, () => (settings.get('microphone') ? listen() : undefined));
  const toasts = stageToasts(editor);
  editor.actOut = actOut;
  app.append(Object.assign(document.createElement('sm-act-out'), { editor, slot: 'over' }));

  effect(() => {
    if (!actOut.live) return undefined;
    toasts.hide();
    return soundOf(actOut.live, editor);
  });
  loop.retouches.push((shot) => {
    const { live } = actOut;
    if (!live) return shot;
    const recorded = mouthsOf(shot.frame, editor.story.recordings);
    return { ...shot, mouths: new Map([...recorded, ...live.mouths]) };
  });
  actOut.ended.listen((cardCount) => {
    if (cardCount === 0)
      toasts.show({
        icon: 'ph:hand-pointing',
        text: msg('Nothing was acted yet. Try again, and lead with your finger!'),
      });
  });
  document.addEventListener('visibilitychange', () => document.hidden && actOut.done());
}
