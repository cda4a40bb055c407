/** Seeded proportions of the kinds that children draw. */
import { dice } from './scenes.ts';

const at = (x, y) => ({ x, y });

/** Measures in px. The right leg is `limp` times as long as the left, and hangs from as much higher. */
export function twoLegs({
  legs,
  trunk,
  head,
  neck = head,
  arms,
  shoulders = 0,
  hips = 0,
  limp = 1,
  girth = 28,
}) {
  const [hip, top] = [-legs, -legs - trunk];
  const side = (name, way, leg) => ({
    [`${name}_hip`]: at(way * hips, -leg),
    [`${name}_knee`]: at(way * hips, -0.48 * leg),
    [`${name}_foot`]: at(way * hips, 0),
    [`${name}_shoulder`]: at(way * shoulders, top + 10),
    [`${name}_elbow`]: at(way * (shoulders + arms / 2), top + 10),
    [`${name}_hand`]: at(way * (shoulders + arms), top + 10),
  });
  const spine = { hip: at(0, hip), neck: at(0, top), head: at(0, top - neck) };
  return {
    bones: {
      ...spine,
      ...side('left', 1, legs),
      ...side('right', -1, legs * limp),
      head_radius: head,
      girth,
    },
  };
}

export function drawnPerson(seed) {
  const { roll, pick } = dice(seed + 7000);
  const [legs, head, girth] = [roll(30, 200), roll(20, 90), pick([14, roll(30, 150)])];
  return twoLegs({
    ...{ legs, head, girth, trunk: roll(30, 150), arms: roll(30, 170) },
    neck: pick([head, head, 4, head + 30]),
    shoulders: girth / 2,
    hips: girth * roll(0, 0.4),
    limp: pick([1, roll(0.8, 1.25)]),
  });
}

export function drawnHopper(seed) {
  const { roll } = dice(seed + 8000);
  const [height, girth] = [roll(80, 290), roll(70, 300)];
  const head = at(roll(-0.3, 0.3) * girth, -0.75 * height);
  const spine = { hip: at(0, -0.2 * height), neck: at(head.x / 2, -0.5 * height), head };
  return { species: 'drawn_hopper', bones: { ...spine, height, girth, head_radius: 30 } };
}

/** Its legs are in a row along its belly. */
export function drawnAnimal(seed) {
  const { roll } = dice(seed + 9000);
  const [legs, spine, girth] = [roll(30, 150), roll(70, 240), roll(30, 120)];
  const back = -legs - girth / 3;
  const leg = (socket, middle, end, share) => {
    const x = (share * spine) / 2;
    return {
      [socket]: at(x, -legs * roll(0.9, 1.1)),
      [middle]: at(x, -legs / 2),
      [end]: at(x + roll(-15, 15), 0),
    };
  };
  const head = at(spine / 2 + roll(10, 70), back - roll(0, 120));
  const bones = {
    ...{ hip: at(-spine / 2, back), neck: at(spine / 2, back + roll(-20, 20)), head },
    ...{ mouth: at(head.x + 30, head.y + 10), head_radius: roll(20, 55), girth },
    ...leg('left_shoulder', 'left_elbow', 'left_hand', 1),
    ...leg('right_shoulder', 'right_elbow', 'right_hand', 0.5),
    ...leg('left_hip', 'left_knee', 'left_foot', -0.5),
    ...leg('right_hip', 'right_knee', 'right_foot', -1),
  };
  return { species: 'drawn_animal', bones };
}

/** Every figure of a scene in another body. */
export const embodied = (scene, anatomy) => ({
  ...scene,
  stickmen: scene.stickmen.map((figure) => ({ ...figure, ...anatomy })),
});
