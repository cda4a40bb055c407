/** Water: from the lap of a passing boat to an anvil going in. */
import { clamp, mix } from '../../maths/number.ts';
import { scatter, upTo } from '../../maths/scatter.ts';
import { band, hiss, tone, type Note } from '../synth/sound.ts';

const STEPS = 5;
/** px/s and px of the splash that sounds the biggest. */
const BIGGEST = { speed: 1200, width: 130 };

/** A plunge, its spray, and the drops that fall back, each a bubble that rings upward. */
function splash(force: number): Note[] {
  const drops = upTo(Math.round(force * 6)).map((drop) => {
    const hz = mix(700, 1500, scatter(drop, 5));
    return tone([hz, hz * 1.6], 0.05, 0.05, { at: 0.2 + 0.06 * drop + 0.04 * scatter(drop) });
  });
  const plunge = mix(520, 130, force);
  return [
    tone([plunge, plunge * 2.2], mix(0.07, 0.18, force), mix(0.02, 0.3, force), { attack: 0.01 }),
    hiss(band(0.8, mix(1100, 2400, force), 700), mix(0.18, 0.6, force), mix(0.04, 0.5, force), {
      attack: 0.03,
    }),
    ...drops,
  ];
}

export const SPLASHES = upTo(STEPS + 1).map((step) => splash(step / STEPS));

export function splashOf({ speed, width }: { speed: number; width: number }) {
  const force = clamp(speed / BIGGEST.speed, 0, 1) * clamp(width / BIGGEST.width, 0.4, 1);
  return SPLASHES[Math.ceil(force * STEPS)];
}
