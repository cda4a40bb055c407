/** Runs in the page: the middle of every control that a finger could press just now. */
export function controlsInReach() {
  const all = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? all(each.shadowRoot) : []),
    ]);
  return all(document).flatMap((each) => {
    if (!each.matches('button:enabled, input, textarea')) return [];
    const box = each.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const root = each.getRootNode();
    const hit = box.width > 1 && root.elementFromPoint(x, y);
    if (!hit || !(each.contains(hit) || root.host?.contains(hit))) return [];
    // The way to the stage is known by its picture, which is the same in every language.
    const owner = root.host?.localName === 'sm-button' ? root.host : each;
    const hosts = [];
    for (let host = root.host; host; host = host.getRootNode().host) hosts.push(host.localName);
    return {
      hosts,
      takesText: each.matches('textarea, input[type=text], input:not([type])'),
      x,
      y,
      icon: owner.icon,
      name: (each.ariaLabel ?? each.textContent).trim(),
      classes: owner.className,
    };
  });
}

/** Runs in the page. */
export const gateAnswer = () =>
  String(document.querySelector('sm-gate').sum.reduce((product, each) => product * each));
