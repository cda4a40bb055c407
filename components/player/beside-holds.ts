/** A browser makes no click while another finger is down, so one child's hold would lock the buttons. */
export function pressBesideHolds(root: HTMLElement, isHolding: () => boolean): void {
  root.addEventListener('touchend', (event) => {
    const button = event.composedPath().find((each) => each instanceof HTMLButtonElement);
    const [lifted] = event.changedTouches;
    if (!button || !lifted || !event.cancelable || !isHolding()) return;
    const { clientX: x, clientY: y } = lifted;
    const { left, top, right, bottom } = button.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) return;
    event.preventDefault();
    button.click();
  });
}
