const CONTROLS = 'button, input, select, textarea, summary, a[href], [role=option], [role=slider]';
const PROSE = 'p, h1, h2, h3, li';

/** The words that a node shows, through slots and shadow roots. */
function textIn(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof HTMLElement) || node.matches('style, [hidden], [aria-hidden=true]')) {
    return '';
  }
  const children =
    node instanceof HTMLSlotElement
      ? node.assignedNodes({ flatten: true })
      : [...(node.shadowRoot ?? node).childNodes];
  return children.map(textIn).join(' ');
}

/** What a screen reader would call an element. */
export function spokenName(element: HTMLElement): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute('aria-labelledby')?.split(' ');
  const labels = ids?.flatMap((id) => root.getElementById(id) ?? []) ?? [
    ...((element as Partial<HTMLInputElement>).labels ?? []),
  ];
  const name =
    element.getAttribute('aria-label') ??
    (labels.length > 0 ? labels : [element]).map(textIn).join(' ');
  return name.replace(/\s+/g, ' ').trim();
}

/** The control that an event is for, or else the sentence that it fell on. */
export function readableIn(event: Event): HTMLElement | undefined {
  const path = event.composedPath().filter((target) => target instanceof HTMLElement);
  return path.find((at) => at.matches(CONTROLS)) ?? path.find((at) => at.matches(PROSE));
}
