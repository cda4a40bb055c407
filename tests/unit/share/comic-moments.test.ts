import { describe, expect, it } from 'vitest';
import { STORIES } from '../../../src/examples/catalogue.ts';
import { storyOf as exampleStory } from '../../../src/examples/example.ts';
import { WORDLESS_LINE } from '../../../src/scene/fields.ts';
import { shortened } from '../../../src/share/comic/choosing.ts';
import { panelsOf } from '../../../src/share/comic/telling.ts';
import { goTo, PIP, runTo, say, sceneWith, storyOf, whenTapped } from '../../support/stories.ts';

const tell = (story, takes?) => panelsOf({ story, takes }, async () => {});
const saidIn = (panels) => panels.flatMap(({ lines }) => lines.map(({ text }) => text));
const oneScene = (...cards) => storyOf([sceneWith(1, cards)]);

describe('the moments of a comic', () => {
  it('gives each line a panel, in order, even the same words twice', async () => {
    const panels = await tell(oneScene(say('Ho'), say('Ho'), say(WORDLESS_LINE), say('a\n\nb')));
    expect(panels.map((panel) => saidIn([panel]))).toEqual([
      ['Ho'],
      ['Ho'],
      [WORDLESS_LINE],
      ['a b'],
    ]);
    expect(panels.map(({ closes }) => closes)).toEqual([undefined, undefined, undefined, 'end']);
    for (const { frame } of panels) expect(frame.figures[0].speech).toBeDefined();
  });

  it.each([
    [300, [['Hi', 'Hi']]],
    [1500, [['Hi'], ['Hi']]],
  ])('tells two who speak at once, %i px apart, as %j', async (gap, told) => {
    const scene = sceneWith(1, [say('Hi')]);
    const [pip] = scene.stickmen;
    const stickmen = [0, 1].map((at) => ({
      ...pip,
      id: 50 + at,
      position: { ...pip.position, x: 200 + at * gap },
      queue: [{ ...pip.queue[0], id: 60 + at }],
    }));
    const panels = await tell(storyOf([{ ...scene, stickmen }]));
    expect(panels.map((panel) => saidIn([panel])).filter(({ length }) => length > 0)).toEqual(told);
  });

  it('keeps lines that are over in a blink', async () => {
    const panels = await tell(oneScene(say('a', 0.1), say('b', 0.1), say('c', 0.1)));
    expect(saidIn(panels)).toEqual(['a', 'b', 'c']);
  });

  it('pictures both falls on the banana skins, while the figure is off its feet', async () => {
    const panels = await tell(exampleStory(STORIES.bananaSkin));
    const fallers = panels
      .filter(({ noise }) => noise?.name === 'crash')
      .map(({ frame, scene, ids: [id] }) => [
        scene.stickmen.find((figure) => figure.id === id).name,
        frame.figures.find((figure) => figure.id === id).state,
      ]);
    expect(fallers).toEqual([
      ['Kofi', 'ragdoll'],
      ['Amira', 'ragdoll'],
    ]);
  });

  it('tells a story with no words from its start to where it ends', async () => {
    const panels = await tell(oneScene(runTo(1600)));
    const places = panels.map(({ frame }) => frame.figures[0].position.x);
    expect(places.length).toBeGreaterThanOrEqual(3);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(Math.abs(places.at(-1) - 1600)).toBeLessThan(10);
  });

  it('makes one picture of a scene in which nothing happens', async () => {
    expect(await tell(oneScene())).toMatchObject([{ opens: 'scene', closes: 'end' }]);
  });

  it('tells an endless story once', async () => {
    expect(saidIn(await tell(oneScene(say('Again'), { type: 'repeat' })))).toEqual(['Again']);
    const round = storyOf([
      sceneWith(1, [say('There'), goTo(2)]),
      sceneWith(2, [say('Back'), goTo(1)]),
    ]);
    expect(saidIn(await tell(round))).toEqual(['There', 'Back']);
  });

  describe('with a choice of endings', () => {
    const ball = { id: 9, kind: 'ball', position: { x: 1200, y: 860 } };
    const rules = [whenTapped(PIP, goTo(2)), whenTapped(ball.id, goTo(3))];
    const story = storyOf([
      sceneWith(1, [say('Choose')], { props: [ball], rules }),
      sceneWith(2, [say('Cake')]),
      sceneWith(3, [say('Frog')]),
    ]);
    const outline = (panels) =>
      panels
        .filter(({ lines }) => lines.length > 0)
        .map(({ lines, opens }) => [lines[0].text, opens]);

    it('follows the taps that were made, and then shows the other way', async () => {
      const takes = new Map([[1, [[{ tick: 90, type: 'tap', id: ball.id }]]]]);
      expect(outline(await tell(story, takes))).toEqual([
        ['Choose', 'scene'],
        ['Frog', 'scene'],
        ['Cake', 'other way'],
      ]);
    });

    it('goes on to the first ending when nobody has chosen, as a video does, and then shows the other', async () => {
      const panels = await tell(story);
      expect(outline(panels)).toEqual([
        ['Choose', 'scene'],
        ['Cake', 'scene'],
        ['Frog', 'other way'],
      ]);
      expect(panels.filter(({ closes }) => closes).map(({ scene }) => scene.key)).toEqual([2, 3]);
    });
  });
});

describe('a long comic', () => {
  const texts = (count) => Array.from({ length: count }, (_, at) => `Line ${at}`);
  const talk = (count) =>
    texts(count).map((text, at) => ({
      kind: 'line',
      visit: 0,
      tick: at * 120,
      ids: [at % 2],
      lines: [{ id: at % 2, kind: 'speak', text }],
    }));

  it.each([
    [60, 60, 60],
    [100, 50, 100],
    [200, 60, 120],
  ])('of %i lines has %i panels, which hold the first %i', (lines, count, held) => {
    const panels = shortened(talk(lines), true);
    expect(panels).toHaveLength(count);
    expect(saidIn(panels)).toEqual(texts(held));
    expect(panels.at(-1).closes === 'cut short').toBe(held < lines);
  });
});
