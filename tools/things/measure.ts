/** Works out each thing's box, body, weight and grip from its picture. */
import { boxAround } from '../../src/maths/box.ts';
import { cross, subtract, type Point } from '../../src/maths/point.ts';
import { edgesOf, type Polygon } from '../../src/maths/polygon.ts';
import { areaOf, hullOf } from '../../src/sim/physics/shapes.ts';
import { massOf } from '../../src/sim/props/drawn.ts';
import type { Measured } from '../../src/sim/props/library.ts';
import { CATALOGUE, type Listing } from './catalogue.ts';
import { pictureOf, RIM } from './sources.ts';

const MOST_CORNERS = 8;
/** Its foot reaches at least this share of the way that its weight is high, to each side of that weight. */
const FOOT = 0.45;
/** The share of its length, from the end, at which a handle is held. */
const HANDLE = 0.14;

const flat = (points: readonly Point[]) => points.flatMap(({ x, y }) => [x, y].map(Math.round));

function centreOfMass(corners: Polygon): Point {
  const sum = { x: 0, y: 0, weight: 0 };
  for (const [from, to] of edgesOf(corners)) {
    const weight = cross(from, to);
    sum.x += (from.x + to.x) * weight;
    sum.y += (from.y + to.y) * weight;
    sum.weight += 3 * weight;
  }
  return { x: sum.x / sum.weight, y: sum.y / sum.weight };
}

/** Drops the corners that matter least, but for those on the floor. */
function simplified(hull: Polygon, floor: number): Polygon {
  let corners = hull;
  while (corners.length > MOST_CORNERS) {
    const losses = corners.map((corner, at, all) => {
      const [before = corner, after = corner] = [all.at(at - 1), all[(at + 1) % all.length]];
      const loss = Math.abs(cross(subtract(before, corner), subtract(after, corner)));
      return corner.y === floor ? Infinity : loss;
    });
    corners = corners.toSpliced(losses.indexOf(Math.min(...losses)), 1);
  }
  return corners;
}

/** A skin around the picture, with a level foot under its weight so that it stands as it is drawn. */
function skinOf(points: readonly Point[], half: Point): Polygon {
  const { right, bottom } = boxAround(points);
  const grown = points.map(({ x, y }) => ({
    x: Math.round((x * half.x) / right),
    y: Math.round((y * half.y) / bottom),
  }));
  const weight = centreOfMass(hullOf(grown));
  const reach = Math.max(FOOT * (half.y - weight.y), half.x / 3);
  const low = boxAround(grown.filter(({ y }) => y > half.y * 0.9));
  const foot = [Math.min(low.left, weight.x - reach), Math.max(low.right, weight.x + reach)].map(
    (x) => ({ x: Math.round(Math.max(-half.x, Math.min(half.x, x))), y: half.y }),
  );
  return simplified(hullOf([...grown.filter(({ y }) => y < half.y), ...foot]), half.y);
}

function gripOn(points: readonly Point[], half: Point, grip: Listing['grip']): Point | undefined {
  if (!grip) return undefined;
  const [along, across] = grip === 'left' ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const way = grip === 'foot' ? 1 : -1;
  const end = half[along] * (1 - (grip === 'top' ? 1 : 2) * HANDLE);
  const handle = points.filter((point) => point[along] * way >= end).map((point) => point[across]);
  const middle = (Math.min(...handle) + Math.max(...handle)) / 2;
  return { x: middle, y: middle, [along]: way * end };
}

function measure(kind: string, listing: Listing) {
  const { points, body, seat } = pictureOf(kind, listing);
  const { right, bottom } = boxAround(points);
  // What has a body of its own stands on the very edge of its picture.
  const rim = body.length > 0 ? 0 : RIM;
  const half = { x: Math.round(right + rim), y: Math.round(bottom + rim) };
  if (listing.body === 'round') half.x = half.y;
  const row = [
    2 * half.x,
    2 * half.y,
    listing.body,
    ...(seat ? [{ x: Math.round(seat.x), y: Math.round(seat.y) }] : []),
  ];
  if (listing.body === 'scenery') return { row };
  const pieces = body.length > 0 ? body : [skinOf(points, half)];
  const grip = gripOn(points, half, listing.grip);
  const area = pieces.reduce((sum, piece) => sum + areaOf(piece), 0);
  const isLoose = ['loose', 'round', 'boat'].includes(listing.body);
  const measured: Measured = {
    pieces: listing.body === 'round' ? undefined : pieces.map(flat),
    mass: isLoose ? (listing.mass ?? Number(massOf(area).toFixed(1))) : undefined,
    grip: grip && flat([grip]),
    isRaised: (grip && listing.grip !== 'top') || undefined,
  };
  return { row, measured };
}

const HEADING = '// Written by `npm run things`, from tools/things/catalogue.ts.\n';

/** The text of each file that is written, by its path. */
export function measuredFiles(): Record<string, string> {
  const tabs = Object.entries(CATALOGUE).map(([tab, listings]) => ({
    tab,
    things: Object.entries(listings).map(([kind, each]) => ({ kind, ...measure(kind, each) })),
  }));
  const code = (value: unknown) => JSON.stringify(value).replace(/"(\w+)":/g, '$1:');
  const boxes = tabs.map(
    ({ tab, things }) =>
      `  ${tab}: {\n${things.map(({ kind, row }) => `    ${kind}: ${code(row)},\n`).join('')}  },\n`,
  );
  const bodies = tabs
    .flatMap(({ things }) => things)
    .map(({ kind, measured }) => (measured ? `  ${kind}: ${code(measured)},\n` : ''));
  const file = (name: string, rows: string[]) =>
    `${HEADING}// prettier-ignore\nexport const ${name} = {\n${rows.join('')}} as const;\n`;
  return {
    'src/scene/things/boxes.ts': file('BOXES', boxes),
    'src/sim/props/library-bodies.ts': file('BODIES', bodies),
  };
}
