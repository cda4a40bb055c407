import { piece } from './scenes.ts';

const FLOOR = 3000;

/** Ground, ramps up to 45°, stairs and single steps, joined end to end from x = -600. All can be walked. */
export function walkableTerrain({ roll, pick }, stretches = 9) {
  const terrain = [piece('ground', -600, 0, 800, FLOOR)];
  let [x, y, afterStairs] = [200, 0, false];
  for (let count = 0; count < stretches; count++) {
    const shape = pick(['ground', 'ground', 'ramp', 'ramp', 'step']);
    const width = Math.round(roll(96, 420));
    const down = pick([true, false]);
    // The last tread of a flight of stairs is a step already.
    if (shape === 'ground' && !afterStairs) y += pick([0, Math.round(roll(-40, 40))]);
    afterStairs = shape === 'step';
    const rise = shape === 'ground' ? 0 : Math.round(roll(0.15, 1) * Math.min(width, 260));
    const foot = down ? y + rise : y;
    // The ground under it sometimes overlaps its neighbour.
    const overlap = pick([0, 0, 24]);
    const under = Math.max(y, foot) + (overlap ? 300 : 0);
    if (overlap) terrain.push(piece('ground', x - overlap, under, width + overlap, FLOOR - under));
    terrain.push(
      piece('ground', x, foot, width, FLOOR - foot, { material: pick(['grass', 'stone']) }),
    );
    if (rise) terrain.push(piece(shape, x, foot - rise, width, rise, { flip: down }));
    [x, y] = [x + width, down ? foot : foot - rise];
  }
  terrain.push(piece('ground', x, y, 800, FLOOR - y));
  return { terrain, end: { x: x + 200, y } };
}

/** Pieces of any shape, size, turn and material, dropped anywhere over a floor. */
export function jumbledTerrain({ roll, pick }, pieces = 14) {
  return [
    piece('ground', -1500, 0, 4500, 128),
    ...Array.from({ length: pieces }, () => {
      const height = roll(24, 260);
      const y = pick([-height, -height, roll(-500, 0)]);
      return piece(
        pick(['ground', 'ramp', 'step']),
        pick([roll(200, 2200), roll(-1400, -700)]),
        y,
        roll(48, 500),
        height,
        {
          flip: pick([true, false]),
          rotation: pick([0, 0, 0, roll(-3, 3)]),
          material: pick(['grass', 'grass', 'stone', 'ice', 'bouncy']),
        },
      );
    }),
  ];
}
