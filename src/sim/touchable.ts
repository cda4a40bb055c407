/** What a finger can do in Play. The page asks this without loading the simulation. */
import { isGame } from '../scene/game/parts.ts';
import { isInstrument } from '../scene/measuring/instruments.ts';
import { bodyOf, PROPS } from '../scene/props.ts';
import type { Id, Prop, Scene } from '../scene/types.ts';
import type { Frame } from './frame.ts';

/** Whatever can be grabbed can be poked too. */
export type Touchable = 'grab' | 'poke';

/** A see-saw is held by its beam and a swing by its seat. Areas and instruments are not touched. */
export function touchOf(prop: Prop): Touchable | undefined {
  const { kind, pinned, scenery } = prop;
  if (PROPS[kind].unseen || isInstrument(prop)) return undefined;
  if (scenery) return 'poke';
  const moves = bodyOf(prop) === 'loose' ? !pinned : PROPS[kind].tilts !== undefined;
  return moves ? 'grab' : 'poke';
}

/** The things that answer a finger by themselves. A game keeps its own controls, and has none. */
export function touchableIn(scene: Scene, { figures, props }: Frame): Map<Id, Touchable> {
  const things = new Map<Id, Touchable>();
  if (isGame(scene)) return things;
  scene.props.forEach((prop, index) => {
    const touch = props[index]?.hidden === false && touchOf(prop);
    if (touch) things.set(prop.id, touch);
  });
  for (const { id, out } of figures) if (!out) things.set(id, 'grab');
  return things;
}
