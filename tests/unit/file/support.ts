import { readFileSync } from 'node:fs';
import {
  ACTION_TYPES,
  ACTIONS,
  fitsQueue,
  toRuleForm,
} from '../../../src/scene/actions/registry.ts';
import { STANDING_POSE } from '../../../src/scene/body.ts';
import { PLAIN_LOOK } from '../../../src/scene/cast.ts';
import { readFile } from '../../../src/scene/file/read.ts';
import { fitsRow } from '../../../src/scene/script/fit.ts';
import { TRIGGER_TYPES, TRIGGERS } from '../../../src/scene/triggers.ts';

export const bytesOf = (text) => new TextEncoder().encode(text);
export const readJson = (value) => readFile(bytesOf(JSON.stringify(value)));
export const sample = (name) => readFileSync(`tests/fixtures/scenes/${name}`);

export const HERE = { x: 600, y: 896 };
const [CRATE, AREA, DRAWN, PIP, PARTNER, BED] = [2, 3, 4, 5, 7, 9];

const [ROPE, CANNON, BUTTON] = [6, 9001, 9002];

const FIELD_EXAMPLES = {
  choice: ({ choices }) => Object.keys(choices).at(-1),
  place: () => HERE,
  waypoint: () => HERE,
  thing: ({ filter }) =>
    ({ area: AREA, partner: PARTNER, seat: BED, bed: BED, link: ROPE, cannon: CANNON })[filter] ??
    CRATE,
  text: () => 'Zoë says مرحبا 🎉 </script>',
  seconds: () => 0.5,
  toggle: () => true,
  pose: () => ({ ...STANDING_POSE, bends: { left_knee: true } }),
  recording: () => 'voice',
  scene: () => 2,
  count: () => 3,
  action_type: () => 'jump',
};

const examples = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, FIELD_EXAMPLES[field.kind](field)]),
  );

export const RECORDINGS = { voice: { mime: 'audio/webm;codecs=opus', data: 'AAEC', seconds: 1 } };

/** Uses every field, action and trigger that there is. */
export function fullScene() {
  let lastId = 10;
  const action = (type) => ({ id: ++lastId, type, ...examples(ACTIONS[type].fields) });
  const performers = { figure: PIP, prop: CRATE, thing: CRATE };
  const inRules = ACTION_TYPES.filter((type) => !ACTIONS[type].queueOnly);
  const stroke = { colour: '#112233', width: 4, points: [HERE] };
  const corners = [
    [-60, -60],
    [0, 0],
    [60, -60],
    [60, 60],
    [-60, 60],
  ];
  return structuredClone({
    version: '1.1',
    name: 'Everything',
    title: 'Act one',
    key: 1,
    seed: -7,
    backdrop: 'moon',
    tune: 'chase',
    terrain: [
      {
        id: 1,
        shape: 'ground',
        position: { x: 0, y: 896 },
        size: { x: 1920, y: 192 },
        flip: true,
        rotation: 0,
        material: 'ice',
      },
    ],
    props: [
      {
        id: CRATE,
        kind: 'crate',
        position: { x: 900, y: 848 },
        rotation: 0.1,
        scale: 2,
        flip: true,
      },
      { id: AREA, kind: 'area', position: HERE, size: { x: 10, y: 10 }, hidden: true, text: 'Hi' },
      {
        id: DRAWN,
        kind: 'drawn',
        position: { x: 900, y: 100 },
        pinned: true,
        colour: '#ABCDEF',
        outline: corners.map(([x, y]) => ({ x, y })),
      },
      { id: BED, kind: 'bed', position: HERE, name: 'Mine', scenery: true, layer: 'front' },
      { id: CANNON, kind: 'cannon', position: HERE, stopped: true },
      { id: BUTTON, kind: 'button', position: HERE },
    ],
    ropes: [{ id: ROPE, from_id: CRATE, to_id: DRAWN }],
    joints: [
      {
        id: 9101,
        kind: 'hinge',
        a_id: CRATE,
        b_id: DRAWN,
        position: HERE,
        motor: -2,
        stopped: true,
      },
      { id: 9102, kind: 'spring', a_id: CRATE, position: HERE, b_position: { x: 900, y: 0 } },
      { id: 9103, kind: 'glue', a_id: BUTTON, b_id: CANNON, position: HERE },
    ],
    stickmen: [
      {
        id: PIP,
        name: 'Pip',
        position: { x: 300, y: 896 },
        facing: 'forward',
        scale: 1.5,
        auto_recover: false,
        rest_timeout: 2,
        look: { ...PLAIN_LOOK, drawings: { left_shin: [stroke] } },
        cast_key: 'mine',
        pose: STANDING_POSE,
        bends: { right_elbow: true },
        queue: ACTION_TYPES.filter(fitsQueue).map(action),
      },
      { id: PARTNER, name: 'Mo', position: HERE, facing: 'left', hidden: true, queue: [] },
    ],
    narrator: { queue: ACTION_TYPES.filter((type) => fitsRow(type, -1)).map(action) },
    camera: { queue: ACTION_TYPES.filter((type) => fitsRow(type, -2)).map(action) },
    rules: TRIGGER_TYPES.map((type, index) => ({
      id: ++lastId,
      enabled: true,
      trigger: {
        type,
        ...(TRIGGERS[type].source !== 'none' && {
          source_id: TRIGGERS[type].source === 'button' ? BUTTON : PIP,
        }),
        params: examples(TRIGGERS[type].fields),
      },
      actions: inRules
        .filter((_, place) => place % TRIGGER_TYPES.length === index)
        .map((each) => toRuleForm(action(each), performers[ACTIONS[each].performer])),
    })),
  });
}

/** Every list and object within the value, itself first. */
export const nodesOf = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(nodesOf)] : [];

/** The full scene with one value replaced, at a path such as `props.0.kind`. */
export function sceneWith(path, value) {
  const scene = JSON.parse(JSON.stringify(fullScene()));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((node, key) => node[key], scene)[keys.at(-1)] = value;
  return scene;
}
