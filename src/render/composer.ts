import { putSceneBackdrop } from '../art/backdrops/scene-backdrop.ts';
import { putOnScreen, putThrough, type Surface } from '../art/drawing.ts';
import { waterArtFor } from '../art/water/loading.ts';
import { putShadows, putThings } from '../art/world.ts';
import { boxAround } from '../maths/box.ts';
import { ORIGIN } from '../maths/point.ts';
import { toWorld } from '../maths/view.ts';
import { withDepths } from '../scene/geometry/mainland.ts';
import { onDemand } from '../state/on-demand.ts';
import { mouthsIn } from './cries.ts';
import type { Happenings } from './happenings.ts';
import { putDark, shakenView } from './lens.ts';
import { liesUnder, putOverlay } from './overlays.ts';
import type { Shot } from './shot.ts';
import { TerrainTiles, type Stock } from './terrain-tiles.ts';

export interface Quality {
  readonly resolution: number;
  readonly effects: boolean;
}

/** Asked for once the picture in hand is done, which it would only hold up. */
const happeningsCode = onDemand(() =>
  new Promise((done) => setTimeout(done)).then(() => import('./happenings.ts')),
);

/** Turns a shot into drawings, from the sky at the back to the bubbles at the front. */
export class Composer {
  readonly #terrain = new TerrainTiles();
  #happenings?: Happenings;

  /** With a `stock`, the terrain may make do with what was painted for another zoom. */
  compose(surface: Surface, shot: Shot, { resolution, effects }: Quality, stock?: Stock): void {
    const { scene, frame, overlays = [] } = shot;
    const view = shakenView(shot);
    const code = happeningsCode();
    const happenings = code && (this.#happenings ??= new code.Happenings());
    const easel = {
      view,
      world: putThrough(view, surface),
      screen: putOnScreen(view.size, surface),
    };
    const { ground } = this.#terrain.landscape;
    const sight = boxAround([toWorld(view, ORIGIN), toWorld(view, view.size)]);
    const world = { scene, frame, ground, sight, audience: shot.audience, mouths: mouthsIn(shot) };
    this.#terrain.update(withDepths(scene.terrain));
    const water = waterArtFor(scene.terrain);

    putSceneBackdrop(easel.screen, scene, view, effects ? frame.tick : 0);
    water?.putWaterBehind(easel.world, world);
    this.#terrain.put(easel.world, sight, view.zoom * resolution, stock);
    if (effects) putShadows(easel.world, world, ground);
    for (const overlay of overlays) if (liesUnder(overlay)) putOverlay(easel, overlay);
    putThings(easel.world, world);
    water?.putWaterInFront(
      easel.world,
      world,
      this.#terrain.landscape,
      effects ? shot.recent?.cues : undefined,
    );
    happenings?.putInWorld(easel.world, shot, ground, effects);
    for (const overlay of overlays) if (!liesUnder(overlay)) putOverlay(easel, overlay);
    putDark(easel.screen, shot);
    happenings?.putOnScreen(easel.screen, shot, view);
  }

  forgetText(): void {
    this.#happenings?.forgetText();
  }
}
