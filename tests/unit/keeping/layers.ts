/** Stands in for the page's layers, so that a screen's wiring can be tried without a browser. */
import { beforeEach } from 'vitest';

const shown = new Map<Layer, unknown>();
export const clearLayers = () => shown.clear();
beforeEach(clearLayers);

export class Layer {
  get isShown() {
    return shown.has(this);
  }

  show(template) {
    shown.delete(this);
    shown.set(this, template);
  }

  hide = () => void shown.delete(this);
}

function* bindings(template) {
  for (const [index, value] of template.values.entries()) {
    yield [template.strings[index], value];
    if (value?.strings) yield* bindings(value);
  }
}

/** What the topmost layer that has it binds to `.property` or `@event`. */
export function bound(name: string) {
  const all = [...shown.values()].reverse().flatMap((template) => [...bindings(template)]);
  return all.find(([before]) => before.endsWith(`${name}=`))?.[1];
}

export const send = (event: string, detail?: unknown) => bound(`@${event}`)({ detail });

/** The outermost element of each layer, the topmost last. */
export const elementsShown = () =>
  [...shown.values()].map((template) => /<([\w-]+)/.exec(template.strings[0])?.[1]);
