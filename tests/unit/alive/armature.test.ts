import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { carry, placementOf } from '../../../src/art/alive/affine.ts';
import { trianglesOf } from '../../../src/art/alive/bend.ts';
import { cellAt, middleOf } from '../../../src/art/alive/grid.ts';
import { partsOf, sourceOf } from '../../../src/art/alive/parts.ts';
import { bonesOf } from '../../../src/art/alive/proportions.ts';
import { BORDER, surveyOf } from '../../../src/art/alive/survey.ts';
import { distance, distanceToSegment, rotate, add } from '../../../src/maths/point.ts';
import { scatter } from '../../../src/maths/scatter.ts';
import { castMember } from '../../../src/scene/file/schemas/figure.ts';
import { DRAWN_SPECIES } from '../../../src/scene/skeleton/species.ts';
import {
  ANIMAL_DOTS,
  DRAWINGS,
  linesThrough,
  PERSON_DOTS,
  pixelsFor,
} from '../../support/inked.ts';

const survey = (drawing) => surveyOf(pixelsFor(drawing), drawing, drawing.plan);
const person = (changed, ...widths) => {
  const joints = { ...PERSON_DOTS, ...changed };
  return { plan: 'two_legs', joints, lines: linesThrough(joints, ...widths) };
};
/** A picture of 320 pixels has two to a cell. */
const inCells = ({ x, y }) => ({ x: x / 2 + BORDER, y: y / 2 + BORDER });
const bendsOf = ({ nape, limbs }) =>
  [nape, ...Object.values(limbs).flatMap(({ bends }) => bends)].filter(Boolean);

describe('a drawing keeps its own proportions', () => {
  it('stands as tall as a person, on legs as long as they were drawn', () => {
    const bones = bonesOf(survey(DRAWINGS.stick).armature);
    // 312 pixels become 300 px. Each leg is 134 pixels long, and straightens to hang down.
    expect(-bones.hip.y).toBeGreaterThan(0.88 * 134 * (300 / 312));
    expect(-bones.hip.y).toBeLessThan(1.02 * 134 * (300 / 312));
    expect(bones.head_radius).toBeCloseTo(40 * (300 / 312), -1);
    expect([bones.left_foot.y, bones.right_foot.y]).toEqual([0, 0]);
  });

  it('has short legs if it was drawn with short legs', () => {
    const low = {
      hip: { x: 160, y: 260 },
      left_knee: { x: 172, y: 285 },
      right_knee: { x: 148, y: 285 },
    };
    const feet = { left_foot: { x: 184, y: 310 }, right_foot: { x: 136, y: 310 } };
    const bones = bonesOf(survey(person({ ...low, ...feet }, 4)).armature);
    expect(-bones.hip.y).toBeLessThan(56);
    expect(distance(bones.hip, bones.neck)).toBeGreaterThan(150);
  });

  it('has its arms at the sides of a wide body, and its legs below a skirt', () => {
    const skirt = [24, { x: 120, y: 226 }, { x: 200, y: 226 }];
    const filler = [50, { x: 160, y: 200 }];
    const { lines } = DRAWINGS.stout;
    const { limbs } = survey({ ...DRAWINGS.stout, lines: [...lines, skirt, filler] }).armature;
    expect(limbs.left_arm.socket.x).toBeGreaterThan(inCells({ x: 188, y: 0 }).x);
    expect(limbs.right_arm.socket.x).toBeLessThan(inCells({ x: 132, y: 0 }).x);
    expect(limbs.left_leg.socket.y).toBeGreaterThan(inCells({ x: 0, y: 236 }).y);
  });

  it('is the same animal whichever way it was drawn looking', () => {
    const other = (name) =>
      name.replace(/left|right/, (side) => (side === 'left' ? 'right' : 'left'));
    const joints = Object.fromEntries(
      Object.entries(ANIMAL_DOTS).map(([name, { x, y }]) => [other(name), { x: 320 - x, y }]),
    );
    const mirrored = {
      plan: 'four_legs',
      joints,
      faces_left: true,
      lines: linesThrough(joints, 14, 60),
    };
    expect(bonesOf(survey(mirrored).armature)).toEqual(bonesOf(survey(DRAWINGS.animal).armature));
  });
});

describe('its parts', () => {
  it.each(Object.entries(DRAWINGS))('leave out nothing of the %s', (_, drawing) => {
    const { grid, armature } = survey(drawing);
    const { trunk, head, limbs } = partsOf(grid, armature);
    const rigid = new Set([trunk, head, ...Object.values(limbs).flat()].flat());
    const bends = bendsOf(armature);
    const isInBend = (at) =>
      bends.some(({ joint, reach, span }) => distance(at, joint) <= Math.hypot(reach, ...span));
    const lost = [...grid.depths.keys()].filter(
      (cell) => grid.depths[cell] && !rigid.has(cell) && !isInBend(middleOf(grid, cell)),
    );
    expect(lost).toEqual([]);
    expect(bends.flatMap((bend) => trianglesOf(bend)).length).toBeLessThan(100);
  });

  it('are measured inside the outline: a big hand beside a leg takes none of it', () => {
    const arm = { left_elbow: { x: 226, y: 170 }, left_hand: { x: 226, y: 250 } };
    const drawing = person(arm, 6);
    const { grid, armature } = survey({
      ...drawing,
      lines: [...drawing.lines, [40, arm.left_hand]],
    });
    const { limbs } = partsOf(grid, armature);
    const [knee, foot] = [PERSON_DOTS.left_knee, PERSON_DOTS.left_foot].map(inCells);
    const isOnShin = (cell) => distanceToSegment(middleOf(grid, cell), knee, foot) < 1.5;
    expect(limbs.left_arm.flat().filter(isOnShin)).toEqual([]);
    // This edge of the hand is nearer to the shin than to the middle of the hand.
    const edge = cellAt(grid, inCells({ x: 211, y: 259 }));
    expect(limbs.left_arm.flat()).toContain(edge);
    expect(limbs.left_leg.flat()).not.toContain(edge);
  });

  it('show one drawn leg twice when two legs have their dots on it', () => {
    const joints = {
      ...ANIMAL_DOTS,
      right_knee: ANIMAL_DOTS.left_knee,
      right_foot: ANIMAL_DOTS.left_foot,
    };
    const { armature } = survey({ plan: 'four_legs', joints, lines: linesThrough(joints, 14, 60) });
    expect(sourceOf(armature, 'right_leg')).toBe('left_leg');
    expect(sourceOf(armature, 'right_arm')).toBe('right_arm');
  });
});

it('wherever the dots are left, even on blank paper, the figure can be saved and bent', () => {
  const pictures = [pixelsFor(DRAWINGS.stout), pixelsFor({ lines: [] })];
  for (let seed = 0; seed < (process.env.MEASURE === 'full' ? 300 : 9); seed++) {
    const plan = Object.keys(DRAWN_SPECIES)[seed % 3];
    // The first three heap every dot on one place.
    const place = (index) => 400 * scatter(seed, seed < 3 ? 0 : index) - 40;
    const joints = Object.fromEntries(
      Object.keys(PERSON_DOTS).map((name, at) => [name, { x: place(at), y: place(at + 20) }]),
    );
    const { grid, armature } = surveyOf(pictures[seed % 4 === 3 ? 1 : 0], { joints }, plan);
    const member = { key: '', name: '', species: DRAWN_SPECIES[plan], bones: bonesOf(armature) };
    expect(v.safeParse(castMember, member).issues?.[0].message, `seed ${seed}`).toBeUndefined();
    expect(partsOf(grid, armature).trunk.every(Number.isInteger)).toBe(true);
    const corners = bendsOf(armature).flatMap((bend) => trianglesOf(bend).flat());
    expect(corners.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  }
});

it('a placement turns, stretches, skews and mirrors as its map does', () => {
  for (let seed = 0; seed < 20; seed++) {
    const [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map((index) => 4 * scatter(seed, index) - 2);
    const { at, rotation, scale, stretchX, stretchY, skew } = placementOf({ a, b, c, d, e, f }, 3);
    const [x, y] = [5 * scale * stretchX, 7 * scale * stretchY];
    const placed = add(at, rotate({ x: x + y * Math.sin(skew), y: y * Math.cos(skew) }, rotation));
    expect(distance(placed, carry({ a, b, c, d, e, f }, { x: 5, y: 7 }))).toBeLessThan(1e-6);
  }
});
