/** How much a child has made, scene by scene. A file's size cannot say: digging makes it larger. */
import { perObject } from '../maths/memory.ts';
import type { Scene, Story } from '../scene/types.ts';

/** By scene and kind of work, in units of about one thing's worth. */
export type Census = ReadonlyMap<string, number>;

const LAND_OF_A_THING = 128 * 128;
/** Drawings, poses and words make a thing's text longer. */
const CHARACTERS_OF_A_THING = 200;

const sum = (amounts: readonly number[]) => amounts.reduce((total, each) => total + each, 0);

const amountsIn = perObject(
  ({ terrain, props, ropes = [], joints = [], stickmen, rules, narrator, camera }: Scene) => ({
    things: props.length + ropes.length + joints.length + stickmen.length,
    cards: sum([
      ...[...stickmen, narrator, camera].map((row) => row?.queue.length ?? 0),
      ...rules.map(({ actions }) => 1 + actions.length),
    ]),
    land: sum(terrain.map(({ size }) => size.x * size.y)) / LAND_OF_A_THING,
    detail: JSON.stringify([props, stickmen, rules]).length / CHARACTERS_OF_A_THING,
  }),
);

export function censusOf({ scenes }: Pick<Story, 'scenes'>): Census {
  return new Map(
    scenes.flatMap((scene, index) =>
      Object.entries(amountsIn(scene)).map(([kind, amount]): [string, number] => [
        `${scene.key ?? index} ${kind}`,
        amount,
      ]),
    ),
  );
}

/** Undefined when it is damaged. The file reader would take too long over a whole history. */
export function censusOfStored(text: string): Census | undefined {
  try {
    return censusOf(JSON.parse(text) as Story);
  } catch {
    return undefined;
  }
}

export const totalOf = perObject((census: Census) => sum([...census.values()]));
