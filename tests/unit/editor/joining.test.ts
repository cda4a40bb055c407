import { describe, expect, it } from 'vitest';
import { moveJointByTap } from '../../../src/editor/edit/machines/chosen-joint.ts';
import { pickMachine } from '../../../src/editor/errands/pick-machine.ts';
import { CRATE, GROUND, TestEditor } from '../../support/test-editor.ts';
import {
  AXLE_Y,
  builtCar,
  CAR,
  join,
  motors,
  near,
  PLANK,
  places,
  wheelBrush,
} from './support/car.ts';

describe('a wheel', () => {
  it.each([
    ['on', 884],
    ['above', 850],
    ['below', 930],
  ])('put %s a plank on the ground gets an axle, and the plank rises with it', (_, y) => {
    const editor = new TestEditor({ props: [{ ...PLANK, position: { x: 1024, y: GROUND - 12 } }] });
    editor.take(wheelBrush).tap(900, y);
    const [plank, wheel] = editor.scene.props;
    expect([plank.position, wheel.position]).toEqual([near(1024, AXLE_Y), near(896, AXLE_Y)]);
    expect(editor.scene.joints).toEqual([
      { id: 12, kind: 'hinge', a_id: wheel.id, b_id: plank.id, position: near(896, AXLE_Y) },
    ]);
    expect(editor.undoAll()).toBe(1);
  });

  it('is level with the first one, however roughly it is put', () => {
    const editor = new TestEditor({
      props: [{ ...CRATE, scale: 3, position: { x: 1024, y: 512 } }],
    });
    editor.take(wheelBrush).tap(930, 645).tap(1125, 610);
    expect(places(editor).slice(1)).toEqual([near(928, 640), near(1120, 640)]);
  });

  it('gets its axle from a plank that is put over it', () => {
    const editor = new TestEditor().take(wheelBrush).tap(896, 850).tap(1152, 850);
    editor.take({ kind: 'prop', prop: 'plank' }).tap(1024, 840);
    expect(editor.scene.joints.map(({ position }) => position.y)).toEqual([AXLE_Y, AXLE_Y]);
    expect(places(editor)[2]).toEqual(near(1024, AXLE_Y));
  });

  it('gets none from scenery, or from a thing that it only stands beside', () => {
    const tree = { id: 11, kind: 'tree', position: { x: 1500, y: 672 } };
    const editor = new TestEditor({ props: [CRATE, tree] });
    editor.take(wheelBrush).tap(1120, 850).tap(1500, 700);
    expect(editor.scene.props).toHaveLength(4);
    expect(editor.scene.joints).toBeUndefined();
  });
});

describe('the Join tool', () => {
  it('glues a crate to the plank that it only stands on, from a tap beside the seam', () => {
    const editor = new TestEditor({
      props: [PLANK, { ...CRATE, id: 11, position: { x: 1100, y: AXLE_Y - 60 } }],
    });
    editor.take(join('glue')).tap(1100, AXLE_Y - 45);
    expect(editor.scene.joints).toMatchObject([
      { kind: 'glue', a_id: PLANK.id, b_id: 11, position: { x: 1100, y: AXLE_Y - 12 } },
    ]);
  });

  it('hinges a lone thing to the background, at its middle if the tap is near, and unpins it', () => {
    const editor = new TestEditor({ props: [{ ...PLANK, pinned: true }] });
    editor.take(join('hinge')).tap(1036, AXLE_Y - 14);
    expect(editor.scene.joints).toEqual([
      { id: 11, kind: 'hinge', a_id: PLANK.id, position: PLANK.position },
    ]);
    expect(editor.scene.props).toEqual([PLANK]);
    editor.tap(900, AXLE_Y + 20);
    expect(editor.scene.joints).toMatchObject([{ id: 11, position: near(900, AXLE_Y) }]);
  });

  it('answers a tap on the sky, and a second one on a joint, and changes nothing', () => {
    const editor = new TestEditor(CAR).take(join('hinge')).tap(300, 200).tap(896, AXLE_Y);
    expect(editor.told.map(({ why }) => why())).toEqual([
      'Tap on a thing, like a plank or a wheel.',
      'That is joined already.',
    ]);
    expect(editor.undoAll()).toBe(0);
  });

  it('turns an axle into a motor from a tap on the tyre, or on the car', () => {
    const editor = new TestEditor(CAR).take(join('motor')).tap(860, 880).tap(1040, AXLE_Y);
    expect(editor.scene.joints).toEqual(CAR.joints.map((axle) => ({ ...axle, motor: 4 })));
  });

  it('gives both wheels a motor though the first is tapped twice, and then opens their settings', () => {
    const editor = new TestEditor(CAR).take(join('motor')).tap(896, AXLE_Y);
    expect(editor.tool.hint()).toBe('Tap a wheel, or where a thing should spin');
    editor.tap(896, AXLE_Y);
    expect(motors(editor)).toEqual([4, 4]);
    expect(editor.tool.hint()).toBe('Tap a motor again to change how it goes');
    expect(editor.tap(1152, AXLE_Y).edit.selection).toEqual([22]);
  });

  it.each([
    ['plank', false, 4],
    ['plank', true, -4],
    ['car', false, -4],
    ['car', true, 4],
  ])('sends a %s, flipped %s, the way that it faces', (kind, flip, motor) => {
    const editor = new TestEditor({
      ...CAR,
      props: [{ ...PLANK, kind, flip }, ...CAR.props.slice(1)],
    });
    expect(editor.take(join('motor')).tap(896, AXLE_Y).scene.joints[0].motor).toBe(motor);
  });

  it('leaves a wheel on its axle when a second thing is hinged to its rim', () => {
    const rod = { id: 13, kind: 'plank', position: { x: 1340, y: AXLE_Y - 32 } };
    const editor = new TestEditor({ ...CAR, props: [...CAR.props, rod] });
    editor.take(join('hinge')).tap(1215, AXLE_Y - 32);
    expect(editor.scene.joints).toHaveLength(3);
    expect(editor.scene.props).toEqual([...CAR.props, rod]);
  });

  it('hangs a thing on a spring with two taps in either order, or one drag', () => {
    const crate = { ...CRATE, position: { x: 1024, y: 600 } };
    const hung = () => new TestEditor({ props: [crate] }).take(join('spring'));
    for (const editor of [
      hung().tap(1030, 590).tap(1024, 300),
      hung().tap(500, 300).tap(1024, 300).tap(1030, 590),
      hung().drag([1030, 590], [1000, 400], [1024, 300]),
    ]) {
      expect(editor.scene.joints).toEqual([
        { id: 11, kind: 'spring', a_id: 10, position: crate.position, b_position: near(1024, 300) },
      ]);
      expect(editor.undoAll()).toBe(1);
    }
  });

  it('forgets the first end of a spring when Undo takes its thing away', () => {
    const editor = new TestEditor().take({ kind: 'prop', prop: 'crate' }).tap(1024, 600);
    editor.take(join('spring')).tap(1024, 600).undo();
    expect(editor.tool.overlays()).toEqual([]);
  });

  it('makes a car that drives to the right', () => {
    const editor = builtCar();
    editor.setMode('play');
    editor.watch(3);
    // Its rims go at 4 × 48 px a second.
    expect(editor.frame.props[0].position.x - 1024).toBeGreaterThan(0.75 * 3 * 192);
  });
});

describe('joints with no dragging or aiming', () => {
  it('moves the end of a spring that is in the sky, though the tap is nearer to its weight', () => {
    const editor = new TestEditor({ props: [{ ...CRATE, position: { x: 1024, y: 600 } }] });
    editor.take(join('spring')).tap(1024, 600).tap(1024, 200);
    moveJointByTap(editor.edit.workbench, editor.scene.joints[0], editor.errands);
    expect(editor.tap(1224, 500).scene.joints).toMatchObject([
      { position: near(1024, 600), b_position: near(1224, 500) },
    ]);
  });

  it('erases the wheel that is named, and not the axle at its middle', () => {
    const editor = builtCar().take({ kind: 'erase' });
    const { x, y } = editor.tool.aimAt(CAR.props[2].id);
    expect(editor.tap(x, y).scene.props).toEqual(CAR.props.slice(0, 2));
  });

  it('lists what can be snipped, each at a place that chooses it', () => {
    const chosen = [];
    const errand = pickMachine(builtCar(), 'link', String, (id) => chosen.push(id));
    for (const { at } of errand.links()) errand.tap(at);
    expect(chosen).toEqual([21, 22]);
  });
});
