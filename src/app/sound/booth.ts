import type { Booth } from '../../../components/sound/voice-field.ts';
import { clipIn } from '../../audio/recording/clips.ts';
import { startRecording } from '../../audio/recording/microphone.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Settings } from '../../storage/settings.ts';
import { loudspeaker, reader } from './loudspeaker.ts';

/** The microphone and the loudspeaker, as the recording control needs them. */
export function boothFor(editor: Editor, settings: Settings): Booth {
  const recordings = () => ({ ...editor.story.recordings, ...editor.document.voices });
  return {
    mayRecord: () => settings.get('microphone'),
    unmute: () => settings.set('mute', false),
    find: (key) => (Object.hasOwn(recordings(), key) ? recordings()[key] : undefined),
    record() {
      // The microphone would hear the button's own name.
      reader.stop();
      return startRecording();
    },
    keep(recording, replaced) {
      const key = `voice-${Date.now().toString(36)}`;
      const others = Object.entries(editor.document.voices).filter(([each]) => each !== replaced);
      editor.document.voices = { ...Object.fromEntries(others), [key]: recording };
      return key;
    },
    play(key) {
      const clip = clipIn(recordings(), key);
      reader.stop();
      loudspeaker.sample(clip && { clip, from: 0, speed: 1 });
    },
  };
}
