/** An animal's legs, in px. Each bone hangs straight down from its upper joint. */
import { blend, darker, edgeOf } from '../colour.ts';
import type { Pen } from '../drawing.ts';
import { clump, fill, line, slab, solid, within } from '../shapes.ts';
import type { Breed, Coat } from './breed.ts';
import { rim, taper } from './outlines.ts';

const HOOF = '#5b4658';
const HAUNCH = 0.66;
const CLAW = '#fff6df';

/** The lower bone ends this far above the sole, inside the foot. */
export const ankleOf = ({ legs }: Breed): number => legs.width * 1.25;

const kneeOf = ({ legs }: Breed) => legs.width * 1.15;
const legColour = ({ head }: Breed, coat: Coat) => coat[head.colour ?? 'fur'];

/** Its top has no outline, so that it melts into whatever it hangs from. */
function hanging(pen: Pen, shape: Path2D, colour: string, outlinedFrom: number): void {
  within(pen, slab(-200, outlinedFrom, 400, 600), () => rim(pen, shape, colour));
  fill(pen, shape, colour);
}

/** `radius` is half the girth. */
export function paintThigh(
  pen: Pen,
  breed: Breed,
  coat: Coat,
  length: number,
  radius: number,
  isHind: boolean,
) {
  const knee = kneeOf(breed);
  const colour = legColour(breed, coat);
  if (breed.trunk.fleece) return hanging(pen, taper([0, 0, knee], [0, length, knee]), colour, 0);
  if (!isHind) {
    const [top, drop] = [Math.max(knee, radius * 0.42), Math.min(radius * 0.22, length / 2)];
    return hanging(pen, taper([0, drop, top], [0, length, knee]), colour, drop + top * 0.2);
  }
  // A haunch touches the rump from within, so that their outlines are one however the leg swings.
  const rump = radius * breed.trunk.rump;
  const [top, inset] = [rump * HAUNCH, rump * (1 - HAUNCH)];
  hanging(
    pen,
    taper([-inset * 0.6, inset * 0.8, top], [0, length, knee]),
    colour,
    inset * 0.8 + top * 0.1,
  );
}

export function paintShank(pen: Pen, breed: Breed, coat: Coat, length: number): void {
  const { width, socks } = breed.legs;
  const shape = taper([0, 0, kneeOf(breed)], [0, length, width]);
  hanging(pen, shape, legColour(breed, coat), 0);
  if (socks) within(pen, shape, () => fill(pen, slab(-40, length * 0.5, 80, 200), coat[socks]));
}

/** The underside runs through the origin. `turn` brings the toes round to the right. */
export function paintFoot(pen: Pen, breed: Breed, coat: Coat, turn: number): void {
  const { width: w, foot, socks } = breed.legs;
  const colour = socks ? coat[socks] : legColour(breed, coat);
  if (foot === 'hoof' || foot === 'cloven') {
    const horn = blend(HOOF, coat.fur, 0.15);
    const [heel, toe, top] = [-w - 2.5, w + 2.5 + turn * 3, -ankleOf(breed) - 4];
    const shape = `M${-w - 1} ${top}H${w + 1}L${toe} -4Q${toe} -1 ${toe - 3} -1H${heel + 3}Q${heel} -1 ${heel} -4Z`;
    return solid(pen, shape, horn, () => {
      if (foot === 'cloven') line(pen, `M${turn * w * 0.5} 0v${top / 2}`, darker(horn, 0.7), 2);
    });
  }
  const [heel, toe, tall] = [-w - (1 - turn) * 2, w * (1.25 + 0.65 * turn), w * 1.6];
  const shape = slab(heel, -tall - 2, toe - heel, tall, tall * 0.48);
  within(pen, `M-60 9V${-tall * 0.7}H${w}V-60H60V9Z`, () =>
    rim(pen, shape, legColour(breed, coat)),
  );
  fill(pen, shape, colour);
  for (const share of [-0.32, 0.32]) {
    const x = (share + turn * 0.9) * w;
    if (foot === 'claw') clump(pen, `M${x - 2} -3q2-9 5 0Z`, CLAW);
    else line(pen, `M${x} -2v${-w * 0.5}`, edgeOf(legColour(breed, coat)), 1.8);
  }
}
