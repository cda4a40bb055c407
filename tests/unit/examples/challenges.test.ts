import { describe, expect, it } from 'vitest';
import { Editor } from '../../../src/editor/editor.ts';
import { CHALLENGES, challengesOffered } from '../../../src/examples/catalogue.ts';
import { storyOf } from '../../../src/examples/example.ts';
import { troublesIn } from '../../../src/scene/machines/troubles.ts';
import { paintTerrain } from '../../../src/scene/commands/landscape.ts';
import { addAction } from '../../../src/scene/commands/queue.ts';
import { addProp, removeThings, tieRope } from '../../../src/scene/commands/things.ts';
import { moveThings } from '../../../src/scene/commands/transform.ts';
import { WOBBLE_TICKS } from '../../../src/sim/hands/wobble.ts';
import { Simulation } from '../../../src/sim/simulation.ts';
import { howMany } from '../sim/support/scenes.ts';
import { builder, MACHINE_SOLUTIONS } from './machine-solutions.ts';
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
});

function expectWon(editor) {
  const watched = watch(editor.story, { until: (beat) => beat.includes('🏆') });
  expect(cheers(watched).slice(0, 2)).toEqual(['fanfare', expect.stringContaining('🏆')]);
}

it('every challenge has two solutions or more', () => {
  const ways = { ...SOLUTIONS, ...MACHINE_SOLUTIONS };
  expect(
    Object.keys(CHALLENGES).filter((name) => Object.keys(ways[name] ?? {}).length < 2),
  ).toEqual([]);
});

describe.each(Object.entries(SOLUTIONS))('the challenge %s', (name, ways) => {
  it.each(Object.keys(ways))(
    'is solved by %s',
    (way) => {
      const editor = new Editor(storyOf(CHALLENGES[name]));
      const { scene } = editor;
      const the = (word) =>
        [...scene.stickmen, ...scene.props].find(
          (thing) => word === ('name' in thing ? thing.name : thing.kind),
        ).id;
      for (const command of ways[way](the, scene)) editor.apply(command);
      expectWon(editor);
    },
    60_000,
  );
});

const ROUGH_TRIES = howMany(2, 40);

/** Always 20 px. Each try begins in another direction, and each slip is a golden angle on from the last. */
function slips(attempt) {
  let angle = (2 * Math.PI * attempt) / ROUGH_TRIES;
  return () => {
    angle += 2.4;
    return { x: Math.round(20 * Math.cos(angle)), y: Math.round(20 * Math.sin(angle)) };
  };
}

/** The thing that has to get somewhere, and a place where it would have arrived. */
const SHORT_CUTS = {
  door: ['Mei', 1560, 896],
  car: ['Car', 1660, 776],
  magnet: ['key', 1056, 600],
  lift: ['Otto', 1450, 448],
  catapult: ['present', 1250, 850],
  boat: ['treasure_chest', 1450, 640],
};

describe.each(Object.entries(MACHINE_SOLUTIONS))('the challenge %s', (name, ways) => {
  const opened = () => new Editor(storyOf(CHALLENGES[name]));

  it('has no joint that is marked', () => {
    expect([...troublesIn(opened().scene)]).toEqual([]);
  });

  it.each(Object.keys(ways))(
    'is solved by %s, with every touch 20 px off',
    (way) => {
      for (let attempt = 0; attempt < ROUGH_TRIES; attempt++) {
        const editor = opened();
        ways[way](builder(editor, slips(attempt)));
        expectWon(editor);
      }
    },
    60_000,
  );

  it.each([
    ['to the goal', SHORT_CUTS[name][2]],
    ['to the top of the screen above the goal', -200],
  ])(
    'is not won by dragging the thing %s',
    (_, y) => {
      const [editor, [word, x]] = [opened(), SHORT_CUTS[name]];
      const child = builder(editor);
      child.drag(word, x, y);
      expect(child.the(word).position.x).toBeCloseTo(x);
      expect(cheers(watch(editor.story))).toEqual([]);
    },
    60_000,
  );
});
