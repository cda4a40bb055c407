/** Runs in the page. Lists every control that is too small, clipped or covered, and all the words shown. */
export function auditScreen() {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? all(each.shadowRoot) : []),
    ]);
  const lineage = (node) => {
    const parent = node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
    return parent ? [node, ...lineage(parent)] : [node];
  };
  const within = (node, selector) => lineage(node).some((each) => each.matches(selector));
  const topmostAt = (x, y, root = document) => {
    const found = root.elementFromPoint(x, y);
    const deeper = found?.shadowRoot?.elementFromPoint(x, y);
    return deeper && deeper !== found ? topmostAt(x, y, found.shadowRoot) : found;
  };

  const elements = all(document);
  const modal = elements.findLast((each) => each.matches('dialog:modal'));
  const inUse = elements.filter(
    (each) =>
      each.checkVisibility({ visibilityProperty: true }) &&
      (modal ? lineage(each).includes(modal) : !within(each, '[inert]')),
  );
  const controls = inUse.filter(
    (each) => each.matches('button, input, select, a[href]') && !within(each, '.unseen'),
  );

  const faults = controls.flatMap((control) => {
    const name =
      (control.ariaLabel ?? control.textContent).trim() || control.outerHTML.slice(0, 60);
    const { offsetWidth: width, offsetHeight: height } = control;
    if (Math.min(width, height) < 48) return `${name} is ${width} by ${height}`;
    if (control.scrollWidth > control.clientWidth + 1 && control.matches('button:not(.handle)'))
      return `${name} overflows`;
    // A flag stands in the world, and goes under panels and off the screen with it.
    if (control.matches('.flag')) return [];
    // Only what a finger could scroll counts: scrollIntoView would also move a box that merely clips.
    for (const box of lineage(control).slice(1)) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const [own, outer] = [control, box].map((each) => each.getBoundingClientRect());
      if (overflowX === 'auto') box.scrollLeft += own.x + own.width / 2 - outer.x - outer.width / 2;
      if (overflowY === 'auto')
        box.scrollTop += own.y + own.height / 2 - outer.y - outer.height / 2;
    }
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5)
      return `${name} is off the screen`;
    if (control.disabled) return [];
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = control.matches('.handle')
      ? []
      : [
          [left + 5, y],
          [right - 5, y],
          [x, top + 5],
          [x, bottom - 5],
        ];
    const cover = [[x, y], ...edges]
      .map(([atX, atY]) => topmostAt(atX, atY))
      // A menu that the child has just opened may lie over what is under it.
      .find(
        (found) =>
          !lineage(found).includes(control) && !within(found, 'sm-beside, .pad, .over, sm-toast'),
      );
    return cover
      ? `${name} is covered by ${lineage(cover).find((each) => each.shadowRoot)?.localName} ${cover.localName}.${cover.className}`
      : [];
  });
  for (const each of inUse) each.scrollTo(0, 0);

  // What is marked as another language, such as its name in the list of them, is meant to be.
  const words = inUse
    .filter((each) => !within(each, '[lang]:not(html)'))
    .flatMap((each) => [
      ...[...each.childNodes, ...(each.shadowRoot?.childNodes ?? [])]
        .filter((node) => node instanceof Text)
        .map(({ data }) => data),
      each.ariaLabel ?? '',
    ]);
  return {
    faults,
    controls: controls.length,
    words: [...new Set(words.map((text) => text.trim()))],
  };
}
