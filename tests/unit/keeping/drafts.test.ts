import { expect, test } from 'vitest';
import { keepDrafts } from '../../../src/app/keeping/drafts.ts';
import { recordingOf } from '../../../src/audio/recording/clips.ts';
import { Editor } from '../../../src/editor/editor.ts';
import { addAction, removeActions } from '../../../src/scene/commands/queue.ts';
import { newStory } from '../../../src/scene/new-scene.ts';
import { Library } from '../../../src/storage/library.ts';
import { simulator } from '../../support/local.ts';
import { hum } from '../../support/moments.ts';
import { PIP } from '../../support/test-editor.ts';
import { onBlankTablet } from '../storage/shelf-rig.ts';

onBlankTablet();

test('an unfinished card keeps its voice after the card that it came from is removed', async () => {
  const { attachments } = new Library();
  async function open(story) {
    const editor = new Editor(story, simulator);
    await keepDrafts(editor, { attachments, storyId: 'story', ensureStored() {} })();
    editor.setMode('direct');
    return editor;
  }
  const first = await open({ ...newStory(), recordings: { mine: recordingOf(hum([0.05, 0.3])) } });
  first.apply(addAction(PIP, { id: 0, type: 'speak', text: 'Hi', duration: 1, recording: 'mine' }));
  const [card] = first.direct.figure.queue;
  first.direct.editCard(card);
  first.direct.actionDraft.fields.set('text', '');
  first.apply(removeActions(PIP, [card.id]));

  // A stored story has only the voices that its cards use.
  const { direct, document } = await open({ ...first.story, recordings: {} });
  direct.carryOn(direct.unfinishedCards[0]);
  direct.actionDraft.fields.set('text', 'Hi there');
  direct.actionDraft.done();
  expect(Object.keys(document.story.recordings)).toEqual(['mine']);
});

test('a line keeps its voice when the page closes between storing a longer voice and its draft', async () => {
  const disk = new Map();
  let isClosing = false;
  const attachments = {
    of: async () => disk,
    put: async (_, name, value) => !(isClosing && name === 'drafts') && !!disk.set(name, value),
  };
  const { document, drafts, scene } = new Editor(newStory());
  await keepDrafts({ document, drafts }, { attachments, storyId: 'story', ensureStored() {} })();
  const saying = (recording) => {
    document.voices = { [recording]: recordingOf(hum([0.05, 0.3])) };
    const lines = [{ id: PIP, tick: 0, seconds: 1, recording }];
    return {
      kind: 'performance',
      sceneKey: scene.key,
      performance: { inputs: [], lines, ticks: 60 },
    };
  };
  const draft = drafts.begin(saying('short'));
  isClosing = true;
  draft.change(saying('longer'));
  expect(disk.get('drafts').open.performance.lines[0].recording).toBe('short');
  expect(Object.keys(disk.get('draft voices'))).toEqual(['short', 'longer']);
  drafts.discard();
  expect(disk.get('draft voices')).toBeUndefined();
});
