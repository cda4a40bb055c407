import { INK, sheer, WHITE } from '../art/colour.ts';
import { bounds, faded, type Drawing, type Put } from '../art/drawing.ts';
import { arcBetween, nib, putBar } from '../art/lines.ts';
import { around, fill, slab } from '../art/shapes.ts';
import { ripple, STAR } from '../art/sparks.ts';
import { pieceDrawing } from '../art/terrain/piece.ts';
import { putThings } from '../art/world.ts';
import { centreOf, cornersOf } from '../maths/box.ts';
import { between, distance, ORIGIN, type Point } from '../maths/point.ts';
import { edgesOf } from '../maths/polygon.ts';
import { upTo } from '../maths/scatter.ts';
import { toScreen, toWorld, type View } from '../maths/view.ts';
import { figureBox, propCorners, terrainHull } from '../scene/geometry/outlines.ts';
import { GRID } from '../scene/terrain.ts';
import { PAINTS } from '../theme/tokens.ts';
import { putArrowhead, putDots, putRing, putStroke, putWash, TONES } from './marks.ts';
import type { Overlay } from './shot.ts';

export interface Easel {
  readonly view: View;
  readonly world: Put;
  readonly screen: Put;
}

const GRID_LINES = { minor: nib(sheer(WHITE, 0.3), 1), major: nib(sheer(INK, 0.11), 1.5) };
/** In CSS pixels. Closer lines than this are thinned out. */
const FINEST_GRID = 14;
const GHOST_ALPHA = { usual: 0.6, faint: 0.28 };

const VIEWFINDER = {
  arm: 40,
  edge: nib(sheer(WHITE, 0.45), 2),
  corner: nib(WHITE, 5),
  /** A film camera, hanging from the middle of the top. */
  badge: {
    key: 'viewfinder',
    box: bounds(-20, 6, 20, 32),
    paint(pen) {
      fill(pen, slab(-18, 9, 24, 20, 5), WHITE);
      fill(pen, 'M8 16l9-6v18l-9-6Z', WHITE);
    },
  } satisfies Drawing,
};

const COLLIDER_LINES = {
  terrain: nib(INK, 2),
  prop: nib(PAINTS.blue, 2),
  figure: nib(PAINTS.purple, 2),
  ragdoll: nib(PAINTS.red, 2),
  sensor: nib(PAINTS.orange, 2),
};
const JOINT_PINS = [nib(INK, 8), nib(PAINTS.yellow, 5)];

const onScreen = (view: View, points: readonly Point[]) => points.map((at) => toScreen(view, at));
const closed = (corners: readonly Point[]) => [...corners, ...corners.slice(0, 1)];

type Overlays = { [Kind in Overlay['kind']]: Extract<Overlay, { kind: Kind }> };

const PAINTERS: { [Kind in keyof Overlays]: (easel: Easel, overlay: Overlays[Kind]) => void } = {
  grid({ view, screen }) {
    const pitch = GRID * 2 ** Math.max(0, Math.ceil(Math.log2(FINEST_GRID / GRID / view.zoom)));
    const [first, last] = [toWorld(view, ORIGIN), toWorld(view, view.size)];
    for (const axis of ['x', 'y'] as const) {
      for (let index = Math.ceil(first[axis] / pitch); index * pitch < last[axis]; index++) {
        const across = { [axis]: (index * pitch - first[axis]) * view.zoom };
        const pen = index % 4 ? GRID_LINES.minor : GRID_LINES.major;
        putBar(screen, pen, { ...ORIGIN, ...across }, { ...view.size, ...across });
      }
    }
  },
  ghost({ view, world, screen }, { scene, frame, tone }) {
    const put = faded(world, tone === 'faint' ? GHOST_ALPHA.faint : GHOST_ALPHA.usual);
    for (const piece of scene.terrain) put(pieceDrawing(piece), { at: piece.position });
    putThings(put, { scene, frame, audience: false });
    if (tone !== 'bad') return;
    const outlines = [
      ...scene.terrain.map(terrainHull),
      ...scene.props.map(propCorners),
      ...scene.stickmen.map((stickman) => cornersOf(figureBox(stickman))),
    ];
    for (const corners of outlines) putStroke(screen, tone, closed(onScreen(view, corners)));
  },
  outline: ({ view, screen }, { corners, tone }) =>
    putStroke(screen, tone, closed(onScreen(view, corners))),
  marquee({ view, screen }, { box, tone }) {
    const corners = onScreen(view, cornersOf(box));
    putWash(screen, tone, corners[0] ?? ORIGIN, corners[2] ?? ORIGIN);
    putDots(screen, tone, closed(corners), view.size);
  },
  path({ view, screen }, { points, tone, dashed, arrow }) {
    const route = onScreen(view, points);
    if (dashed) putDots(screen, tone, route, view.size);
    else putStroke(screen, tone, route);
    if (arrow) putArrowhead(screen, tone, route);
  },
  link({ view, screen }, { from, to, tone }) {
    const [start, end] = [toScreen(view, from), toScreen(view, to)];
    const rise = Math.min(110, 24 + distance(start, end) * 0.2);
    const arc = arcBetween(start, end, { x: 0, y: -rise }, 24);
    putStroke(screen, tone, arc);
    putRing(screen, tone, start, 4, false);
    putArrowhead(screen, tone, arc);
  },
  ring: ({ view, screen }, { at, radius, flat, tone }) =>
    putRing(screen, tone, toScreen(view, at), radius * view.zoom, flat),
  flash({ view, screen }, { at, age }) {
    const { x, y } = toScreen(view, at);
    const spread = 1 - (1 - age) ** 2;
    const alpha = 1 - age * age;
    screen(ripple(TONES.rule), { at: { x, y }, stretchX: spread, stretchY: spread, alpha });
    for (const ray of upTo(6)) {
      const size = { stretchX: 0.7 * alpha, stretchY: 0.7 * alpha };
      screen(STAR, { at: around(x, y, 76 * spread, ray / 6), rotation: age * 2, ...size });
    }
  },
  viewfinder({ view, screen }, { box }) {
    const corners = onScreen(view, cornersOf(box));
    for (const [from, to] of edgesOf(corners)) {
      const share = Math.min(0.25, VIEWFINDER.arm / distance(from, to));
      putBar(screen, VIEWFINDER.edge, from, to);
      putBar(screen, VIEWFINDER.corner, from, between(from, to, share));
      putBar(screen, VIEWFINDER.corner, to, between(to, from, share));
    }
    for (const at of corners) screen(VIEWFINDER.corner.dot, { at });
    screen(VIEWFINDER.badge, { at: toScreen(view, { x: centreOf(box).x, y: box.top }) });
  },
  inspection({ view, screen }, { inspection }) {
    for (const { kind, corners } of inspection.colliders) {
      for (const [from, to] of edgesOf(onScreen(view, corners))) {
        putBar(screen, COLLIDER_LINES[kind], from, to);
      }
    }
    for (const at of onScreen(view, inspection.pins)) {
      for (const { dot } of JOINT_PINS) screen(dot, { at });
    }
  },
};

/** The grid, the viewfinder and rings on the ground lie under the figures and props; all else lies over them. */
export const liesUnder = (overlay: Overlay): boolean =>
  overlay.kind === 'grid' ||
  overlay.kind === 'viewfinder' ||
  (overlay.kind === 'ring' && overlay.flat);

export function putOverlay<Kind extends keyof Overlays>(
  easel: Easel,
  overlay: Overlays[Kind] & { kind: Kind },
): void {
  PAINTERS[overlay.kind](easel, overlay);
}
