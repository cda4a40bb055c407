import { describe, expect, it } from 'vitest';
import { PIP, PLAIN_LOOK } from '../../../src/scene/cast.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { storyValue, writeFigure, writeScene, writeStory } from '../../../src/scene/file/write.ts';
import { EMPTY_SCENE, newStory } from '../../../src/scene/new-scene.ts';
import { bytesOf, fullScene, HERE, nodesOf, readJson, RECORDINGS, sceneWith } from './support.ts';

const sceneOf = (value) => readJson(value).value.scene;
const reopened = (text) => readFile(bytesOf(text)).value;

describe('a scene', () => {
  it('keeps every field, action and trigger through a save', () => {
    const scene = fullScene();
    const saved = writeScene(scene, { ...RECORDINGS, unused: RECORDINGS.voice });
    expect(reopened(saved)).toEqual({ kind: 'scene', scene, recordings: RECORDINGS });
  });

  it.each(['1.0', '1.1', 1, 1.1])('needs nothing but the version %j', (version) => {
    expect(sceneOf({ version })).toEqual(EMPTY_SCENE);
  });

  it('keeps a newer minor version', () => {
    expect(sceneOf({ version: '1.12' }).version).toBe('1.12');
  });

  it('reads null like a missing field', () => {
    const figure = { id: 1, name: 'Bo', position: HERE };
    const nulls = { facing: null, queue: null, scale: null, look: null };
    expect(
      sceneOf({ version: '1.1', seed: null, props: null, stickmen: [{ ...figure, ...nulls }] }),
    ).toStrictEqual({ ...EMPTY_SCENE, stickmen: [{ ...figure, facing: 'right', queue: [] }] });
  });

  it('fills in a look, and times a speech by its length', () => {
    const queue = [{ type: 'speak', text: 'x'.repeat(24) }];
    const stickmen = [{ id: 1, position: HERE, look: { hat: 'crown' }, queue }];
    const [figure] = sceneOf({ version: '1.1', stickmen }).stickmen;
    expect(figure.look).toEqual({ ...PLAIN_LOOK, hat: 'crown' });
    expect(figure.queue[0].duration).toBe(3);
  });

  it.each([7, Number.MAX_SAFE_INTEGER])('gives actions free ids beside the id %d', (id) => {
    const queue = [{ type: 'recover' }, { id, type: 'recover' }, { type: 'recover' }];
    const scene = sceneOf({ version: '1.1', stickmen: [{ id: 1, position: HERE, queue }] });
    const ids = scene.stickmen[0].queue.map((action) => action.id);
    expect(ids[1]).toBe(id);
    expect(new Set([1, ...ids]).size).toBe(4);
    expect(reopened(writeScene(scene)).scene).toEqual(scene);
  });

  it('keeps unknown fields at every depth', () => {
    const scene = JSON.parse(JSON.stringify(fullScene()));
    for (const node of nodesOf(scene).filter((each) => !Array.isArray(each))) {
      Object.assign(node, { later: { a: [null, 1] }, constructor: 'kept', '…': 1, gone: null });
    }
    expect(JSON.parse(writeScene(sceneOf(scene)))).toEqual(scene);
  });

  it('lets no __proto__ key change what anything inherits', () => {
    const text = '{"version":"1.1","__proto__":{"name":"Evil"},"more":{"__proto__":{"x":1}}}';
    const { scene } = reopened(text);
    expect(Object.getPrototypeOf(scene)).toBe(Object.prototype);
    expect([scene.name, scene.more.x, {}.x]).toEqual(['', undefined, undefined]);
  });

  it('is written alike whatever the order of its keys', () => {
    const backwards = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const scene = sceneWith('props.0.later', { b: 1, a: 2 });
    expect(writeScene(reopened(JSON.stringify(scene, backwards)).scene)).toBe(writeScene(scene));
  });

  const text = writeScene(fullScene());
  const little = (each) => Buffer.from(each, 'utf16le');
  it.each([
    ['a byte-order mark', bytesOf(`\ufeff${text}`)],
    ['UTF-16', little(`\ufeff${text}`)],
    ['UTF-16 with no mark', little(text)],
    ['big-endian UTF-16', little(`\ufeff${text}`).swap16()],
    ['big-endian UTF-16 with no mark', little(text).swap16()],
    ['CR line ends', bytesOf(text.replaceAll('\n', '\r'))],
    ['padding', bytesOf(`\n\n${text}\0\0`)],
  ])('reads the same with %s', (_, bytes) => {
    expect(readFile(bytes).value.scene).toEqual(fullScene());
  });
});

describe('stories and figures', () => {
  it('come back whole, unknown fields and all', () => {
    const scenes = [fullScene(), { ...fullScene(), key: 2 }];
    const story = { name: 'Two', scenes, recordings: RECORDINGS, later: 1 };
    expect(reopened(writeStory(story))).toEqual({ kind: 'story', story });
    const member = { ...PIP, later: 1 };
    expect(reopened(writeFigure(member))).toEqual({ kind: 'figure', member });
  });

  it('gives scenes the keys that they lack, and refuses one used twice', () => {
    const storyOf = (...keys) =>
      readValue(
        storyValue({ ...newStory(), scenes: keys.map((key) => ({ ...EMPTY_SCENE, key })) }),
      );
    expect(storyOf(undefined, 1).value.story.scenes.map(({ key }) => key)).toEqual([2, 1]);
    expect(storyOf(4, 4).error.detail).toMatch(/^scenes\[1].key: the key 4 /);
    expect(storyOf().error.detail).toMatch(/^scenes: expected at least one scene/);
  });

  it('names the scene that an error is in', () => {
    const scenes = [EMPTY_SCENE, sceneWith('props.0.id', -1)];
    const { error } = readValue(storyValue({ ...newStory(), scenes }));
    expect(error.detail).toMatch(/^scenes\[1].props\[0].id: /);
  });

  it('makes a story of a lone scene', () => {
    const story = asStory(readJson({ version: 1, name: 'Hi', recordings: RECORDINGS }).value);
    const scenes = [{ ...EMPTY_SCENE, name: 'Hi', key: 1 }];
    expect(story).toEqual({ name: 'Hi', scenes, recordings: RECORDINGS });
  });
});
