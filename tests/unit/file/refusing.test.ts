import { describe, expect, it } from 'vitest';
import { readFile } from '../../../src/scene/file/read.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { asStory } from '../../../src/scene/file/story.ts';
import { writeScene, writeStory } from '../../../src/scene/file/write.ts';
import { bytesOf, fullScene, HERE, readJson, sceneWith } from './support.ts';

const placeOf = (path) => path.replace(/\.(\d+)/g, '[$1]');
const bowTie = [
  [0, 0],
  [90, 50],
  [90, 0],
  [0, 90],
].map(([x, y]) => ({ x, y }));

const cardOf = (wanted) =>
  `stickmen.0.queue.${fullScene().stickmen[0].queue.findIndex(({ type }) => type === wanted)}`;

describe('a wrong value is refused by its place', () => {
  it.each([
    ['seed', 1.5, 'invalid', 'whole number'],
    ['version', 'one', 'invalid', '"one"'],
    ['props', {}, 'invalid', 'a list'],
    ['props.0', [], 'invalid', 'an object'],
    ['props.0.id', '2', 'invalid', 'whole number'],
    ['props.0.id', 1, 'invalid', 'terrain[0]'],
    ['props.0.kind', 'dragon', 'too_new', 'update the app'],
    ['props.0.kind', 'toString', 'too_new', 'toString'],
    ['props.0.position.x', 1_000_001, 'invalid', '1,000,000'],
    ['props.0.colour', 'url(x)', 'invalid', 'colour'],
    ['props.2.outline', bowTie, 'invalid', 'cross itself'],
    ['props.2.outline', [HERE, HERE], 'invalid', 'three or more'],
    ['terrain.0.size.y', 0, 'invalid', 'above 0'],
    ['stickmen.0.scale', 1.6, 'invalid', '0.75 to 1.5'],
    ['stickmen.0.queue.0.style', 'Run', 'invalid', '"walk" or "run"'],
    ['stickmen.0.queue.0.style', '', 'invalid', '"walk" or "run"'],
    ['stickmen.0.queue.0.type', 'fly_to', 'too_new', 'fly_to'],
    ['stickmen.0.queue.0.type', 'hide', 'invalid', 'a stickman can do'],
    ['stickmen.0.queue.1.duration', 3601, 'invalid', '3,600'],
    ['stickmen.0.queue.1.text', 'x'.repeat(501), 'too_large', '500 characters'],
    [`${cardOf('pick_up')}.prop_id`, 3, 'invalid', 'a prop that can be moved'],
    [`${cardOf('hug')}.other_id`, 2, 'invalid', 'a stickman, found 2'],
    [`${cardOf('hug')}.other_id`, 5, 'invalid', 'another stickman'],
    ['rules.0.trigger.type', 'sneezed', 'too_new', 'sneezed'],
    ['rules.0.trigger.source_id', null, 'invalid', 'found nothing'],
    ['rules.0.trigger.params.other_id', 1, 'invalid', 'a stickman or a prop'],
    ['rules.2.trigger.source_id', 2, 'invalid', 'a stickman, found 2'],
    ['rules.3.trigger.params.area_id', 2, 'invalid', 'an area'],
    ['rules.0.actions.0.target_id', 2, 'invalid', 'a stickman, found 2'],
    ['rules.0.actions.0.type', 'repeat', 'invalid', 'a rule can use'],
    ['ropes.0.to_id', 5, 'invalid', 'a prop, found 5'],
    ['ropes.0.to_id', 2, 'invalid', 'two different props'],
    ['joints.0.a_id', 777, 'invalid', 'found 777, which names none in this scene'],
    ['joints.0.a_id', null, 'invalid', 'found nothing'],
    ['joints.0.b_id', 5, 'invalid', 'a prop, found 5, which names the stickman'],
    ['joints.0.b_id', 1, 'invalid', 'a prop, found 1'],
    ['joints.0.b_id', 2, 'invalid', 'a thing to itself'],
    ['joints.0.id', 2, 'invalid', 'already used by props[0]'],
    ['joints.0.kind', 'piston', 'too_new', 'update the app'],
    ['joints.0.motor', 61, 'invalid', '-60 to 60'],
    ['joints.1.b_position', 3, 'invalid', 'a place with x and y'],
    ['joints', Array(2001).fill(null), 'too_large', 'limit of 2,000 joints'],
  ])('%s (%#)', (path, value, cause, words) => {
    const { error } = readJson(sceneWith(path, value));
    expect(error.cause).toBe(cause);
    expect(error.detail.split(': ')[0]).toBe(placeOf(path));
    expect(error.detail).toContain(words);
  });

  it('takes a recording only as base64 sound, never as an address', () => {
    const read = (voice) => readJson({ version: 1, recordings: { voice } }).error.detail;
    expect(read({ mime: 'audio/mp4', data: 'https://example.com/', seconds: 1 })).toMatch(/base64/);
    expect(read({ mime: 'text/html', data: '', seconds: 1 })).toMatch(/^recordings.voice.mime/);
  });

  it('blames the version when a newer minor one holds what is not understood', () => {
    const scene = { ...sceneWith('stickmen.0.queue.0.style', 'skip'), version: '1.2' };
    expect(readJson(scene).error).toMatchObject({ cause: 'too_new' });
  });
});

describe('limits', () => {
  const many = (count, item) =>
    Array.from({ length: count }, (_, at) => ({ ...item, id: 100 + at }));
  const figure = { position: HERE };
  const rule = { trigger: { type: 'scene_started' } };
  const block = { shape: 'ground', position: HERE, size: HERE };
  it.each([
    ['stickmen', 200, (n) => ({ stickmen: many(n, figure) })],
    ['props', 2000, (n) => ({ props: many(n, { ...figure, kind: 'ball' }) })],
    ['terrain pieces', 10_000, (n) => ({ terrain: many(n, block) })],
    ['rules', 500, (n) => ({ rules: many(n, rule) })],
    [
      'actions',
      500,
      (n) => ({ stickmen: [{ ...figure, id: 1, queue: many(n, { type: 'drop' }) }] }),
    ],
    ['characters', 500, (n) => ({ name: '🎉'.repeat(n) })],
    ['levels', 32, (n) => ({ more: JSON.parse('['.repeat(n - 1) + ']'.repeat(n - 1)) })],
  ])('%s: %d open, also within a story, and one more does not', (what, most, make) => {
    const opened = readJson({ version: '1.1', ...make(most) });
    expect(readFile(bytesOf(writeStory(asStory(opened.value)))).ok).toBe(true);
    const { error } = readJson({ version: '1.1', ...make(most + 1) });
    expect(error.cause).toBe('too_large');
    expect(error.detail).toContain(`limit of ${most.toLocaleString('en')} ${what}`);
  });

  it('refuses a huge file, endless brackets and a value that holds itself', () => {
    expect(readFile(new Uint8Array(100_000_001)).error.detail).toContain('100 MB');
    expect(readFile(bytesOf(`{"a":${'['.repeat(1e6)}`)).error.cause).toBe('too_large');
    const loop = { version: '1.1' };
    expect(readValue(Object.assign(loop, { loop })).error.cause).toBe('too_large');
  });

  it('opens a recording of many megabytes', () => {
    const voice = { mime: 'audio/mp4', data: 'QUJD'.repeat(5e6), seconds: 600 };
    expect(readJson({ version: 1, recordings: { voice } }).ok).toBe(true);
  });
});

describe('a file that is not whole, or not ours', () => {
  it('is called cut off wherever it stops', () => {
    const scene = {
      ...sceneWith('stickmen', []),
      rules: [],
      more: [null, -1.5e-7, '\u0001"é🎉', false],
    };
    const bytes = bytesOf(writeScene(scene).trimEnd());
    const causes = Array.from(bytes.keys(), (end) => readFile(bytes.subarray(0, end)).error.cause);
    expect(causes).toEqual(['empty', ...Array(bytes.length - 1).fill('cut_off')]);
  });

  it('has a slip in its JSON pointed out by line and column', () => {
    const { error } = readFile(bytesOf('{\r\n  "version": "1.1",\r\n  "seed": 1 2\r\n}'));
    expect(error).toMatchObject({
      cause: 'invalid',
      detail: expect.stringMatching(/^line 3, column 13/),
    });
  });

  it('is not guessed at when its text is in some other encoding', () => {
    const { error } = readFile(
      Buffer.from(JSON.stringify(fullScene()).replace(/[^\0-ÿ]/g, ''), 'latin1'),
    );
    expect(error.detail).toContain('save the file as UTF-8');
  });

  it.each([
    ['binary', Uint8Array.of(0x79, 0x78, 0x9c, 0xff, 0xfe, 0, 3)],
    ['binary that begins like UTF-16', Uint8Array.of(1, 0, 0, 0, 9, 0xd8, 0)],
    ['text', bytesOf('stick 3\nline 0 0 10 10')],
    ['JSON', bytesOf('{"version":"1.4","figure_name":"Al","body_parts":{}}')],
  ])('says that another program made a .stk of %s', (_, bytes) => {
    const { error } = readFile(bytes);
    expect(error).toEqual({
      cause: 'not_ours',
      detail: expect.stringContaining('another program'),
    });
  });

  it.each([[[]], [null], [{ name: 'tool', version: '2.1.0' }]])('%j is not a scene', (value) => {
    expect(readJson(value).error.cause).toBe('not_ours');
  });
});

it('refuses a rule in which a figure is its own partner', () => {
  const actions = [{ type: 'push', target_id: 1, params: { other_id: 1 } }];
  const rules = [{ id: 2, trigger: { type: 'scene_started' }, actions }];
  const { error } = readJson({ version: '1.1', stickmen: [{ id: 1, position: HERE }], rules });
  expect(error.detail).toMatch(
    /^rules\[0\].actions\[0\].params.other_id: expected the id of another/,
  );
});

it('reads a chase with no style as a walk, like a move', () => {
  const queue = [{ type: 'chase', other_id: 2 }];
  const stickmen = [
    { id: 1, position: HERE, queue },
    { id: 2, position: HERE },
  ];
  const { scene } = readJson({ version: '1.1', stickmen }).value;
  expect(scene.stickmen[0].queue[0].style).toBe('walk');
});
