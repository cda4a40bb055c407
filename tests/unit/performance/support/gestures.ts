/** A finger that does exactly as it is told, with Pip. */
import { PIP } from '../../sim/support/scenes.ts';
import { film } from './replay.ts';

export const CHEST = -180;

/** From one point to the next over so many ticks, beginning on `tick`. */
export const sweep = (tick, ticks, [x, y = CHEST], [toX, toY = y], id = PIP) =>
  Array.from({ length: ticks + 1 }, (_, step) => ({
    type: 'lead',
    id,
    tick: tick + step,
    at: { x: x + ((toX - x) * step) / ticks, y: y + ((toY - y) * step) / ticks },
  }));

export const lift = (tick, id = PIP) => ({ type: 'let_go', id, tick });
export const press = (tick, deed, id = PIP) => ({ type: 'deed', id, tick, deed });

/** Up by 240 px in a tenth of a second, and off the glass. */
export const flick = (tick, x, across = 0, y = CHEST) => [
  ...sweep(tick, 6, [x, y], [x + across, y - 240]),
  lift(tick + 7),
];

export const shaky = (inputs, px) =>
  inputs.map(({ at, ...input }) =>
    at ? { ...input, at: { x: at.x + px * Math.sin(input.tick / 3), y: at.y } } : input,
  );

/** The acted film, and what Pip began in it. */
export function led(scene, ticks, ...inputs) {
  const run = film(scene, ticks, inputs.flat());
  const own = run.events.filter(({ id }) => id === PIP);
  const figures = run.frames.map((frame) => frame.figures[0]);
  return {
    ...run,
    figures,
    last: figures.at(-1),
    did: own.flatMap(({ type, action }) =>
      type === 'action_started' ? (action.gesture ?? action.type) : [],
    ),
    of: (type) => own.filter((event) => event.type === type),
    performance: { inputs: inputs.flat(), lines: [], ticks },
  };
}
