import type { Box } from '../maths/box.ts';
import { clamp, mix } from '../maths/number.ts';
import type { Point } from '../maths/point.ts';
import type { View } from '../maths/view.ts';
import type { Scene } from '../scene/types.ts';
import type { Frame } from '../sim/frame.ts';
import { pinned } from './framing.ts';

/** px of the world that a player must see, to have time for what is coming. */
const SIGHT = { across: 2000, acrossUpright: 1500, up: 1080 };
/** Shares of the clear part of the screen: how far down the feet are, and how far it looks ahead. */
const FEET = 0.76;
const LEAD = 0.07;
/** How far across the Hero stands while a card is in the middle. */
const BESIDE_CARD = 0.17;
/** px that a Hero can rise before the camera goes too, so that a jump does not shake the picture. */
const JUMP_ROOM = 300;
const EASE_SECONDS = { across: 0.22, up: 0.25, zoom: 0.4 };

/** Below this the camera lets a falling Hero go. */
export const lowestTop = ({ terrain }: Scene): number =>
  terrain.reduce((lowest, { position }) => Math.max(lowest, position.y), -Infinity);

export function viewOfHero(
  feet: Point,
  turn: number,
  size: Point,
  clear: Box,
  hasCard = false,
): View {
  const [width, height] = [clear.right - clear.left, clear.bottom - clear.top];
  const across = width > height ? SIGHT.across : SIGHT.acrossUpright;
  const onScreen = {
    x: clear.left + width * (hasCard && width > height ? BESIDE_CARD : 0.5 - LEAD * turn),
    y: clear.top + height * FEET,
  };
  return pinned(size, Math.min(width / across, height / SIGHT.up), feet, onScreen);
}

/** Stays with the first Hero who is still up. Nothing, if there is none to follow. */
export function followHero(
  view: View,
  scene: Scene,
  frame: Frame,
  seconds: number,
  clear: Box,
): View | undefined {
  const heroes = frame.game?.fighters.filter(({ part }) => part === 'hero') ?? [];
  const hero = heroes.find(({ hearts }) => hearts > 0) ?? heroes[0];
  const figure = frame.figures.find(({ id }) => id === hero?.id);
  if (!figure) return undefined;
  const feet = {
    x: figure.position.x,
    y: Math.min(figure.position.y, lowestTop(scene) + JUMP_ROOM),
  };
  const hasCard = Boolean(frame.game?.offer ?? frame.game?.result);
  const { centre, zoom } = viewOfHero(feet, figure.turn, view.size, clear, hasCard);
  const isAloft = figure.support.length === 0 && seconds < Infinity;
  const y = isAloft ? clamp(view.centre.y, centre.y, centre.y + JUMP_ROOM) : centre.y;
  const eased = (from: number, to: number, ease: number) =>
    mix(from, to, 1 - Math.exp(-seconds / ease));
  return {
    size: view.size,
    zoom: eased(view.zoom, zoom, EASE_SECONDS.zoom),
    centre: {
      x: eased(view.centre.x, centre.x, EASE_SECONDS.across),
      y: eased(view.centre.y, y, EASE_SECONDS.up),
    },
  };
}
