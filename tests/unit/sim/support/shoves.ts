import { vi } from 'vitest';
import { StickmanRig } from '../../../../src/sim/rig/rig.ts';
import { FIGURE } from '../../../../src/sim/tuning.ts';
import { PIP, play } from './scenes.ts';

/** Plays a scene in which Pip is shoved: `shoves[tick]` is the px/s to the right that it is given. */
export function playShoved(scene, shoves, playing) {
  const mass = FIGURE.mass * (scene.stickmen[0].scale ?? 1);
  const tick = StickmanRig.prototype.tick;
  let now = 0;
  const spy = vi.spyOn(StickmanRig.prototype, 'tick').mockImplementation(function () {
    tick.call(this);
    if (this.id === PIP && shoves[++now]) this.shove({ x: shoves[now] * mass, y: 0 });
  });
  try {
    return play(scene, playing);
  } finally {
    spy.mockRestore();
  }
}
