import { copyThingsFrom } from '../../scene/commands/copying.ts';
import type { Scene } from '../../scene/types.ts';
import { batch } from '../../state/signals.ts';
import { chooseCopies } from './selection-acts.ts';
import type { Workbench } from './workbench.ts';

interface Host {
  readonly scene: Scene;
  readonly edit: { readonly workbench: Workbench<'document' | 'selection' | 'camera'> };
  showScene(index: number): void;
}

/** Goes to that scene, where copies of the chosen things stand in the same place, or beside their like. */
export function copyToScene(host: Host, index: number): void {
  const { scene: source, edit } = host;
  const { ids } = edit.workbench.selection;
  batch(() => {
    host.showScene(index);
    chooseCopies(edit.workbench, source, ids, (offset) => copyThingsFrom(source, ids, offset));
  });
}
