/** An animal's trunk, neck and wings, in px, facing right. */
import { upTo } from '../../maths/scatter.ts';
import { PAINTS } from '../../theme/tokens.ts';
import { darker, edgeOf, sheer } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import {
  clump,
  disc,
  discs,
  fill,
  joined,
  line,
  moved,
  oval,
  rod,
  solid,
  within,
} from '../shapes.ts';
import type { Breed, Coat, TrunkSize } from './breed.ts';
import { cloud, rim, taper } from './outlines.ts';

const spike = (x: number, y: number, size: number) =>
  `M${x - size * 0.7} ${y + 6}Q${x - size * 0.6} ${y - size * 0.6} ${x - size * 0.2} ${y - size}Q${x + size * 0.6} ${y - size * 0.5} ${x + size * 0.7} ${y + 6}Z`;

function paintFleece(pen: Pen, { fur }: Coat, { length, radius }: TrunkSize): void {
  const puffs = [0, 0.5, 1].flatMap((share) => cloud([length * share, 0, radius - 12], 9, 16));
  clump(pen, discs(puffs), fur, () => {
    for (const at of upTo(5))
      line(
        pen,
        `M${length * (at * 0.26 - 0.25)} ${at % 2 ? 14 : -12}q6 9 14 2`,
        darker(fur, 0.16),
        2.5,
      );
  });
}

/** From the front, a trunk has no back or belly to tell apart. */
export function paintTrunk(
  pen: Pen,
  { trunk }: Breed,
  coat: Coat,
  size: TrunkSize,
  isSideOn: boolean,
): void {
  if (trunk.fleece) return paintFleece(pen, coat, size);
  const { length, radius } = size;
  const barrel = taper([0, 0, radius * trunk.rump], [length, 0, radius * trunk.chest]);
  if (!isSideOn) return clump(pen, barrel, coat.fur);
  if (trunk.spikes)
    for (const at of upTo(4))
      solid(pen, spike(length * (at * 0.24 - 0.08), -radius * 0.94, 20), coat.accent);
  const tummy = oval(length / 2, radius * 0.25, length / 2 + radius * 0.4, radius * 0.82);
  clump(pen, joined([barrel, tummy]), coat.fur, () => {
    const under = oval(length * 0.56, radius * 1.15, length * 0.62, radius * 0.68);
    fill(pen, under, trunk.belly ? coat.pale : sheer(darker(coat.fur, 0.6), 0.14));
    trunk.markings?.(pen, coat, size);
  });
}

/** A neck stands straight up from the shoulders, with the throat on its right. */
export interface NeckSize {
  readonly length: number;
  /** Half the girth. */
  readonly radius: number;
  /** How much of its length the head hides. */
  readonly hidden: number;
}

const neckOf = ({ neck, trunk }: Breed, { length, radius }: NeckSize) =>
  taper([0, 0, radius * trunk.chest * 0.84], [0, -length, radius * neck.width]);

/** What of the neck lies behind the trunk: its outline, and a mane or spikes. */
export function paintNape(pen: Pen, breed: Breed, coat: Coat, size: NeckSize, turn: number): void {
  const { length, radius } = size;
  const back = (share: number) => -radius * (0.82 + (breed.neck.width - 0.82) * share) * turn;
  if (breed.neck.mane) {
    const locks = upTo(6).map((at) =>
      oval(back(at / 5) - 6 - at * 3 * turn, -length * (0.26 + at * 0.18), 30, 15, 0.1 - at * 0.1),
    );
    clump(pen, joined(locks), coat.accent);
  }
  if (breed.trunk.spikes)
    for (const share of [0.42, 0.64])
      moved(pen, back(share), -length * share, 1, () => {
        pen.rotate(-1.4);
        solid(pen, spike(0, 0, 17), coat.accent);
      });
  rim(pen, neckOf(breed, size), coat.fur);
}

const CHARMS = {
  tag: (pen: Pen) => solid(pen, disc(0, 8, 6), PAINTS.yellow),
  bell(pen: Pen) {
    solid(pen, disc(0, 18, 2.5), PAINTS.orange);
    solid(pen, 'M-9 17C-6 12-8 2 0 2S6 12 9 17Z', PAINTS.yellow);
  },
};

/** What lies over the trunk, with no outline, so that the two are one shape. */
export function paintThroat(
  pen: Pen,
  breed: Breed,
  coat: Coat,
  size: NeckSize,
  turn: number,
): void {
  const { length, radius, hidden } = size;
  const { bib, collar, width } = breed.neck;
  const shape = neckOf(breed, size);
  if (breed.trunk.fleece) return;
  fill(pen, shape, coat.fur);
  if (bib)
    within(pen, shape, () => {
      const x = turn * radius * 0.62;
      fill(
        pen,
        taper([x, radius * 0.1, radius * 0.55], [x * 0.8, -length, radius * width * 0.62]),
        coat.pale,
      );
    });
  if (!collar) return;
  const up = Math.max(0, length - hidden);
  const half = radius * (0.84 + ((width - 0.84) * up) / length);
  rod(pen, `M${-half} ${-up - 7}Q0 ${10 - up} ${half} ${-up - 7}`, coat.collar, 6.5);
  moved(pen, turn * half * 0.55, 1 - up - turn * 2, Math.max(0.85, radius / 42), () => {
    pen.rotate(-0.45 * turn);
    CHARMS[collar](pen);
  });
}

/** It rises from its root, and sweeps back. */
export function paintWing(pen: Pen, { fur, accent }: Coat): void {
  const bone = 'M0 0Q4-44-20-78Q-62-92-108-62';
  solid(pen, `${bone}Q-84-58-84-34Q-62-40-54-14Q-34-22-22 4Z`, accent, () =>
    line(pen, 'M-20-78-84-34M-20-78-54-14', sheer(edgeOf(accent), 0.5), 2.5),
  );
  rod(pen, bone, fur, 7);
}
