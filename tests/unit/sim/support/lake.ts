import { piece, play, prop, sceneOf } from './scenes.ts';

export const water = (x, y, width, height) =>
  piece('ground', x, y, width, height, { material: 'water' });

/** The surface is at y = 0, and the bed at 600. */
export const [BED, FIRST] = [600, 100];
export const lake = (width = 4000) => [
  piece('ground', -3000, BED, width + 2000, 128),
  piece('ground', -3000, -16, 1000, BED + 16),
  piece('ground', width - 2000, -16, 1000, BED + 16),
  water(-2000, 0, width, BED),
];

export function floated(props, { seconds = 15, terrain = lake(), ...more } = {}) {
  const run = play(sceneOf({ terrain, props, stickmen: [], ...more }), {
    ticks: Math.round(seconds * 60),
  });
  const bodies = run.simulation.snapshot().state.physics.bodies;
  return {
    ...run,
    ends: run.frames.at(-1).props,
    isAsleep: bodies.every((body) => body.isSleeping || body.isStatic),
    entered: run.events.filter(({ type }) => type === 'entered_water').map(({ id }) => id),
  };
}

export const ring = (...corners) => corners.map(([x, y]) => ({ x, y }));
export const block = (x, y) =>
  ring([-x / 2, -y / 2], [x / 2, -y / 2], [x / 2, y / 2], [-x / 2, y / 2]);
/** 440 by 180, with walls 20 thick. */
export const HULL = ring(
  [-220, -90],
  [-200, -90],
  [-200, 70],
  [200, 70],
  [200, -90],
  [220, -90],
  [220, 90],
  [-220, 90],
);
export const boat = (more = {}) => prop('drawn', 0, -70, { outline: HULL, ...more });
export const anvils = (count) =>
  [0, -132, 132].slice(0, count).map((x) => prop('anvil', count === 2 ? x + 66 : x, -42));
