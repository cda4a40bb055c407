const SAMPLES = [0.25, 0.75].flatMap((x) => [0.25, 0.75].map((y) => [x - 0.5, y - 0.5]));
/** Pixels over which a lens smears each point. */
const BLUR = 1.5;

/** Stands in for a camera: a dim, soft, grainy 16:9 picture of a code `side` px high, held crooked. */
export function cameraView(code, { lines, side, tilt }) {
  const [width, height] = [(lines * 16) / 9, lines];
  const data = new Uint8ClampedArray(width * height * 4).fill(70);
  const [cos, sin, scale] = [Math.cos(tilt), Math.sin(tilt), code.width / side];
  const reach = Math.round(side * 0.6);
  let grain = side;
  for (let down = -reach; down < reach; down++) {
    for (let across = -reach; across < reach; across++) {
      let light = 0;
      for (const [dx, dy] of SAMPLES) {
        const [x, y] = [(across + dx * BLUR) * scale, (down + dy * BLUR) * scale];
        const column = Math.floor(x * cos + y * sin + code.width / 2);
        const row = Math.floor(y * cos - x * sin + code.width / 2);
        const isInside = Math.min(column, row) >= 0 && Math.max(column, row) < code.width;
        light += isInside && code.data[(row * code.width + column) * 4] ? 210 : 70;
      }
      grain = (grain * 16807) % 2147483647;
      const at = ((height / 2 + down) * width + width / 2 + across) * 4;
      data.fill(light / SAMPLES.length + (grain % 17) - 8, at, at + 4);
    }
  }
  return { width, height, data };
}
