/** What the machine cards ask and show on the stage. It is loaded apart, once Direct is first shown. */
import type { Words } from '../../i18n/words.ts';
import { onDemand } from '../../state/on-demand.ts';
import type { Errand } from '../tool.ts';

export const machineErrands = onDemand(async () => {
  const [destination, machine] = await Promise.all([
    import('./pick-destination.ts'),
    import('./pick-machine.ts'),
  ]);
  return { ...destination, ...machine };
});

type Loaded = NonNullable<ReturnType<typeof machineErrands>>;

/** It shows its hint at once, and takes taps when its code has come. */
export function machineErrand(hint: Words, make: (loaded: Loaded) => Errand): Errand {
  let made: Errand | undefined;
  const errand = () => {
    const loaded = machineErrands();
    return loaded && (made ??= make(loaded));
  };
  return {
    hint: () => (errand()?.hint ?? hint)(),
    tap: (at) => errand()?.tap?.(at),
    hover: (at) => errand()?.hover?.(at),
    links: () => errand()?.links?.() ?? [],
    overlays: () => errand()?.overlays?.() ?? [],
  };
}
