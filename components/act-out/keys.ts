import type { LivePerformance } from '../../src/editor/act-out/live.ts';
import type { Drag } from '../../src/editor/tool.ts';
import { distance, type Point } from '../../src/maths/point.ts';
import type { Deed } from '../../src/scene/performance.ts';

const WAYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
const DEED_KEYS: Readonly<Record<string, Deed>> = {
  ArrowUp: 'jump',
  ArrowDown: 'drop',
  Digit1: 'wave',
  Digit2: 'dance',
  Digit3: 'flop',
};
/** How far ahead of the figure the keys lead it, in world pixels. */
const AHEAD = { walking: 140, running: 700, stopping: 40 };
/** Over its head, so that it takes up nothing on its way. */
const HEIGHT = 400;
const REACH = 320;

/** Arrow keys as a finger that keeps ahead of the chosen figure. Gives the function that ends this. */
export function leadByKeys(live: LivePerformance): () => void {
  let held: { code: string; way: number; drag: Drag; y: number } | undefined;
  let isRunning = false;

  function ahead(way: number, by: number, y?: number): Point {
    const { position = { x: 0, y: 0 }, support = [] } = live.figure(live.chosenId) ?? {};
    // A point that rose with a jump would be read as another flick.
    return {
      x: position.x + way * by,
      y: support.length > 0 || y === undefined ? position.y - HEIGHT : y,
    };
  }

  function letGo() {
    held?.drag.move(ahead(held.way, AHEAD.stopping, held.y));
    held?.drag.end();
    held = undefined;
  }

  function takeUpNearest() {
    const feet = live.figure(live.chosenId)?.position;
    if (!feet) return;
    const [nearest] = live.frame.props
      .filter(({ hidden, position }) => !hidden && distance(position, feet) < REACH)
      .sort((a, b) => distance(a.position, feet) - distance(b.position, feet));
    if (nearest) live.lead(live.chosenId, nearest.position)?.end();
  }

  function press(event: KeyboardEvent) {
    const { code, repeat, shiftKey } = event;
    const [way, deed] = [WAYS[code], DEED_KEYS[code]];
    isRunning = shiftKey;
    // The stage's own pointer has a use for the arrows too.
    if (!(way ?? deed) || event.defaultPrevented) return;
    event.preventDefault();
    if (repeat) return;
    const carries = live.isCarrying(live.chosenId);
    if (deed === 'drop' && !carries) takeUpNearest();
    else if (deed) live.ask(live.chosenId, deed === 'jump' && carries ? 'throw' : deed);
    if (!way) return;
    const at = ahead(way, AHEAD.walking);
    const drag = live.lead(live.chosenId, at);
    held = drag && { code, way, drag, y: at.y };
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('keydown', press, { signal });
  window.addEventListener('blur', letGo, { signal });
  window.addEventListener(
    'keyup',
    ({ code, shiftKey }) => {
      isRunning = shiftKey;
      if (code === held?.code) letGo();
    },
    { signal },
  );
  const stopFollowing = live.played.listen(() => {
    if (!held) return;
    const at = ahead(held.way, isRunning ? AHEAD.running : AHEAD.walking, held.y);
    held.y = at.y;
    held.drag.move(at);
  });
  return () => {
    listening.abort();
    stopFollowing();
  };
}
