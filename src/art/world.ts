/** All that stands on the terrain, from back to front. */
import { boxAround, type Box } from '../maths/box.ts';
import { perObject } from '../maths/memory.ts';
import { between, type Point } from '../maths/point.ts';
import { waitingIn } from '../scene/game/parts.ts';
import { partOf } from '../scene/game/parts.ts';
import { onDemand } from '../state/on-demand.ts';
import { propBox } from '../scene/geometry/outlines.ts';
import { hasTrait, PROPS } from '../scene/props.ts';
import type { Id, Prop, Scene } from '../scene/types.ts';
import type { Frame, PropFrame } from '../sim/frame.ts';
import { PAINTS } from '../theme/tokens.ts';
import { bounds, faded, type Drawing, type Put } from './drawing.ts';
import type { GroundFinder } from './figure/layout.ts';
import { presenterFor } from './figure/presenter.ts';
import { putSword } from './figure/sword.ts';
import { jointArt } from './joints/door.ts';
import { STEEL } from './props/art.ts';
import { PROP_ART, putProp } from './props/prop.ts';
import { putRopes } from './ropes.ts';
import { putShadow } from './shadows.ts';
import { disc, gleam, rod, solid } from './shapes.ts';
import { SWITCHED_OFF } from './switched-off.ts';

export interface WorldView {
  readonly scene: Scene;
  readonly frame: Frame;
  readonly audience: boolean;
  readonly ground?: GroundFinder;
  readonly mouths?: ReadonlyMap<Id, number>;
  /** The part of the world in view. Nothing is worked out for what is far to one side of it. */
  readonly sight?: Box;
}

const HIDDEN_ALPHA = 0.35;
const WAITING_ALPHA = 0.55;
const batArt = onDemand(() => import('./game/bat.ts'));

/** px from a figure's hip, at scale 1, to beyond the tip of a raised bat or a drawn wing. */
const FIGURE_REACH = 450;
/** px that a prop's drawing may reach beyond its box, at scale 1, as a fan's wind does. */
const PROP_OVERHANG = 150;

const isAside = ({ sight }: WorldView, { x }: Point, reach: number): boolean =>
  sight !== undefined && (x + reach < sight.left || x - reach > sight.right);

const PIN: Drawing = {
  key: 'pinned',
  box: bounds(-4, -36, 28, 4),
  paint(pen) {
    rod(pen, 'M0 0 12-19', STEEL, 1.5);
    solid(pen, disc(14, -22, 11), PAINTS.red, () => gleam(pen, 'M8-23q1-4 5-5', 3));
  },
};

const LAYERS = ['background', 'back', 'middle', 'front', 'held', 'foreground'] as const;
type PaintLayer = (typeof LAYERS)[number];

const layerOf = (prop: Prop, now: PropFrame): PaintLayer => {
  if (now.heldBy !== undefined) return 'held';
  if (prop.layer) return prop.layer === 'front' ? 'foreground' : 'background';
  return PROP_ART[prop.kind].depth ?? (prop.scenery ? 'back' : 'middle');
};

const depthOf = (prop: Prop, now: PropFrame) => LAYERS.indexOf(layerOf(prop, now));

interface PropInSight {
  readonly prop: Prop;
  readonly now: PropFrame;
}

const boxOf = perObject((prop: Prop) => propBox(prop));

/** How far from its position any of it can be drawn, however it is turned. */
const reachOf = perObject((prop: Prop) => {
  const { left, top, right, bottom } = boxOf(prop);
  return (Math.max(-left, right) + Math.max(-top, bottom) + PROP_OVERHANG) * (prop.scale ?? 1);
});

const propsInSight = perObject((world: WorldView) => {
  const seen: PropInSight[] = [];
  world.scene.props.forEach((prop, index) => {
    const now = world.frame.props[index];
    if (now && !isAside(world, now.position, reachOf(prop))) seen.push({ prop, now });
  });
  return seen;
});

function putProps(
  put: Put,
  props: readonly PropInSight[],
  { audience, frame }: WorldView,
  layer: PaintLayer,
) {
  for (const { prop, now } of props) {
    if (layerOf(prop, now) !== layer) continue;
    if (audience && (now.hidden || hasTrait(prop, 'unseen'))) continue;
    putProp(now.hidden ? faded(put, HIDDEN_ALPHA) : put, prop, now);
    if (prop.stopped && !audience && frame.tick === 0) put(SWITCHED_OFF, { at: now.position });
    if (prop.pinned && !audience) put(PIN, { at: now.position });
  }
}

export function putThings(put: Put, world: WorldView): void {
  const { scene, frame, audience, ground, mouths } = world;
  const props = propsInSight(world);
  const joints = scene.joints?.length ? jointArt()?.jointPainter(put, world, depthOf) : undefined;
  const putLayer = (layer: PaintLayer, among: readonly PropInSight[] = props) => {
    putProps(put, among, world, layer);
    joints?.putAt(LAYERS.indexOf(layer));
  };
  putLayer('background');
  putLayer('back');
  joints?.putWallPlates();
  putRopes(put, scene, frame, audience);
  putLayer('middle');
  putLayer('front');
  const waiting = audience ? [] : waitingIn(scene);
  let held = props.filter(({ now }) => now.heldBy !== undefined);
  scene.stickmen.forEach((stickman, index) => {
    const figure = frame.figures[index];
    if (!figure || (figure.hidden ? audience : figure.out)) return;
    const { id, scale } = figure;
    if (isAside(world, figure.joints.hip, FIGURE_REACH * scale)) return;
    const presenter = presenterFor(stickman);
    const bitten = presenter.hasJaws ? held.filter(({ now }) => now.heldBy === id) : [];
    const putMouthful = bitten.length > 0 ? () => putProps(put, bitten, world, 'held') : undefined;
    if (putMouthful) held = held.filter((each) => !bitten.includes(each));
    const staging = { scale, tick: frame.tick, ground, voice: mouths?.get(id), putMouthful };
    const shown = figure.hidden || waiting.includes(id) ? faded(put, WAITING_ALPHA) : put;
    if (partOf(stickman) !== 'actor') batArt()?.putBat(shown, stickman, figure, frame);
    putSword(shown, figure);
    presenter.put(shown, figure, staging);
  });
  putLayer('held', held);
  putLayer('foreground');
  if (!audience) joints?.putNotes();
}

export function putShadows(put: Put, world: WorldView, ground: GroundFinder): void {
  for (const { prop, now } of propsInSight(world)) {
    if (now.hidden || PROP_ART[prop.kind].shadowless) continue;
    const { right, bottom } = boxOf(prop);
    const { scale = 1 } = prop;
    const turn = PROPS[prop.kind].round ? 0 : now.rotation;
    const level = Math.abs(Math.cos(turn));
    const upright = Math.abs(Math.sin(turn));
    const drop = bottom * level + right * upright;
    const reach = right * level + bottom * upright;
    putShadow(put, ground, now.position, drop * scale, reach * scale);
  }
  for (const { joints, out, scale, hidden } of world.frame.figures) {
    if (out || hidden || isAside(world, joints.hip, FIGURE_REACH * scale)) continue;
    const { left, right, bottom } = boxAround([joints.head, joints.left_foot, joints.right_foot]);
    const from = { x: (left + right) / 2, y: between(joints.hip, joints.neck, 0.3).y };
    putShadow(put, ground, from, bottom - from.y, (right - left) / 2 + 30 * scale);
  }
}
