/** Lays a backdrop out on the screen. Far things move and grow less than the stage does. */
import { perObject } from '../../maths/memory.ts';
import { clamp, mix } from '../../maths/number.ts';
import { ORIGIN } from '../../maths/point.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import { toScreen, type View } from '../../maths/view.ts';
import type { BackdropName } from '../../scene/backdrops.ts';
import { GROUND_LEVEL, STAGE_SIZE } from '../../scene/new-scene.ts';
import { onDemand } from '../../state/on-demand.ts';
import { blend, WHITE } from '../colour.ts';
import { bounds, square, type Drawing, type Put } from '../drawing.ts';
import { serialOf } from '../serial.ts';
import { disc, discs, downward, fill, line, moved, slab, star, within } from '../shapes.ts';
import { meadow } from './meadow.ts';
import { BAND_WIDTH, type BackdropArt } from './scenery.ts';

const elsewhere = onDemand(() => import('./elsewhere.ts'));

/** The height in the world that the horizon follows: where a new scene's ground lies. */
export const HORIZON = GROUND_LEVEL;
const BAND_FOOT = 24;
/** A gradient is painted once at this size, then stretched. */
const WASH = { x: 4, y: 256 };

const STAR: Drawing = {
  key: 'sky star',
  box: square(10),
  paint: (pen) => fill(pen, star(0, 0, 9, 4, 0.38), '#fff6cf'),
};
const FLAKE: Drawing = {
  key: 'flake',
  box: square(7),
  paint: (pen) => fill(pen, disc(0, 0, 5), WHITE),
};
const BUBBLE: Drawing = {
  key: 'sea bubble',
  box: square(12),
  paint: (pen) => line(pen, disc(0, 0, 10), '#d5f6ff', 2),
};

function paintCloud(pen: CanvasRenderingContext2D, colour: string): void {
  const shape = discs([
    [-52, -12, 34],
    [4, -28, 48],
    [58, -8, 30],
  ]);
  shape.addPath(slab(-112, -10, 224, 42, 21));
  fill(pen, shape, blend(colour, '#8fb4e8', 0.18));
  within(pen, shape, () => moved(pen, -3, -10, 1, () => fill(pen, shape, colour)));
}

const drawingsOf = perObject((art: BackdropArt) => {
  const named = (part: string, drawing: Omit<Drawing, 'key'>): Drawing => ({
    key: `backdrop ${serialOf(art)} ${part}`,
    ...drawing,
  });
  const wash = (part: string, colours: readonly string[]) =>
    named(part, {
      box: bounds(0, 0, WASH.x, WASH.y),
      density: 1,
      paint: (pen) => fill(pen, slab(0, 0, WASH.x, WASH.y), downward(pen, 0, WASH.y, colours)),
    });
  const { clouds } = art;
  const [land, depths] = [art.bands.at(-1)?.colour ?? WHITE, art.sky[1] ?? WHITE];
  return {
    sky: wash('sky', art.sky),
    orb: named('orb', { box: square(160), paint: art.orb }),
    cloud:
      clouds &&
      named('cloud', { box: bounds(-116, -80, 116, 36), paint: (pen) => paintCloud(pen, clouds) }),
    bands: art.bands.map(({ parallax, height, colour, paint }, index) => ({
      parallax,
      strip: named(`band ${index}`, {
        box: bounds(-4, -height, BAND_WIDTH + 4, BAND_FOOT),
        paint: (pen) => paint(pen, colour),
      }),
    })),
    haze: wash('haze', [land, land, blend(land, depths, 0.6), depths, depths, depths]),
  };
});

const wrapped = (value: number, span: number) => ((value % span) + span) % span;

/** `put` takes places on the screen. */
export function putBackdrop(put: Put, name: BackdropName, view: View, tick: number): void {
  if (name === 'meadow') return putOutdoors(put, meadow, view, tick);
  const loaded = elsewhere();
  if (!loaded) {
    const [stretchX, stretchY] = [view.size.x / WASH.x, view.size.y / WASH.y];
    return put(drawingsOf(meadow).sky, { at: ORIGIN, stretchX, stretchY });
  }
  const art = loaded[name];
  if ('bands' in art) putOutdoors(put, art, view, tick);
  else loaded.putRoom(put, art, view);
}

function putOutdoors(put: Put, art: BackdropArt, view: View, tick: number): void {
  const { sky, orb, cloud, bands, haze } = drawingsOf(art);
  const { x: width, y: height } = view.size;
  const fitted = Math.sqrt(width * height) / 1400;
  const scale = fitted * clamp(view.zoom / fitted, 0.3, 3) ** 0.25;
  const level = toScreen(view, { x: 0, y: HORIZON }).y;
  const horizon = clamp(mix(height * 0.82, level, 0.85), height * 0.45, height * 1.04);
  const pan = (view.centre.x - STAGE_SIZE.x / 2) * scale;

  put(sky, { at: ORIGIN, stretchX: width / WASH.x, stretchY: (horizon + 2) / WASH.y });
  for (const at of upTo(art.stars ? 60 : 0)) {
    const x = wrapped(scatter(at, 1) * width - pan * 0.02, width);
    const size = (0.35 + scatter(at, 3) ** 3) * (1 + 0.2 * Math.sin(tick / 20 + at));
    put(STAR, {
      at: { x, y: scatter(at, 2) * horizon * 0.8 },
      scale,
      stretchX: size,
      stretchY: size,
    });
  }

  if (cloud) {
    const span = width + 400 * scale;
    for (const at of upTo(5)) {
      const size = 0.55 + ((at * 3) % 5) * 0.12;
      const x = wrapped((at + 0.05) * (span / 5) + (tick * 0.1 * scale - pan * 0.06) * size, span);
      const place = { x: x - 200 * scale, y: horizon * (0.14 + ((at * 2 + 1) % 5) * 0.075) };
      put(cloud, { at: place, scale, stretchX: at % 2 ? -size : size, stretchY: size });
    }
  }

  put(orb, { at: { x: width * 0.76, y: horizon * 0.27 }, scale });

  const stride = BAND_WIDTH * scale;
  for (const { parallax, strip } of bands) {
    const first = wrapped(width / 2 - stride / 2 - pan * parallax, stride) - stride;
    for (let x = first; x < width; x += stride) put(strip, { at: { x, y: horizon }, scale });
  }
  // The land fades into the air below, so that a gap in the ground reads as a drop.
  const foot = { x: 0, y: horizon + (BAND_FOOT / 2) * scale };
  put(haze, { at: foot, stretchX: width / WASH.x, stretchY: (height * 0.56) / WASH.y });

  const [speck, way] = art.bubbles ? [BUBBLE, -1] : [FLAKE, 1];
  for (const at of upTo(art.snowfall ? 44 : art.bubbles ? 20 : 0)) {
    const size = 0.5 + scatter(at, 6) * 0.6;
    const sway = Math.sin(tick / 50 + at) * 14 * scale;
    const x = wrapped(scatter(at, 4) * width + sway - pan * 0.4, width);
    const y = wrapped(scatter(at, 5) * height + way * tick * size * scale, height);
    put(speck, { at: { x, y }, scale, stretchX: size, stretchY: size, alpha: 0.85 });
  }
}
