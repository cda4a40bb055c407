/** Small stories for the tests of sharing and of the show. */
import { readValue } from '../../src/scene/file/read-value.ts';
import { storyValue } from '../../src/scene/file/write.ts';
import { newScene } from '../../src/scene/new-scene.ts';

/** The figure that every new scene has. */
export const PIP = 2;

export const HOSTILE = `</script><img src=x onerror="document.title='hacked'"><!-- $& &amp; </title>`;

export const say = (text, duration = 1, more = {}) => ({ type: 'speak', text, duration, ...more });
export const wait = (duration) => ({ type: 'wait', duration });
export const goTo = (scene_key) => ({ type: 'go_to_scene', scene_key });
export const runTo = (x) => ({ type: 'move_to', style: 'run', target: { x, y: 896 } });

export const whenTapped = (source_id, { type, ...params }) => ({
  id: 100 + source_id,
  trigger: { type: 'tapped', source_id, params: {} },
  actions: [{ type, params, ...(type === 'go_to_scene' ? {} : { target_id: PIP }) }],
});

export function sceneWith(key, queue = [], more = {}) {
  const scene = newScene(key);
  return { ...scene, stickmen: [{ ...scene.stickmen[0], queue }], ...more };
}

/** The reader gives ids to whatever lacks one. */
export function storyOf(scenes, more = {}) {
  const read = readValue(storyValue({ name: 'Picnic', recordings: {}, scenes, ...more }));
  if (!read.ok) throw new Error(read.error.detail);
  return read.value.story;
}

/** Seeded bytes that do not compress. */
export function noise(length) {
  let state = 2463534242;
  return Uint8Array.from({ length }, () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 24;
  });
}

export function storyWithVoice(bytes) {
  const voice = {
    mime: 'audio/wav',
    data: Buffer.from(noise(bytes)).toString('base64'),
    seconds: 1,
  };
  return storyOf([sceneWith(1, [say('Hello', 1, { recording: 'voice' })])], {
    recordings: { voice },
  });
}
