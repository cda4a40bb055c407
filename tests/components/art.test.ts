import { expect } from 'chai';
import { blankPen, putOnCanvas } from '../../src/art/drawing.ts';
import { appearanceOf } from '../../src/art/figure/appearance.ts';
import { paintFigure, paintPicture, standingFigure } from '../../src/art/pictures.ts';
import { putProp } from '../../src/art/props/prop.ts';
import { ORIGIN, rotate } from '../../src/maths/point.ts';
import { BACKDROPS } from '../../src/scene/backdrops.ts';
import { PLAIN_LOOK } from '../../src/scene/cast.ts';
import { propBox } from '../../src/scene/geometry/outlines.ts';
import { BUILDS, CLOTHES, FEATURES, HAIRS, HATS } from '../../src/scene/look.ts';
import { SUBSTANCES } from '../../src/scene/made-of.ts';
import { PROPS, TOY_KINDS } from '../../src/scene/props.ts';
import { untilWhole } from '../../src/state/on-demand.ts';

const SIDE = 520;

function centredPen() {
  const pen = blankPen(SIDE, SIDE);
  pen.translate(SIDE / 2, SIDE / 2);
  return pen;
}

/** The box around all that `paint` paints. */
function inkBox(paint) {
  const pen = centredPen();
  paint(pen);
  const { data } = pen.getImageData(0, 0, SIDE, SIDE);
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < SIDE * SIDE; at++) {
    if (data[at * 4 + 3] < 24) continue;
    const [x, y] = [(at % SIDE) - SIDE / 2, Math.floor(at / SIDE) - SIDE / 2];
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x + 1)];
    [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y + 1)];
  }
  return box;
}

function expectUncut({ key, box, paint }) {
  const ink = inkBox(paint);
  const spare = Math.min(
    ink.left - box.left,
    ink.top - box.top,
    box.right - ink.right,
    box.bottom - ink.bottom,
  );
  expect(spare, key).to.be.within(0, SIDE);
}

function pictureOf(subject) {
  const pen = blankPen(96, 96);
  paintPicture(pen, subject, 96, 96);
  return pen.canvas.toDataURL();
}

const CHOICES = { body: BUILDS, hair: HAIRS, face: FEATURES, hat: HATS, clothes: CLOTHES };
const LOOKS = Object.entries(CHOICES).flatMap(([field, values]) =>
  values
    .filter((value) => value !== PLAIN_LOOK[field])
    .map((value) => ({ ...PLAIN_LOOK, [field]: value })),
);

describe('the drawings', () => {
  it('give every choice of look and every backdrop a picture of its own', async () => {
    await untilWhole(() => pictureOf({ kind: 'backdrop', name: 'moon' }));
    const subjects = [
      ...[PLAIN_LOOK, ...LOOKS].map((look) => ({ kind: 'figure', crop: 'whole', look })),
      ...Object.keys(BACKDROPS).map((name) => ({ kind: 'backdrop', name })),
    ];
    expect(new Set(subjects.map(pictureOf)).size).to.equal(subjects.length);
  });

  it('cut nothing off any part of a figure', () => {
    for (const look of LOOKS.map(appearanceOf)) {
      for (const turn of [0, 1]) {
        const parts = [
          look.head(turn, { expression: 'plain', blinking: false }),
          ...look.locks(turn).map(({ drawing }) => drawing),
        ];
        parts.filter(Boolean).forEach(expectUncut);
      }
    }
    for (const body of ['chunky', 'round']) {
      for (const clothes of CLOTHES) {
        const look = appearanceOf({ ...PLAIN_LOOK, body, clothes });
        [
          look.torso(1),
          look.skirt(1)?.drawing,
          ...[-3, 0, 3].map((curl) => look.cape?.(curl)),
          ...Object.values(look.limb('left', false)),
        ]
          .filter(Boolean)
          .forEach(expectUncut);
      }
    }
  });

  it('fill each prop’s box, stand on its floor, and cut nothing off', async () => {
    const resting = { position: ORIGIN, rotation: 0, motion: 0 };
    await untilWhole(() => pictureOf({ kind: 'prop', prop: { kind: 'button' } }));
    for (const kind of TOY_KINDS.filter((name) => name !== 'drawn' && !PROPS[name].instrument)) {
      putProp(expectUncut, { kind }, resting);
      const [ink, box] = [
        inkBox((pen) => putProp(putOnCanvas(pen), { kind }, resting)),
        propBox({ kind }),
      ];
      for (const side of ['left', 'top', 'right'])
        expect(ink[side], `${kind} ${side}`).to.be.closeTo(box[side], 12);
      expect(ink.bottom, `${kind} bottom`).to.be.closeTo(box.bottom, 5);
    }
  });

  it('show what a plain thing is made of, and cut nothing off it or an instrument', async () => {
    const resting = { position: ORIGIN, rotation: 0, motion: 0 };
    const stuffs = Object.keys(SUBSTANCES);
    await untilWhole(() => pictureOf({ kind: 'prop', prop: { kind: 'ball', material: 'ice' } }));
    await untilWhole(() => pictureOf({ kind: 'prop', prop: { kind: 'tape' } }));
    for (const kind of Object.keys(PROPS).filter((name) => PROPS[name].plain)) {
      const pictures = stuffs.map((material) =>
        pictureOf({ kind: 'prop', prop: { kind, material } }),
      );
      expect(new Set(pictures).size, kind).to.equal(stuffs.length);
      putProp(expectUncut, { kind, material: 'stone' }, resting);
    }
    putProp(expectUncut, { kind: 'stopwatch' }, resting);
    putProp(expectUncut, { kind: 'tape' }, resting);
  });

  it('stand a figure exactly on the ground', () => {
    for (const body of BUILDS) {
      const ink = inkBox((pen) => paintFigure(pen, { ...PLAIN_LOOK, body }, standingFigure(), 1));
      expect(ink.bottom, body).to.equal(0);
    }
  });

  it('carry a child’s drawing with its limb, mirrored and upside down', () => {
    const dot = { colour: '#00ff00', width: 10, points: [{ x: 30, y: 25 }] };
    const look = { ...PLAIN_LOOK, drawings: { right_forearm: [dot] } };
    for (const [turn, angle] of [
      [1, 0],
      [-1, 0],
      [1, 2.5],
      [-1, -1],
    ]) {
      const elbow = { x: 150, y: 100 };
      const reach = (x, y) => rotate({ x: elbow.x + x, y: elbow.y + y }, angle, elbow);
      const figure = standingFigure();
      const joints = { ...figure.joints, right_elbow: elbow, right_hand: reach(0, 50) };
      const pen = centredPen();
      paintFigure(pen, look, { ...figure, turn, joints }, 1);
      const { x, y } = reach(30 * turn, 25);
      expect([...pen.getImageData(SIDE / 2 + x, SIDE / 2 + y, 1, 1).data]).to.eql([0, 255, 0, 255]);
    }
  });
});
