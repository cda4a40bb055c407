/** A scene of all that is drawn in another way than a plain figure: a child's drawings, animals, a machine and water. */
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import { byKey, pictureKey } from '../../src/scene/pictures.ts';
import type { Scene } from '../../src/scene/types.ts';
import { DRAWINGS, pixelsFor } from '../support/inked.ts';
import { png } from '../support/pictures.ts';
import { at, car } from '../unit/physics/support/machines.ts';
import { BUSY, GROUND_LEVEL } from './scenes.ts';

function drawn(drawing, colour, species?) {
  const { width, height, data } = pixelsFor(drawing, colour);
  let next = 0;
  const picture = png(width, height, () => [...data.subarray(next, (next += 4))], true);
  const look = { ...PLAIN_LOOK, drawing: { picture: pictureKey(picture), joints: drawing.joints } };
  return { picture, likeness: { look, species } };
}

const DRAWN = [
  drawn(DRAWINGS.stick, [40, 40, 80]),
  drawn(DRAWINGS.stout, [220, 60, 60]),
  drawn(DRAWINGS.animal, [150, 90, 30], 'drawn_animal'),
  drawn(DRAWINGS.stout, [120, 60, 200]),
];

let lastId = 10_000;

/** It talks, walks, jumps and runs back, each figure starting at another of these, and then flops. */
function figureOf(likeness, index) {
  const home = at(300 + 330 * index, GROUND_LEVEL);
  const cards = [
    { type: 'speak', text: `Look at me, number ${index + 1}!`, duration: 1.5 },
    { type: 'move_to', style: 'walk', target: at(home.x + 220, home.y) },
    { type: 'jump' },
    { type: 'move_to', style: 'run', target: home },
  ];
  const turned = [...cards.slice(index % 4), ...cards.slice(0, index % 4)];
  const round = [...turned, { type: 'ragdoll' }, { type: 'recover' }];
  const queue = [...round, ...round].map((card) => ({ ...card, id: ++lastId }));
  return {
    id: 10 + index,
    name: `Actor ${index}`,
    position: home,
    facing: 'right',
    queue,
    ...likeness,
  };
}

const block = (id, left, right, top, material?) => ({
  id,
  shape: 'ground',
  position: at(left, top),
  size: at(right - left, GROUND_LEVEL + 320 - top),
  material,
});

const { props, joints } = car({ motor: 2, on: at(3400, GROUND_LEVEL) });

/** Four drawn figures, a dog and a horse, of whom the last wades into a pond, and a car that drives into it. */
export const VARIED: Scene = {
  ...BUSY,
  name: 'Varied',
  terrain: [
    block(1, -640, 2112, GROUND_LEVEL),
    block(2, 2112, 2624, GROUND_LEVEL + 128),
    { ...block(3, 2112, 2624, GROUND_LEVEL, 'water'), size: at(512, 128) },
    block(4, 2624, 4480, GROUND_LEVEL),
  ],
  stickmen: [
    ...DRAWN.map(({ likeness }) => likeness),
    { species: 'dog' },
    { species: 'horse' },
  ].map(figureOf),
  props: props.map((prop, index) => ({ ...prop, id: 100 + index })),
  joints: joints.map((joint, index) => ({ ...joint, id: 200 + index, motor: -joint.motor })),
};

export const picturesFor = (scene: Scene) =>
  byKey(scene === VARIED ? DRAWN.map(({ picture }) => picture) : []);
