import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { copySelection } from '../../../src/editor/edit/selection-acts.ts';
import { copyThingsFrom, sequelTo } from '../../../src/scene/commands/copying.ts';
import { changeSort, holdMotor, spinMotor, takeOff } from '../../../src/scene/commands/joints.ts';
import { changeProps } from '../../../src/scene/commands/things.ts';
import { flipThings, scaleThings, turnThings } from '../../../src/scene/commands/transform.ts';
import { readValue } from '../../../src/scene/file/read-value.ts';
import { propsOfJoint } from '../../../src/scene/joints.ts';
import { machineAlone } from '../../../src/scene/machines/kept.ts';
import { partIn } from '../../../src/scene/machines/parts.ts';
import { gapTo, TOUCHING } from '../../../src/scene/machines/seats.ts';
import { troublesIn } from '../../../src/scene/machines/troubles.ts';
import { newScene } from '../../../src/scene/new-scene.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';
import { howMany } from '../sim/support/scenes.ts';
import {
  AXLE_Y,
  BACK,
  builtCar,
  CAR,
  FRONT,
  join,
  motors,
  near,
  PLANK,
  places,
  wheelBrush,
} from './support/car.ts';

const WHOLE = [PLANK.id, BACK.id, FRONT.id];
const axles = ({ scene }) => scene.joints.map(({ position }) => position);
const onTyre = [FRONT.position.x + 40, AXLE_Y];

/** The first tap chooses the car, and the second the wheel. */
const withFrontWheelChosen = (editor = builtCar()) => editor.tap(...onTyre).tap(...onTyre);

describe('a machine', () => {
  it('is chosen whole, then by the part, then whole again, and a mark chooses its joint', () => {
    const editor = builtCar();
    const chosenBy = (x, y) => editor.tap(x, y).edit.selection;
    expect([1, 2, 3].map(() => chosenBy(...onTyre))).toEqual([WHOLE, [FRONT.id], WHOLE]);
    expect([1, 2].map(() => chosenBy(1156, AXLE_Y))).toEqual([[22], [FRONT.id]]);
  });

  it('is dragged as one by any part, and comes out of the ground as one', () => {
    const editor = builtCar().drag([896, AXLE_Y], [1216, AXLE_Y + 32]);
    expect(places(editor)).toEqual([1344, 1216, 1472].map((x) => near(x, AXLE_Y)));
    expect(axles(editor)).toEqual(places(editor).slice(1));
    expect(editor.undoAll()).toBe(1);
  });

  it('rises as one on land that is put under one wheel', () => {
    const editor = builtCar().take({ kind: 'terrain', shape: 'ground', flip: false });
    editor.tap(1216, GROUND - 64);
    expect(places(editor).map(({ y }) => y)).toEqual([720, 720, 720]);
    expect(axles(editor)).toEqual(places(editor).slice(1));
  });

  it('drives the other way once it is flipped, but not when one wheel is', () => {
    const editor = builtCar();
    editor.apply(flipThings([FRONT.id]));
    expect(motors(editor)).toEqual([4, 4]);
    editor.apply(flipThings(WHOLE));
    expect(motors(editor)).toEqual([-4, -4]);
    expect(axles(editor)).toEqual([FRONT.position, BACK.position]);
  });

  it('stops growing when its largest part must', () => {
    const editor = builtCar({ props: [{ ...PLANK, scale: 2 }, BACK, FRONT] });
    editor.apply(scaleThings(WHOLE, 3));
    expect(editor.scene.props.map(({ scale }) => scale)).toEqual([4, 2, 2]);
    expect(axles(editor)).toEqual([768, 1280].map((x) => near(x, GROUND - 96)));
  });

  it('turns about its hinge on the background', () => {
    const hinge = { id: 20, kind: 'hinge', a_id: PLANK.id, position: { x: 900, y: 400 } };
    const editor = new TestEditor({
      props: [{ ...PLANK, position: { x: 1024, y: 400 } }],
      joints: [hinge],
    });
    editor.apply(turnThings([PLANK.id], Math.PI / 2));
    expect([...places(editor), ...axles(editor)]).toEqual([near(900, 524), near(900, 400)]);
  });

  it('is copied with its joints: beside itself, to another scene, and into a new one', () => {
    const editor = builtCar().tap(1024, AXLE_Y);
    const { scene } = editor;
    copySelection(editor.edit.workbench);
    const [plank, ...wheels] = editor.scene.props.slice(3);
    expect(editor.scene.joints.slice(2)).toMatchObject(
      wheels.map(({ id, position }) => ({ a_id: id, b_id: plank.id, position, motor: 4 })),
    );
    expect(copyThingsFrom(scene, WHOLE).run(newScene()).value.joints).toMatchObject([
      { a_id: 4, b_id: 3 },
      { a_id: 5, b_id: 3 },
    ]);
    expect(sequelTo(scene).joints).toEqual(scene.joints);
  });

  it('comes from the shelf whole, on the ground, and chosen', () => {
    const story = machineAlone(builtCar().scene, WHOLE);
    const editor = new TestEditor().take({ kind: 'kept', machine: { key: 'car', story } });
    editor.tap(1280, GROUND);
    expect(places(editor)).toEqual([1280, 1152, 1408].map((x) => near(x, AXLE_Y)));
    expect(motors(editor)).toEqual([4, 4]);
    expect(editor.edit.selection).toHaveLength(3);
  });

  it('is deleted with nothing to report, but a part names the joint that it took', () => {
    const whole = builtCar().tap(1024, AXLE_Y).tapHandle('Delete');
    expect([whole.scene.props, whole.scene.joints, whole.document.wentAlong]).toEqual([
      [],
      undefined,
      undefined,
    ]);
    const part = withFrontWheelChosen().tapHandle('Delete');
    expect(part.document.wentAlong.map((loss) => loss())).toEqual(['Plank: Motor']);
  });
});

describe('one part', () => {
  it('slides along the rest with its motor', () => {
    const editor = withFrontWheelChosen().drag(onTyre, [onTyre[0] - 64, AXLE_Y - 25]);
    expect(places(editor)).toEqual([PLANK.position, BACK.position, near(1088, AXLE_Y)]);
    expect(editor.scene.joints[1]).toMatchObject({
      id: 22,
      motor: 4,
      position: near(1088, AXLE_Y),
    });
  });

  it('comes off when it is dragged clear, or by Take off', () => {
    const editor = withFrontWheelChosen().drag(onTyre, [1600, 500]);
    expect(editor.scene.joints.map(({ id }) => id)).toEqual([21]);
    expect(editor.document.wentAlong.map((loss) => loss())).toEqual(['Wheel: Motor']);
    editor.apply(takeOff([BACK.id]));
    expect(editor.scene.joints).toBeUndefined();
  });

  it('grows about its axle, and the other wheel keeps pace', () => {
    const editor = builtCar();
    editor.apply(scaleThings([FRONT.id], 2));
    expect(places(editor)).toEqual([1024, 896, 1152].map((x) => near(x, GROUND - 96)));
    expect(motors(editor)).toEqual([8, 4]);
  });
});

describe('a joint', () => {
  it('is dragged only as far as its things overlap', () => {
    const crate = { ...CRATE, id: 11, position: { x: 1024, y: AXLE_Y } };
    const glue = { id: 20, kind: 'glue', a_id: 11, b_id: PLANK.id, position: PLANK.position };
    const editor = new TestEditor({ props: [PLANK, crate], joints: [glue] });
    editor.tap(1024, AXLE_Y).drag([1024, AXLE_Y], [1400, AXLE_Y]);
    expect(axles(editor)).toEqual([near(1024 + 48 - 12, AXLE_Y)]);
    expect(places(editor)).toEqual([PLANK.position, crate.position]);
  });

  it('has its spring’s end dragged from the sky onto a thing', () => {
    const spring = {
      id: 20,
      kind: 'spring',
      a_id: 10,
      position: CRATE.position,
      b_position: { x: 1024, y: 400 },
    };
    const ball = { id: 11, kind: 'ball', position: { x: 1400, y: 400 } };
    const editor = new TestEditor({ props: [CRATE, ball], joints: [spring] });
    editor.tap(1024, 600).drag([1024, 400], [1390, 410]);
    expect(editor.scene.joints).toEqual([{ ...spring, b_id: 11, b_position: ball.position }]);
  });

  it('is erased by itself', () => {
    const editor = builtCar()
      .take({ kind: 'erase' })
      .tap(900, AXLE_Y + 5);
    expect(editor.scene.joints.map(({ id }) => id)).toEqual([22]);
    expect(editor.scene.props).toEqual(CAR.props);
  });
});

describe('motors', () => {
  it('on one car are set as one, and a new one joins in', () => {
    const editor = new TestEditor(CAR).take(join('motor')).tap(896, AXLE_Y);
    editor.apply(spinMotor(21, -8));
    editor.tap(1152, AXLE_Y);
    expect(motors(editor)).toEqual([-8, -8]);
    editor.apply(spinMotor(22, 2));
    expect(motors(editor)).toEqual([2, 2]);
  });

  it('go the same way where a file has the plank turn against the wheel', () => {
    const [back, front] = CAR.joints;
    const editor = builtCar({
      joints: [
        { ...back, motor: 4 },
        { ...front, a_id: PLANK.id, b_id: FRONT.id },
      ],
    });
    editor.apply(changeSort(22, 'motor'));
    expect(motors(editor)).toEqual([4, -4]);
  });

  it('are still set as one, with no warning, when a basket is glued on', () => {
    const basket = { id: 13, kind: 'basket', position: { x: 1024, y: AXLE_Y - 68 } };
    const editor = builtCar({ props: [...CAR.props, basket] }).take(join('glue'));
    editor.tap(1024, AXLE_Y - 20).apply(spinMotor(22, -4));
    expect(motors(editor)).toEqual([-4, -4, undefined]);
    expect([...troublesIn(editor.scene)]).toEqual([]);
  });

  it('on something that is held still go each their own way', () => {
    const editor = builtCar({ props: [{ ...PLANK, pinned: true }, BACK, FRONT] });
    editor.apply(spinMotor(22, -4));
    expect(motors(editor)).toEqual([4, -4]);
  });
});

describe('a warning', () => {
  const [back, front] = builtCar().scene.joints;
  const high = [1000, 1050].map((x) => ({ x, y: GROUND - 96 }));
  const applied = (command) => command.run(builtCar().scene).value;

  it.each([
    ['The wheels push against each other.', { joints: [back, { ...front, motor: -4 }] }],
    [
      'This cannot move. Something holds it still.',
      { joints: [back, front, { ...CAR.joints[0], id: 30, kind: 'glue' }] },
    ],
    [
      'Plank stays where it is, so this cannot drive.',
      applied(changeProps([PLANK.id], { pinned: true })),
    ],
    ['This motor waits for a card or a rule to start it.', applied(holdMotor(21, true))],
    [
      'The wheels are too high to push on the ground.',
      {
        props: [
          { ...CRATE, scale: 2, position: { x: 1024, y: GROUND - 96 } },
          ...[BACK, FRONT].map((wheel, at) => ({ ...wheel, position: high[at] })),
        ],
        joints: [back, front].map((axle, at) => ({ ...axle, position: high[at] })),
      },
    ],
  ])('says “%s”, and one tap mends it', (text, scene) => {
    const editor = builtCar(scene);
    editor.edit.select([PLANK.id]);
    expect(editor.tool.hint()).toBe(text);
    editor.tool.answers[0].choose();
    expect([...troublesIn(editor.scene)]).toEqual([]);
    expect(editor.undoAll()).toBe(1);
  });
});

it('leaves every joint on its things, and a scene that opens, after any rough building', () => {
  const spot = fc.tuple(fc.integer({ min: 850, max: 1250 }), fc.integer({ min: 700, max: 920 }));
  const brush = fc.constantFrom(
    wheelBrush,
    ...['plank', 'crate', 'ball'].map((prop) => ({ kind: 'prop', prop })),
    ...['glue', 'hinge', 'motor', 'spring'].map(join),
    ...Array(4).fill({ kind: 'select' }),
    { kind: 'erase' },
  );
  const handle = fc.constantFrom(
    ['Turn handle', 'Turn right'],
    ['Size handle', 'Bigger'],
    ['Delete', 'Flip'],
    [],
  );
  const steps = fc.array(fc.tuple(brush, spot, spot, fc.nat(2), handle), {
    minLength: 8,
    maxLength: 16,
  });
  const check = (deeds) => {
    const editor = builtCar();
    for (const [inHand, from, to, taps, [knob, tile]] of deeds) {
      editor.take(inHand);
      for (let tap = 0; tap < taps; tap++) editor.tap(...from);
      const { box } = editor.edit.workbench.selection;
      if (box && editor.tool.handles?.().some(({ label }) => label === knob))
        (tile === 'Flip' ? editor : editor.tapHandle(knob)).pressTile(tile);
      const { scene } = editor.drag(from, to);
      for (const joint of (scene.joints ?? []).filter(({ kind }) => kind !== 'spring'))
        for (const id of propsOfJoint(joint))
          expect(gapTo(partIn(scene, id), joint.position)).toBeLessThanOrEqual(TOUCHING + 1);
    }
    expect(readValue(JSON.parse(JSON.stringify(editor.scene))).error).toBeUndefined();
  };
  fc.assert(fc.property(steps, check), { seed: 18, numRuns: howMany(30, 2000) });
});
