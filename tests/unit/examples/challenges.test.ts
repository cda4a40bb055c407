import { describe, expect, it } from 'vitest';
import { Editor } from '../../../src/editor/editor.ts';
import { CHALLENGES, challengesOffered } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { paintTerrain } from '../../../src/scene/commands/landscape.ts';
import { addAction } from '../../../src/scene/commands/queue.ts';
import { addProp, removeThings, tieRope } from '../../../src/scene/commands/things.ts';
import { moveThings } from '../../../src/scene/commands/transform.ts';
import { WOBBLE_TICKS } from '../../../src/sim/hands/wobble.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { watch } from './watch.ts';

const place = (kind, x, y) => addProp({ kind, position: { x, y } });
const block = (x, y) => ({ shape: 'ground', position: { x, y }, size: { x: 128, y: 128 } });

/** Two ways that a child might find for each. `the` gives the id of a figure's name or a prop's kind. */
const SOLUTIONS = {
  basket: {
    'dragging the ball onto the slope': (the) => [moveThings([the('ball')], { x: 200, y: -32 })],
    'throwing it': (the) => [
      addAction(the('Pip'), { type: 'pick_up', prop_id: the('ball') }),
      addAction(the('Pip'), { type: 'throw', target: { x: 1360, y: 800 } }),
    ],
  },
  bridge: {
    'painting ground': () => [paintTerrain([block(832, 768), block(960, 768)])],
    'laying a plank': () => [place('plank', 960, 736)],
  },
  wakeUp: {
    'dropping a ball': () => [place('ball', 1216, 384)],
    'kicking the beach ball': (the) => [
      addAction(the('Mei'), {
        type: 'kick',
        prop_id: the('beach_ball'),
        target: { x: 1230, y: 790 },
      }),
    ],
  },
  missingDominoes: {
    'adding three': () => [736, 832, 928].map((x) => place('domino', x, 824)),
    'adding four, roughly': () => [704, 800, 864, 960].map((x) => place('domino', x, 816)),
  },
  noSlipping: {
    'rubbing out the skins': (_, { props }) => [
      removeThings(props.filter(({ kind }) => kind === 'banana').map(({ id }) => id)),
    ],
    'jumping over them': (the, { stickmen }) => [
      addAction(
        the('Kofi'),
        { type: 'jump', target: { x: 1216, y: 896 } },
        stickmen[0].queue.at(-1).id,
      ),
    ],
  },
  cakeUp: {
    'tying on the balloon': (the) => [tieRope(the('balloon'), the('cake'))],
    'throwing it, with the balloon out of the way': (the) => [
      removeThings([the('balloon')]),
      addAction(the('Kofi'), { type: 'pick_up', prop_id: the('cake') }),
      addAction(the('Kofi'), { type: 'throw', target: { x: 1216, y: 288 } }),
    ],
  },
};

it('Just the basics offers those that are solved by dragging, land, a ball or Erase', () => {
  const { basket, bridge, wakeUp, noSlipping } = CHALLENGES;
  expect(challengesOffered(true)).toEqual([basket, bridge, wakeUp, noSlipping]);
  expect(challengesOffered(false)).toEqual(Object.values(CHALLENGES));
});

const cheers = ({ beats }) =>
  beats.filter((beat) => beat === 'fanfare' || beat.endsWith('You did it! 🏆'));

describe.each(Object.entries(CHALLENGES))('the challenge %s', (name, challenge) => {
  it('does not solve itself', () => {
    const watched = watch(storyOf(challenge));
    expect(watched.show.isOver).toBe(true);
    expect(cheers(watched)).toEqual([]);
  }, 60_000);

  it('is not moved by fingers', () => {
    const [scene] = challenge.scenes();
    const [touched, calm] = [new Simulation(scene), new Simulation(scene)];
    touched.step([
      ...scene.props.map(({ id }) => ({ type: 'tap', id })),
      ...[...scene.stickmen, ...scene.props].flatMap(({ id, position }, finger) => [
        { type: 'grab', id, finger, at: position },
        { type: 'drag', finger, at: { x: 1360, y: 300 } },
      ]),
    ]);
    while (touched.tick < WOBBLE_TICKS) touched.step();
    while (calm.tick < WOBBLE_TICKS) calm.step();
    expect(touched.hash()).toBe(calm.hash());
  });

  it.each(Object.keys(SOLUTIONS[name]))(
    'is solved by %s',
    (way) => {
      const editor = new Editor(storyOf(challenge));
      const { scene } = editor;
      const the = (word) =>
        [...scene.stickmen, ...scene.props].find(
          (thing) => word === ('name' in thing ? thing.name : thing.kind),
        ).id;
      for (const command of SOLUTIONS[name][way](the, scene)) editor.apply(command);
      expect(
        cheers(watch(editor.story, { until: (beat) => beat.includes('🏆') })).slice(0, 2),
      ).toEqual(['fanfare', expect.stringContaining('🏆')]);
    },
    60_000,
  );
});
