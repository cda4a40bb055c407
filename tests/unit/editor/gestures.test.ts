import { expect, it } from 'vitest';
import { Gestures } from '../../../src/editor/gestures.ts';

/** A reader over a view in which the screen is the world, and a list of what it made of the touches. */
function reader({ claimsBelow = 0 } = {}) {
  const did = [];
  const view = { centre: { x: 0, y: 0 }, zoom: 1, size: { x: 0, y: 0 } };
  const tool = {
    tap: ({ x }) => did.push(`tap ${x}`),
    claim: ({ x }) =>
      x < claimsBelow
        ? {
            move: (to) => did.push(`${x} to ${to.x}`),
            end: () => did.push(`let go ${x}`),
            cancel: () => did.push(`lost ${x}`),
          }
        : undefined,
    drag: ({ x }) => ({
      move() {},
      end: () => did.push(`drag ${x}`),
      cancel: () => did.push(`cancel ${x}`),
    }),
  };
  const gestures = new Gestures({ view, carry: () => did.push('look') }, () => tool);
  const touch = (id, x, more) => ({ id, at: { x, y: 0 }, time: 0, ...more });
  return {
    did,
    down: (id, x, more, handle) => gestures.down(touch(id, x, more), handle),
    cancel: () => gestures.cancel(),
    move: (...args) => gestures.move(touch(...args)),
    up: (...ids) => ids.forEach((id) => gestures.up(id)),
  };
}

it.each([
  ['a flat finger', 129, ['tap 10']],
  ['a palm', 230, []],
])('knows %s by its width', (_, width, expected) => {
  const { did, down, up } = reader();
  down(1, 10, { width });
  up(1);
  expect(did).toEqual(expected);
});

it('takes back what a contact began once it spreads into a palm', () => {
  const { did, down, move, up } = reader();
  down(1, 10, { width: 80 });
  move(1, 40, { width: 120 });
  move(1, 50, { width: 260 });
  up(1);
  expect(did).toEqual(['cancel 10']);
});

it.each([
  ['one knuckle', [1]],
  ['two knuckles', [1, 2]],
])('lets a pen take over from %s', (_, knuckles) => {
  const { did, down, move, up } = reader();
  for (const id of knuckles) down(id, 100 * id);
  down(9, 500, { isPen: true });
  move(1, 180);
  move(9, 600);
  up(9, ...knuckles);
  expect(did).toEqual(['drag 500']);
});

it('ignores fingers that land while a pen is down, and heeds them afterwards', () => {
  const { did, down, move, up } = reader();
  down(9, 500, { isPen: true });
  move(9, 600);
  down(1, 100);
  move(1, 180);
  up(9, 1);
  down(2, 10);
  up(2);
  expect(did).toEqual(['drag 500', 'tap 10']);
});

it.each([
  ['repeats a handle that has moved away', ['knob', 'stage'], ['knob', 'knob']],
  ['misses a handle that has slid under the finger', ['stage', 'knob'], ['tap 10']],
  ['repeats no handle once something else has happened', ['knob', 'cancel', 'knob'], ['knob']],
])('a second quick tap %s', (_, steps, expected) => {
  const { did, down, up, cancel } = reader();
  const knob = { takesQuickTaps: true, tap: () => did.push('knob') };
  for (const step of steps) {
    if (step === 'cancel') cancel();
    else down(1, 10, {}, step === 'knob' ? knob : undefined);
    up(1);
  }
  expect(did).toEqual(expected);
});

it('gives each claimed finger a drag of its own, while two others pinch', () => {
  const { did, down, move, up } = reader({ claimsBelow: 100 });
  down(1, 10);
  down(2, 20, { time: 5000 });
  down(3, 300, { time: 5000 });
  down(4, 400, { time: 5000 });
  move(1, 11);
  move(4, 500);
  up(1, 3, 4);
  move(2, 25);
  up(2);
  expect(did).toEqual(['10 to 11', 'look', 'let go 10', '20 to 25', 'let go 20']);
});

it('takes a claim back from a palm alone, and from every finger on a cancel', () => {
  const { did, down, move, up, cancel } = reader({ claimsBelow: 100 });
  down(1, 10, { width: 230 });
  for (const id of [2, 3, 4]) down(id, 10 * id);
  move(2, 21, { width: 260 });
  move(3, 31);
  cancel();
  up(1, 2, 3, 4);
  expect(did).toEqual(['lost 20', '30 to 31', 'lost 30', 'lost 40']);
});
