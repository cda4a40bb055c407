import { describe, expect, test, vi } from 'vitest';
import { Autosave } from '../../../src/app/keeping/autosave.ts';
import { keepTakes } from '../../../src/app/keeping/takes.ts';
import { tellOfOlderEngine } from '../../../src/app/stage/older-engine.ts';
import { CHALLENGES, STORIES } from '../../../src/examples/catalogue.ts';
import { GAMES } from '../../../src/examples/games.ts';
import { removeThings } from '../../../src/scene/commands/things.ts';
import { ENGINE, mayTumbleOtherwise } from '../../../src/scene/engine.ts';
import { Library } from '../../../src/storage/library.ts';
import { PIP, say, sceneWith, storyOf, whenTapped } from '../../support/stories.ts';
import { TestEditor } from '../../support/test-editor.ts';
import { onBlankTablet } from '../storage/shelf-rig.ts';

onBlankTablet();

async function startApp() {
  const [library, editor, told] = [new Library(), new TestEditor(), vi.fn()];
  const autosave = new Autosave(library, editor, vi.fn(), () => Promise.resolve());
  const keeping = {
    attachments: library.attachments,
    get storyId() {
      return autosave.onStage.id;
    },
  };
  keepTakes(editor, keeping);
  tellOfOlderEngine(editor, keeping, told);
  const settled = async () => {
    await library.attachments.of(keeping.storyId);
    await library.saver.flush();
  };
  await autosave.useShelf('a', (await library.catalogue()).stories);
  await settled();
  const add = (story) => (autosave.add(story, { open: true }), settled());
  const play = (index = 0) => (editor.showScene(index), editor.setMode('play'), settled());
  return { library, editor, autosave, told, settled, add, play };
}

const TAP = { tick: 31, type: 'tap', id: PIP };
const tappable = (more = {}) =>
  storyOf([sceneWith(1, [], { rules: [whenTapped(PIP, say('Hi'))], ...more })]);

test('a take is there after a reload in the middle of Play', async () => {
  const { editor, add, play, settled } = await startApp();
  await add(tappable());
  await play();
  editor.playback.advance(0.5);
  editor.playback.input({ type: 'tap', id: PIP });
  await settled();
  expect([...(await startApp()).editor.takes.all]).toEqual([[1, [[TAP]]]]);
});

test("a file's take lies beside the story, and the story itself is as if never played", async () => {
  const { editor, add } = await startApp();
  await add(tappable({ take: [TAP] }));
  for (const { story, takes } of [editor, (await startApp()).editor])
    expect([story, [...takes.all]]).toEqual([tappable(), [[1, [[TAP]]]]]);
});

test('a damaged take is left out, and the story opens', async () => {
  const { library, autosave, add } = await startApp();
  await add(storyOf([sceneWith(1), sceneWith(2)]));
  await library.attachments.put(autosave.onStage.id, 'takes', [
    [1, [[{ type: 'tap' }]]],
    [2, [[TAP]]],
  ]);
  expect([...(await startApp()).editor.takes.all]).toEqual([[2, [[TAP]]]]);
});

describe('a scene from an older engine', () => {
  const withProps = (key, engine, ...kinds) =>
    sceneWith(key, [], {
      engine,
      props: kinds.map((kind, at) => ({
        id: 10 + at,
        kind,
        position: { x: 900 + 300 * at, y: 500 },
      })),
    });

  test('is told of on its first Play only, if it has loose props', async () => {
    const { add, play, told } = await startApp();
    await add(
      storyOf([
        withProps(1, ENGINE, 'ball'),
        withProps(2, undefined, 'tree'),
        withProps(3, undefined, 'ball'),
      ]),
    );
    const counts = [];
    for (const index of [0, 1, 2, 2])
      counts.push(await play(index).then(() => told.mock.calls.length));
    expect(counts).toEqual([0, 0, 1, 1]);
    const next = await startApp();
    await next.play(2);
    expect([next.told.mock.calls.length, next.editor.scene.engine]).toEqual([0, undefined]);
  });

  test('gets this number from an edit, and is still told of when it is first played, even another day', async () => {
    const { editor, add, settled } = await startApp();
    await add(storyOf([withProps(1, 1, 'ball', 'crate'), withProps(2, 1, 'ball')]));
    editor.apply(removeThings([11]));
    expect(editor.story.scenes.map(({ engine }) => engine)).toEqual([ENGINE, 1]);
    await settled();
    const { play, told } = await startApp();
    await play();
    expect(told).toHaveBeenCalledOnce();
  });

  test('is never an example', () => {
    const scenes = Object.values({ ...STORIES, ...CHALLENGES, ...GAMES }).flatMap((each) =>
      each.scenes(),
    );
    expect(scenes.filter(mayTumbleOtherwise)).toEqual([]);
  });
});
