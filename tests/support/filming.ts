/** Scenes with a narrator and a camera, and what the one player shows of them. */
import { holds } from '../../src/maths/box.ts';
import { toScreen, toWorld } from '../../src/maths/view.ts';
import { localPlayer } from './local.ts';
import { sceneWith, storyOf } from './stories.ts';

export const VIDEO = { x: 960, y: 540 };
export const LAND = {
  id: 1,
  shape: 'ground',
  position: { x: -3000, y: 896 },
  size: { x: 15000, y: 512 },
};

export const at = (x, y = 896) => ({ x, y });
export const actor = (id, x, queue = [], more = {}) => ({ id, position: at(x), queue, ...more });
export const tell = (text, duration, more = {}) => ({ type: 'narrate', text, duration, ...more });

export const filmOf = ({ camera = [], narrator = [], ...more }) =>
  storyOf([
    sceneWith(1, [], {
      terrain: [LAND],
      camera: { queue: camera },
      narrator: { queue: narrator },
      ...more,
    }),
  ]);

export function pictureOf(player, seconds, size = VIDEO) {
  const view = player.camera.view({ size }, seconds);
  const screen = { left: 0, top: 0, right: size.x, bottom: size.y };
  const { frame } = player;
  const figure = (id) => frame.figures.find((each) => each.id === id);
  const sees = (point) => holds(screen, toScreen(view, point));
  return {
    ...frame,
    view,
    figure,
    sees,
    seesAllOf: (id) => sees(figure(id).joints.head) && sees(figure(id).position),
    /** The share of the screen's height that a standing figure takes. */
    share: (288 * view.zoom) / size.y,
    left: toWorld(view, { x: 0, y: 0 }).x,
    right: toWorld(view, size).x,
  };
}

/** A picture for each tenth of a second of the viewer's time. */
export function watched(story, seconds, size = VIDEO) {
  const player = localPlayer(story, { viewer: 'author' });
  return Array.from({ length: Math.round(seconds * 10) }, () => {
    const { events } = player.advance(6);
    return { ...pictureOf(player, 0.1, size), events };
  });
}
