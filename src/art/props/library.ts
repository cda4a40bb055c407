/** The library's things. Their pictures are fetched a tab at a time, when one is first painted. */
import { PROPS } from '../../scene/props.ts';
import { byKind, THING_TABS, type ThingTab } from '../../scene/things/library.ts';
import { onDemand } from '../../state/on-demand.ts';
import { edgeOf, WHITE } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { line, OUTLINE } from '../shapes.ts';
import { still, type PropArt, type PropLook } from './art.ts';
import type { Artwork, Artworks, Stroke } from './artwork.ts';

type Source = (tab: ThingTab) => Promise<Artworks>;

let source: Source = () => Promise.resolve({});

/** The app has them in its own files, and an exported page in itself. */
export const findArtworksIn = (where: Source): void => void (source = where);

const TABS = new Map(THING_TABS.map((tab) => [tab, onDemand(() => source(tab))]));

/** Just those that these props need. */
export async function artworksOf(props: readonly PropLook[]): Promise<Artworks> {
  const found: Record<string, Artwork | undefined> = {};
  for (const { kind } of props) {
    const { tab } = PROPS[kind];
    if (tab) found[kind] ??= (await source(tab))[kind];
  }
  return found;
}

const isOutlined = ({ width, alpha }: Stroke) => width === undefined && alpha === undefined;

function paintArtwork(pen: Pen, { matrix, strokes, isInked }: Artwork): void {
  const transform = new DOMMatrix([...matrix]);
  const scale = Math.hypot(transform.a, transform.b);
  const shapes = strokes.map((stroke) => {
    const shape = new Path2D();
    shape.addPath(new Path2D(stroke.path), transform);
    return { ...stroke, shape };
  });
  for (const { shape, colour } of isInked ? [] : shapes.filter(isOutlined))
    line(pen, shape, edgeOf(colour), OUTLINE * 1.7);
  for (const stroke of shapes) {
    const { shape, colour, width, alpha = 1, hasHoles } = stroke;
    pen.save();
    pen.globalAlpha *= alpha;
    pen.fillStyle = colour;
    if (width === undefined) pen.fill(shape, hasHoles ? 'evenodd' : 'nonzero');
    else line(pen, shape, colour, width * scale);
    if (isInked && isOutlined(stroke)) line(pen, shape, edgeOf(colour));
    pen.restore();
  }
}

export const LIBRARY_ART = byKind<PropArt>(({ kind, tab, body }) => ({
  ...still(WHITE, (pen) => {
    const artwork = TABS.get(tab)?.()?.[kind];
    if (artwork) paintArtwork(pen, artwork);
  }),
  depth: body === 'loose' || body === 'round' ? undefined : 'back',
  // One shadow under a bridge would lie on nothing.
  shadowless: body === 'scenery' || body === 'fixed',
}));
