import type { Gestures, Touch } from '../../src/editor/gestures.ts';
import type { Touchable } from '../../src/editor/tool.ts';
import type { Point } from '../../src/maths/point.ts';

export function pointOn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** Hands every finger, pen and mouse on an element to a gesture reader, and none to the browser. */
export function readPointers(
  element: HTMLElement,
  gestures: () => Gestures,
  handleUnder?: (event: PointerEvent) => Touchable | undefined,
): void {
  const touchOf = (event: PointerEvent): Touch => ({
    id: event.pointerId,
    at: pointOn(element, event),
    time: event.timeStamp,
    width: event.width,
    isPen: event.pointerType === 'pen',
  });
  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    gestures().down(touchOf(event), handleUnder?.(event));
  });
  element.addEventListener('pointermove', (event) => {
    if (gestures().busy) gestures().move(touchOf(event));
    else if (event.pointerType === 'mouse') gestures().hover(pointOn(element, event));
  });
  element.addEventListener('pointerup', ({ pointerId }) => gestures().up(pointerId));
  for (const type of ['pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, ({ pointerId }) => gestures().lose(pointerId));
  element.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType === 'mouse') gestures().hover(undefined);
  });
  // The browser's click could press a panel that a tap has just brought back. After what it takes
  // for a fling it swallows the next tap, and an iPad's Scribble swallows quick Pencil strokes.
  for (const type of ['touchstart', 'touchmove', 'touchend']) {
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }
}
