import { putSceneBackdrop } from '../art/backdrops/hung.ts';
import { putOnScreen, putThrough, type Surface } from '../art/drawing.ts';
import { Bubbles } from '../art/speech/bubbles.ts';
import { Captions } from '../art/speech/caption.ts';
import { putShadows, putThings } from '../art/world.ts';
import { boxAround } from '../maths/box.ts';
import { ORIGIN } from '../maths/point.ts';
import { toWorld } from '../maths/view.ts';
import { withDepths } from '../scene/geometry/mainland.ts';
import { mouthsIn } from './cries.ts';
import { putBursts, putHeadSigns, putPings } from './effects.ts';
import { putGameBoard } from './game-board.ts';
import { putGameSigns } from './game-signs.ts';
import { putHolds } from './holds.ts';
import { putDark, shakenView } from './lens.ts';
import { putEffects } from './magic.ts';
import { liesUnder, putOverlay } from './overlays.ts';
import type { Shot } from './shot.ts';
import { TerrainTiles } from './terrain-tiles.ts';

export interface Quality {
  readonly resolution: number;
  readonly effects: boolean;
}

/** Turns a shot into drawings, from the sky at the back to the bubbles at the front. */
export class Composer {
  readonly #terrain = new TerrainTiles();
  readonly #bubbles = new Bubbles();
  readonly #captions = new Captions();

  compose(surface: Surface, shot: Shot, { resolution, effects }: Quality): void {
    const { scene, frame, overlays = [] } = shot;
    const view = shakenView(shot);
    const easel = {
      view,
      world: putThrough(view, surface),
      screen: putOnScreen(view.size, surface),
    };
    const { ground } = this.#terrain.landscape;
    const sight = boxAround([toWorld(view, ORIGIN), toWorld(view, view.size)]);
    const world = { scene, frame, ground, sight, audience: shot.audience, mouths: mouthsIn(shot) };
    this.#terrain.update(withDepths(scene.terrain));

    putSceneBackdrop(easel.screen, scene, view, effects ? frame.tick : 0);
    this.#terrain.put(easel.world, view, resolution);
    if (effects) putShadows(easel.world, world, ground);
    for (const overlay of overlays) if (liesUnder(overlay)) putOverlay(easel, overlay);
    putThings(easel.world, world);
    if (effects) putBursts(easel.world, shot);
    putEffects(easel.world, frame, ground);
    putHeadSigns(easel.world, shot);
    putGameSigns(easel.world, shot);
    for (const overlay of overlays) if (!liesUnder(overlay)) putOverlay(easel, overlay);
    putDark(easel.screen, shot);
    putHolds(easel.screen, { frame, view });
    putPings(easel.screen, shot);
    const clear = shot.clear ?? boxAround([ORIGIN, view.size]);
    const free = this.#captions.put(easel.screen, frame, clear);
    this.#bubbles.put(easel.screen, scene, frame, shot.view, free);
    putGameBoard(easel.screen, shot);
  }

  forgetText(): void {
    this.#bubbles.forget();
    this.#captions.forget();
  }
}
