import { msg } from '../../src/i18n/words.ts';
import type { Touches } from '../../src/player/touches.ts';
import { tile } from '../kit/tile.ts';

/** With it on, plain taps and keys pick a thing up and carry it. */
export function grabTile(touches: Touches, options: Parameters<typeof tile>[3] = {}) {
  const { carrying } = touches;
  const label = carrying === 'holding' ? msg('Let go') : msg('Grab');
  return tile(
    carrying === 'holding' ? 'ph:hand' : 'ph:hand-grabbing',
    label,
    () => touches.toggleCarrying(),
    { ...options, pressed: carrying !== 'off' },
  );
}
