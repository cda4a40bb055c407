import type { SmApp } from '../../../components/shell/app.ts';
import '../../../components/welcome/pointing-hand.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Playback } from '../../editor/play/playback.ts';
import { msg } from '../../i18n/words.ts';
import { distance } from '../../maths/point.ts';
import { scriptOf } from '../../scene/script/script.ts';
import type { Scene } from '../../scene/types.ts';
import type { Frame } from '../../sim/frame.ts';
import { effect, watch } from '../../state/signals.ts';
import type { Settings } from '../../storage/settings.ts';
import { stageToasts } from './stage-toasts.ts';

const isDirected = (scene: Scene) => scene.rules.length > 0 || scriptOf(scene).size > 0;

/** Further than a thing settles when it is put on the ground. */
const SETTLING_PX = 8;

const hasAnythingMoved = (scene: Scene, { props }: Frame) =>
  scene.props.some(
    ({ position }, index) => distance(position, props[index]?.position ?? position) > SETTLING_PX,
  );

/** The pointing hand: on first opening, from the menu, and when Play had nothing to show. */
export function connectFirstMinute(app: SmApp, editor: Editor, settings: Settings): void {
  const toasts = stageToasts(editor);
  let hand: HTMLElement | undefined;
  let suggestedFor: Playback | undefined;

  function putHandAway() {
    hand?.remove();
    hand = undefined;
    settings.set('welcomed', true);
  }

  function showHand() {
    editor.stop();
    editor.edit.reset();
    bringHand();
  }

  function bringHand() {
    hand?.remove();
    hand = Object.assign(document.createElement('sm-pointing-hand'), { editor, slot: 'over' });
    hand.addEventListener('sm-done', putHandAway);
    app.append(hand);
  }

  effect(() => {
    const { playback } = editor;
    if (!playback || playback === suggestedFor || isDirected(playback.scene)) return;
    if (playback.frame.game || editor.story.task) return;
    if (!playback.run.isOver(playback.tick)) return;
    suggestedFor = playback;
    // Dominoes, or a ball on a ramp, are a show already.
    if (hasAnythingMoved(playback.scene, playback.frame)) return;
    const nobody = playback.scene.stickmen.length === 0;
    toasts.show({
      icon: 'ph:lightbulb',
      text: nobody
        ? msg('Add a figure, and tell them where to run!')
        : msg('Tell someone where to run!'),
      action: nobody
        ? { icon: 'ph:person', label: msg('Add a figure'), run: () => editor.setMode('edit') }
        : { icon: 'ph:hand-pointing', label: msg('Teach me'), run: showHand },
    });
  });

  app.addDoor({
    key: 'how',
    side: 'menu',
    icon: 'ph:hand-pointing',
    label: () => msg('Teach me'),
    open: showHand,
    hidden: () => !editor.offersAction('move_to'),
  });
  // A task brings its own instructions.
  const hasTask = () => editor.story.task !== undefined;
  watch(hasTask, (isTask) => isTask && hand?.remove());
  if (!settings.get('welcomed') && !isDirected(editor.scene) && !hasTask()) bringHand();
}
