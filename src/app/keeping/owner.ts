import type { SmApp } from '../../../components/shell/app.ts';
import { effect } from '../../state/signals.ts';
import type { Shelf } from '../../storage/records.ts';

/** On a shared tablet, the stage says whose shelf its story is on. */
export function showOwner(app: SmApp, owner: () => Shelf | undefined): void {
  const tag = document.createElement('sm-owner-tag');
  tag.slot = 'owner';
  app.append(tag);
  effect(() => {
    const shelf = (tag.shelf = owner());
    if (shelf) void import('../../../components/home/owner-tag.ts');
  });
}
