/** A thing's picture, fitted to its box, and its names. */
import { existsSync, readFileSync } from 'node:fs';
import type { Artwork } from '../../src/art/props/artwork.ts';
import { boxAround, centreOf } from '../../src/maths/box.ts';
import { rotate, subtract, times, type Point } from '../../src/maths/point.ts';
import { CATALOGUE, type Listing } from './catalogue.ts';
import { pointsOn, readSvg } from './svg.ts';

const FLUENT = 'node_modules/@iconify-json/fluent-emoji-flat';
const CLDR = 'node_modules/cldr-annotations-full/annotations';
/** px by which the outline stands out from the picture. */
export const RIM = 2;

const read = new Map<string, unknown>();
function jsonIn(file: string): unknown {
  if (!read.has(file)) read.set(file, JSON.parse(readFileSync(file, 'utf8')));
  return read.get(file);
}

function emojiSvg(name = ''): string {
  const { icons } = jsonIn(`${FLUENT}/icons.json`) as {
    icons: Partial<Record<string, { body: string }>>;
  };
  if (!icons[name]) throw new Error(`Fluent has no emoji named "${name}"`);
  return `<svg>${icons[name].body}</svg>`;
}

/** All places are in px from the thing's centre. */
export function pictureOf(kind: string, { emoji, size, turn = 0 }: Listing) {
  const file = `assets/things/${kind}.svg`;
  const isOurs = existsSync(file);
  const { strokes, body, seat } = readSvg(isOurs ? readFileSync(file, 'utf8') : emojiSvg(emoji));
  const angle = (turn * Math.PI) / 180;
  const turned = strokes.flatMap(({ path }) => pointsOn(path)).map((at) => rotate(at, angle));
  const box = boxAround(turned);
  const longest = Math.max(box.right - box.left, box.bottom - box.top);
  const scale = size ? (size - 2 * RIM) / longest : 1;
  const fitted = (point: Point) => times(subtract(point, centreOf(box)), scale);
  const placed = (point: Point) => fitted(rotate(point, angle));
  const [across, origin] = [times(rotate({ x: 1, y: 0 }, angle), scale), placed({ x: 0, y: 0 })];
  const matrix = [across.x, across.y, -across.y, across.x, origin.x, origin.y];
  const artwork: Artwork = {
    matrix: matrix.map((value) => Number(value.toFixed(3))),
    strokes,
    ...(isOurs && { isInked: true }),
  };
  return {
    artwork,
    points: turned.map(fitted),
    body: body.map((piece) => piece.map(placed)),
    seat: seat && placed(seat),
  };
}

export const artworksOn = (tab: string): Record<string, Artwork> =>
  Object.fromEntries(
    Object.entries(CATALOGUE[tab] ?? {}).map(([kind, each]) => [
      kind,
      pictureOf(kind, each).artwork,
    ]),
  );

export const allArtworks = (): Record<string, Artwork> =>
  Object.fromEntries(Object.keys(CATALOGUE).flatMap((tab) => Object.entries(artworksOn(tab))));

/** What Unicode's CLDR calls each thing that has an emoji. */
export function namesIn(language: string): Record<string, string> {
  const codes = Object.entries(jsonIn(`${FLUENT}/chars.json`) as Record<string, string>);
  const { annotations } = jsonIn(`${CLDR}/${language}/annotations.json`) as {
    annotations: { annotations: Partial<Record<string, { tts?: string[] }>> };
  };
  const listings = Object.values(CATALOGUE).flatMap((tab) => Object.entries(tab));
  return Object.fromEntries(
    listings.flatMap(([kind, { emoji }]) => {
      if (!emoji) return [];
      const code = codes.find(([, name]) => name === emoji)?.[0] ?? '0';
      const name = annotations.annotations[String.fromCodePoint(parseInt(code, 16))]?.tts?.[0];
      if (!name) throw new Error(`CLDR has no name for "${emoji}" in ${language}`);
      return [[kind, name.charAt(0).toLocaleUpperCase(language) + name.slice(1)]];
    }),
  );
}
