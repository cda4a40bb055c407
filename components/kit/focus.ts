/** The element that really has the focus, however deep in shadow roots. */
export function focusedElement(): HTMLElement | undefined {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused instanceof HTMLElement ? focused : undefined;
}

const TRAIL_LENGTH = 8;

/** Whether it stands in something that is seen only while it has the focus. */
function isPassing(element: Element): boolean {
  const root = element.getRootNode();
  return (
    element.closest('[data-passing]') !== null ||
    (root instanceof ShadowRoot && isPassing(root.host))
  );
}

/**
 * When a key takes away the control that had the focus, the focus goes back to the latest control
 * that was pressed and is still there. Gives the function that ends this.
 */
export function keepFocusInReach(): () => void {
  let trail: HTMLElement[] = [];

  function catchFocus() {
    const focused = focusedElement();
    if (focused && focused !== document.body && !focused.matches(':disabled')) return;
    trail = trail.filter(({ isConnected }) => isConnected);
    trail.some((element) => {
      element.focus({ preventScroll: true });
      return focusedElement() === element;
    });
  }

  const note = ({ key }: KeyboardEvent) => {
    if (!['Enter', ' ', 'Escape', 'Delete', 'Backspace'].includes(key)) return;
    const pressed = focusedElement();
    if (pressed instanceof HTMLButtonElement && !isPassing(pressed))
      trail = [pressed, ...trail.filter((other) => other !== pressed)].slice(0, TRAIL_LENGTH);
  };
  // By the frame after the key, panels have come and gone and have placed the focus if they can.
  const check = () => requestAnimationFrame(() => setTimeout(catchFocus));
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', note, options);
  window.addEventListener('keyup', ({ key }) => key !== 'Tab' && check(), options);
  return () => listening.abort();
}
