import { ANIMALS } from '../../../../src/scene/animals.ts';
import { dice } from './scenes.ts';

export const SPECIES_NAMES = Object.keys(ANIMALS);

/** As a child might draw one: any length and height, a sloping back, and four unequal legs, some straight. */
export function drawnAnimal({ roll, pick }) {
  const [half, back] = [roll(35, 110), roll(55, 170)];
  const hip = { x: -half, y: -back };
  const neck = { x: half, y: -back * roll(0.85, 1.25) };
  const girth = roll(0.15, 0.8) * back;
  const head = { x: neck.x + roll(5, 70), y: neck.y - roll(10, 110) };
  const head_radius = roll(20, 48);
  const leg = (end, inward, [socket, knee, foot]) => {
    const root = { x: end.x + inward * half, y: end.y + roll(0, girth / 2) };
    const toe = { x: root.x + roll(-0.2, 0.2) * back, y: pick([0, 0, -roll(0, 0.1) * back]) };
    const [share, crook] = [roll(0.4, 0.6), pick([0, roll(-0.1, 0.1) * back])];
    const x = root.x + (toe.x - root.x) * share + crook;
    return { [socket]: root, [knee]: { x, y: root.y + (toe.y - root.y) * share }, [foot]: toe };
  };
  const bones = {
    ...{ hip, neck, head, head_radius, girth },
    mouth: { x: head.x + head_radius, y: head.y + head_radius / 3 },
    ...leg(neck, 0, ['left_shoulder', 'left_elbow', 'left_hand']),
    ...leg(neck, -roll(0, 0.6), ['right_shoulder', 'right_elbow', 'right_hand']),
    ...leg(hip, roll(0, 0.6), ['left_hip', 'left_knee', 'left_foot']),
    ...leg(hip, 0, ['right_hip', 'right_knee', 'right_foot']),
  };
  return { species: 'drawn_animal', bones };
}

/** Its first figure is an animal: each species in turn, with a drawn one after every third. Others may be too. */
export function withAnimals(scene, seed) {
  const chance = dice(seed + 7000);
  const { pick } = chance;
  const turn = seed - Math.floor(seed / 4);
  const first =
    seed % 4 === 3 ? drawnAnimal(chance) : { species: SPECIES_NAMES[turn % SPECIES_NAMES.length] };
  const stickmen = scene.stickmen.map((figure, index) =>
    index === 0
      ? { ...figure, ...first, scale: pick([0.5, 0.75, 1, 1, 1.3, 2]) }
      : { ...figure, ...pick([{}, { species: pick(SPECIES_NAMES) }]) },
  );
  return { ...scene, stickmen };
}
