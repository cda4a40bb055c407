/** A screen is known by the elements that hold its controls, whatever the language. */
const screenOf = (controls) =>
  [...new Set(controls.flatMap(({ hosts }) => hosts))].sort().join(' ');

const least = (items, countOf) => {
  const fewest = Math.min(...items.map(countOf));
  return items.filter((item) => countOf(item) === fewest);
};

/** What the monkey has learnt of the app: which presses lead from the stage to which elements. */
export class Routes {
  /** Every element that has had a control in reach. */
  readonly seen = new Set<string>();
  private readonly toScreen = new Map<string, string[]>();
  private readonly toElement = new Map<string, { route: string[]; outings: number }>();
  private readonly presses = new Map<string, number>();

  /** Gives each control a key, by which it is known again. */
  see(controls) {
    const keys = [];
    return controls.map((control) => {
      for (const host of control.hosts) this.seen.add(host);
      const kind = `${control.hosts} ${control.icon}`;
      const key = `${kind} ${keys.filter((each) => each === kind).length}`;
      keys.push(kind);
      return { ...control, key };
    });
  }

  leastPressed(controls) {
    return least(controls, ({ key }) => this.presses.get(key) ?? 0);
  }

  learn(before, { key }, after): void {
    this.presses.set(key, (this.presses.get(key) ?? 0) + 1);
    const known = this.toScreen.get(screenOf(before));
    if (!known) return;
    const route = [...known, key];
    const isBetter = (other) => !other || route.length < other.length;
    if (isBetter(this.toScreen.get(screenOf(after)))) this.toScreen.set(screenOf(after), route);
    for (const host of after.flatMap(({ hosts }) => hosts)) {
      const old = this.toElement.get(host);
      if (isBetter(old?.route)) this.toElement.set(host, { route, outings: old?.outings ?? 0 });
    }
  }

  nextOuting(onStage): string[] {
    this.toScreen.set(screenOf(onStage), []);
    const outing = least([...this.toElement.values()], ({ outings }) => outings).at(-1);
    if (outing) outing.outings += 1;
    return outing?.route ?? [];
  }
}
