/** A second tap never acts on whatever slid under the finger, and never removes a second thing. */
import { isSecondTap, SECOND_TAP } from '../../src/editor/second-tap.ts';
import { holds } from '../../src/maths/box.ts';
import { distance, type Point } from '../../src/maths/point.ts';

/** A handle counts as the stage, whose own gesture reader judges it. */
const CONTROLS = 'button:not([data-handle]), input, label, a, dialog, sm-stage-view';

interface Tap {
  readonly control: Element;
  /** What it says, and whether what it opens is open. */
  readonly face?: string;
  /** A dialog lies over the whole screen, since a tap beside it closes it. */
  readonly dialog?: Element;
  readonly at: Point;
  /** When the finger lifted. A press that slid away was no tap, and has none. */
  liftedAt?: number;
}

const pointOf = ({ clientX: x, clientY: y }: MouseEvent): Point => ({ x, y });

function tapOf(event: MouseEvent): Tap {
  const path = event.composedPath().filter((target) => target instanceof Element);
  const control = path.find((element) => element.matches(CONTROLS)) ?? document.body;
  const face =
    control instanceof HTMLButtonElement
      ? `${control.ariaExpanded} ${control.ariaLabel ?? control.textContent}`
      : undefined;
  const dialog = path.find((element) => element instanceof HTMLDialogElement);
  return { control, face, dialog, at: pointOf(event) };
}

function isMistaken(first: Tap, second: Tap, time: number): boolean {
  if (!isSecondTap({ at: first.at, time: first.liftedAt ?? -Infinity }, { at: second.at, time }))
    return false;
  if (first.dialog !== second.dialog) return true;
  if (first.control === second.control)
    return first.face !== second.face || first.control.hasAttribute('data-once');
  // Two keys that lie side by side, as they did before, may be tapped as quickly as a child likes.
  const covers = ({ control }: Tap) => holds(control.getBoundingClientRect(), first.at);
  return covers(second) || !covers(first);
}

/** Gives the function that ends the guard. */
export function guardSecondTaps(): () => void {
  let last: Tap | undefined;
  let lastClick: Tap | undefined;
  let swallowed: PointerEvent | undefined;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  const press = (event: PointerEvent) => {
    const tap = tapOf(event);
    swallowed = last && isMistaken(last, tap, event.timeStamp) ? event : undefined;
    if (swallowed) swallow(event);
    else last = tap;
  };
  const lift = (event: PointerEvent) => {
    if (last && distance(last.at, pointOf(event)) <= SECOND_TAP.withinPx)
      last.liftedAt = event.timeStamp;
    if (event.pointerId === swallowed?.pointerId) swallow(event);
  };
  // On a busy page both presses come before the first click, so clicks are judged by their own times.
  const click = (event: MouseEvent) => {
    // A click with no count came from a key or a screen reader.
    if (event.detail === 0) return;
    const { timeStamp: time } = event;
    const tap = { ...tapOf(event), liftedAt: time };
    const followsSwallowed = swallowed !== undefined && time >= swallowed.timeStamp;
    // A label passes its click on to its input, with the same time.
    const isSecond =
      lastClick && time > (lastClick.liftedAt ?? 0) && isMistaken(lastClick, tap, time);
    if (followsSwallowed || isSecond) swallow(event);
    else lastClick = tap;
  };

  // Enter that is held down would remove one thing after another.
  const key = (event: KeyboardEvent) => {
    const [target] = event.composedPath();
    const removes = target instanceof Element && target.hasAttribute('data-once');
    if (event.repeat && event.key === 'Enter' && removes) swallow(event);
  };

  window.addEventListener('keydown', key, options);
  window.addEventListener('pointerdown', press, options);
  window.addEventListener('pointerup', lift, options);
  window.addEventListener('click', click, options);
  return () => listening.abort();
}
