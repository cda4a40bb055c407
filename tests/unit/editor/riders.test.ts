import { describe, expect, it } from 'vitest';
import { addFigure, changeProps } from '../../../src/scene/commands/things.ts';
import {
  flipThings,
  moveThings,
  scaleThings,
  turnThings,
} from '../../../src/scene/commands/transform.ts';
import { GROUND, TestEditor } from '../../support/test-editor.ts';
import { AXLE_Y, BACK, builtCar, FRONT, near, PLANK, wheelBrush } from './support/car.ts';

const WHOLE = [PLANK.id, BACK.id, FRONT.id];
const DECK = AXLE_Y - 12;
const standing = (x, y) => ({
  stickmen: [{ ...new TestEditor().pip, position: { x, y }, facing: 'right' }],
});

describe('a figure on a thing', () => {
  it.each([1024, 992])('is put on top of a car, though the grid sinks its feet at %i', (x) => {
    const editor = builtCar(standing(576, GROUND));
    editor.drag([576, GROUND - 100], [x, GROUND - 130]);
    expect(editor.pip.position).toEqual(near(x, DECK));
    editor.apply(addFigure({ name: 'Bo', facing: 'left', position: { x: 1120, y: GROUND - 32 } }));
    expect(editor.scene.stickmen[1].position).toEqual(near(1120, DECK));
  });

  it('goes along when its car is dragged, in one Undo', () => {
    const editor = builtCar(standing(960, DECK)).drag([1060, AXLE_Y], [1380, AXLE_Y - 256]);
    const { x, y } = editor.scene.props[0].position;
    expect(x).toBeGreaterThan(1300);
    expect(editor.pip.position).toEqual(near(x - 64, y - 12));
    editor.document.undo();
    expect(editor.pip.position).toEqual({ x: 960, y: DECK });
  });

  it.each([
    ['flipped', flipThings(WHOLE), [1088, DECK], 'left'],
    ['made twice the size', scaleThings(WHOLE, 2), [896, GROUND - 120], 'right'],
    ['turned over', turnThings(WHOLE, Math.PI), [1088, DECK], 'right'],
    ['left without a wheel', moveThings([BACK.id], { x: -400, y: 0 }), [960, DECK], 'right'],
  ])('stays on top of a car that is %s', (_, command, place, facing) => {
    const editor = builtCar(standing(960, DECK));
    editor.apply(command);
    expect(editor.pip).toMatchObject({ position: near(...place), facing });
  });

  it('rises with a plank that is given a wheel', () => {
    const props = [{ ...PLANK, position: { x: 1024, y: GROUND - 12 } }];
    const editor = new TestEditor({ props, ...standing(1024, GROUND - 24) });
    editor.take(wheelBrush).tap(1152, GROUND - 20);
    expect(editor.pip.position).toEqual(near(1024, DECK));
  });

  it.each([
    ['on the ground in front of', GROUND],
    ['high above', DECK - 100],
  ])('is not one that is %s it', (_, y) => {
    const editor = builtCar(standing(900, y));
    editor.apply(moveThings(WHOLE, { x: 320, y: 0 }));
    expect(editor.pip.position).toEqual({ x: 900, y });
  });

  it('is moved once when both are chosen, and not at all by a new colour', () => {
    const editor = builtCar(standing(960, DECK));
    editor.apply(moveThings([...WHOLE, editor.pip.id], { x: 320, y: 0 }));
    const { pip } = editor;
    expect(pip.position).toEqual(near(1280, DECK));
    editor.apply(changeProps(WHOLE, { colour: '#ff0000' }));
    expect(editor.pip).toBe(pip);
  });
});
