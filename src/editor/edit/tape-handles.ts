/** A tape is pulled out by either end. */
import { msg } from '../../i18n/words.ts';
import { add, distance, rotate, subtract, type Point } from '../../maths/point.ts';
import { solidSpans } from '../../scene/geometry/ground.ts';
import { PX_PER_METRE } from '../../scene/measuring/instruments.ts';
import { endsOf, headingOf, layTape, metresOf } from '../../scene/measuring/tape.ts';
import { propIn } from '../../scene/lookup.ts';
import type { Prop, Scene } from '../../scene/types.ts';
import { commandDrag } from '../command-drag.ts';
import type { Handle } from '../tool.ts';
import type { Workbench } from './workbench.ts';

/** With snap on: the radians within which it lies level or upright, and the px within which an end finds the ground. */
const SNAP = { angle: 0.1, ground: 20 };
const QUARTER = Math.PI / 2;
/** px beyond an end, so that the finger hides nothing that is being measured. */
const STANDOFF_PX = 44;
const METRES_A_TAP = 0.5;

function ontoGround({ terrain }: Scene, { x, y }: Point): Point {
  const near = solidSpans(terrain, x).find(({ top }) => Math.abs(top - y) < SNAP.ground);
  return { x, y: near?.top ?? y };
}

function squared(heading: number): number {
  const square = Math.round(heading / QUARTER) * QUARTER;
  return Math.abs(square - heading) < SNAP.angle ? square : heading;
}

export function tapeHandles(parts: Workbench<'document' | 'options'>, tape: Prop): Handle[] {
  const { document, options } = parts;
  const [nought, far] = endsOf(tape);
  const shown = endsOf(propIn(document.shown, tape.id) ?? tape);
  return [true, false].map((isFar): Handle => {
    const [fixed, end] = isFar ? [nought, far] : [far, nought];
    const [shownFixed, shownEnd] = isFar ? shown : [shown[1], shown[0]];
    return {
      key: isFar ? 'tape end' : 'tape start',
      at: shownEnd,
      offset: rotate({ x: STANDOFF_PX + (isFar ? 24 : 0), y: 0 }, headingOf(shownFixed, shownEnd)),
      shape: 'knob',
      tone: 'edit',
      icon: 'ph:arrows-out-cardinal',
      label: isFar ? msg('End of the tape') : msg('Start of the tape'),
      takesQuickTaps: true,
      tap() {
        const metres = metresOf(tape) + METRES_A_TAP;
        document.apply(layTape(tape.id, fixed, headingOf(fixed, end), metres, isFar));
      },
      drag: (from) =>
        commandDrag(parts, (finger) => {
          const { snap } = options();
          const pulled = add(end, subtract(finger, from));
          const to = snap ? ontoGround(document.scene, pulled) : pulled;
          const free = headingOf(fixed, to);
          const heading = snap ? squared(free) : free;
          const metres = (distance(fixed, to) * Math.cos(heading - free)) / PX_PER_METRE;
          return layTape(tape.id, fixed, heading, metres, isFar);
        }),
    };
  });
}
