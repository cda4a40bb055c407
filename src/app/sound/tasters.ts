import type { Loudspeaker } from '../../audio/loudspeaker.ts';
import { musicBetween } from '../../audio/score/music.ts';
import { NAMED_SOUNDS } from '../../audio/score/named-sounds.ts';
import type { Editor } from '../../editor/editor.ts';
import type { SoundName } from '../../scene/sounds.ts';
import { watch } from '../../state/signals.ts';

const TUNE_TASTE_SECONDS = 7;

/** A child hears a sound or a tune on choosing it, until the next tap. */
export function connectTasters(editor: Editor, loudspeaker: Loudspeaker): void {
  const look = () => {
    const draft = editor.direct.actionDraft;
    return {
      draft,
      values: draft?.fields.values,
      opening: editor.document.opening,
      scene: editor.scene,
    };
  };
  watch(look, ({ draft, values, opening, scene }, before) => {
    if (draft === before.draft && values !== before.values && values?.sound) {
      loudspeaker.sample({ notes: NAMED_SOUNDS[values.sound as SoundName] });
    }
    const isSameScene = opening === before.opening && scene.key === before.scene.key;
    if (isSameScene && scene.tune && scene.tune !== before.scene.tune) {
      loudspeaker.sample({ notes: musicBetween(scene.tune, 0, TUNE_TASTE_SECONDS) });
    }
  });
  window.addEventListener('click', () => loudspeaker.sample(), true);
}
