import { beforeAll, describe, expect, it } from 'vitest';
import { machineErrands } from '../../../src/editor/errands/machine-errands.ts';
import { MACHINE_ACTIONS } from '../../../src/scene/actions/machines.ts';
import { copyThings } from '../../../src/scene/commands/copying.ts';
import { removeActions } from '../../../src/scene/commands/queue.ts';
import { removeThings, untieRopes } from '../../../src/scene/commands/things.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { warningsIn } from '../../../src/scene/warnings/warnings.ts';
import { untilWhole } from '../../../src/state/on-demand.ts';
import { CRATE, GROUND, PIP, TestEditor } from '../../support/test-editor.ts';

const at = (x, height) => ({ x, y: GROUND - height });
const thing = (id, kind, x, height) => ({ id, kind, position: at(x, height) });
const [BODY, MOTOR, ROPE] = [20, 30, 40];

const CAR = {
  props: [
    thing(BODY, 'plank', 1000, 48),
    thing(21, 'wheel', 880, 48),
    thing(22, 'wheel', 1120, 48),
  ],
  joints: [880, 1120].map((x, index) => ({
    ...{
      id: MOTOR + index,
      kind: 'hinge',
      a_id: 21 + index,
      b_id: BODY,
      position: at(x, 48),
      motor: 4,
    },
  })),
};
const HANGING = {
  props: [CRATE, thing(11, 'hook', 1024, 500)],
  ropes: [{ id: ROPE, from_id: 11, to_id: CRATE.id }],
};

beforeAll(() => untilWhole(machineErrands));

function directing(scene) {
  const editor = new TestEditor(scene);
  editor.setMode('direct');
  return editor;
}

const cardAfter = (scene, type, ...taps) => {
  const editor = directing(scene);
  editor.direct.begin(type);
  for (const { x, y } of taps) editor.tap(x, y);
  return editor.pip.queue[0];
};

it.each([
  [{}, ''],
  [{ props: [thing(10, 'button', 0, 15)] }, 'button_pressed'],
  [{ props: [thing(10, 'magnet', 0, 56)] }, 'switch_on switch_off slide swivel'],
  [{ props: [thing(10, 'cannon', 0, 76)] }, 'slide swivel fire'],
  [HANGING, 'slide swivel cut'],
  [CAR, 'switch_on switch_off reverse slide swivel cut'],
])('offers only the cards that have something to act on (%#)', (scene, offered) => {
  const names = [...Object.keys(MACHINE_ACTIONS), 'button_pressed'];
  expect(names.filter(directing(scene).offers).join(' ')).toBe(offered);
});

describe('asking', () => {
  const two = { ...CAR, props: [...CAR.props, thing(23, 'conveyor', 1000, 400)] };

  it('takes the only machine with no question', () => {
    expect(cardAfter(CAR, 'switch_off')).toMatchObject({ machine_id: BODY });
  });

  it.each([
    ['its tyre', at(880, 88), BODY],
    ['its hub', at(1125, 45), MOTOR + 1],
    ['the conveyor', at(1100, 420), 23],
  ])('reads a tap on %s', (_, tap, machine_id) => {
    expect(cardAfter(two, 'reverse', tap)).toMatchObject({ machine_id });
  });

  it('finds a rope anywhere along it', () => {
    const scene = {
      props: [...HANGING.props, ...CAR.props.map((each) => ({ ...each, scenery: true }))],
      joints: CAR.joints,
      ropes: HANGING.ropes,
    };
    expect(cardAfter(scene, 'cut', at(1040, 400))).toMatchObject({ link_id: ROPE });
  });

  it.each([
    ['nearly upright', at(1060, 400), at(1024, 400)],
    ['in the ground', at(1300, -100), at(1300, 48)],
    ['on its middle', at(1040, 70), CRATE.position],
  ])('tidies a place to slide to that is %s', (_, tap, place) => {
    const { target } = cardAfter({ props: [CRATE] }, 'slide', tap);
    expect([target.x, Math.round(target.y)]).toEqual([place.x, place.y]);
  });

  it('lets a figure have itself fired', () => {
    expect(
      cardAfter({ props: [thing(10, 'cannon', 900, 76)] }, 'fire', at(576, 150)),
    ).toMatchObject({ cannon_id: 10, shot_id: PIP });
  });

  it('does not carry a door over into Pick Up', () => {
    const editor = directing({ props: [thing(10, 'sliding_door', 900, 176)] });
    editor.direct.begin('slide');
    editor.tap(900, 300).direct.editCard(editor.pip.queue[0]);
    editor.direct.actionDraft.setType('pick_up');
    expect(editor.direct.actionDraft.fields.missing[0]).toBe('prop_id');
  });
});

describe('a card that names a rope', () => {
  const snipping = () => {
    const editor = directing(HANGING);
    editor.direct.begin('cut');
    return editor;
  };

  it.each([untieRopes([ROPE]), removeThings([11])])(
    'goes with it at $name, is named, and comes back at Undo',
    (command) => {
      const editor = snipping();
      editor.apply(command);
      expect(editor.pip.queue).toEqual([]);
      expect(editor.document.wentAlong.map((loss) => loss())).toContain('Pip: Snip · Rope');
      editor.undo();
      expect(editor.pip.queue).toMatchObject([{ link_id: ROPE }]);
    },
  );

  it('is copied to name the copy', () => {
    const editor = snipping();
    editor.apply(copyThings([PIP, CRATE.id, 11], { x: 200, y: 0 }));
    const { stickmen, ropes } = editor.scene;
    expect(stickmen[1].queue[0].link_id).toBe(ropes[1].id);
  });

  it('is refused in a file if it names something else', () => {
    const { scene } = snipping();
    const stickmen = [{ ...scene.stickmen[0], queue: [{ type: 'cut', link_id: CRATE.id }] }];
    expect(readValue({ ...scene, stickmen }).error.detail).toBe(
      'stickmen[0].queue[0].link_id: expected the id of a joint or a rope, found 10, which names the crate',
    );
  });
});

it.each([
  ['car', CAR, 'joints'],
  ['magnet', { props: [thing(10, 'magnet', 0, 56)] }, 'props'],
])('starts a %s off while its first switch is on', (_, scene, list) => {
  const editor = directing(scene);
  const areOff = () => [...new Set(editor.scene[list].map(({ stopped }) => stopped))];
  editor.direct.begin('switch_on');
  editor.direct.begin('switch_off');
  expect(areOff()).toEqual([true]);
  editor.apply(removeActions(PIP, [editor.pip.queue[0].id]));
  expect(areOff()).toEqual([undefined]);
});

it('marks a card whose machine has lost its motors', () => {
  const editor = directing(CAR);
  editor.direct.begin('switch_on');
  const [{ scene }, [{ id }]] = [editor, editor.pip.queue];
  const joints = scene.joints.map(({ motor, ...joint }) => joint);
  expect([scene, { ...scene, joints }].map((each) => warningsIn(each).get(id)?.reason)).toEqual([
    undefined,
    'nothing_to_switch',
  ]);
});
