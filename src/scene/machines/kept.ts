/** A machine apart from any story, as the child's shelf keeps it. */
import { centreOf } from '../../maths/box.ts';
import { ORIGIN, subtract, type Point } from '../../maths/point.ts';
import type { SceneCommand } from '../commands/command.ts';
import { copyThingsFrom } from '../commands/copying.ts';
import { boxOfThings } from '../geometry/hit.ts';
import { EMPTY_SCENE } from '../new-scene.ts';
import { withPicturesUsed } from '../picture-uses.ts';
import type { Id, Scene, Story } from '../types.ts';

export interface KeptMachine {
  /** Made from its content. */
  readonly key: string;
  /** One scene with nothing else in it, about the origin, and the pictures that it names. */
  readonly story: Story;
}

export const sceneOfKept = ({ story }: KeptMachine): Scene => story.scenes[0] ?? EMPTY_SCENE;

/** It is the same wherever on the stage it stood. No rule goes along, so none of it is hidden or off. */
export function machineAlone(scene: Scene, ids: readonly Id[]): Story | undefined {
  const box = boxOfThings(scene, ids);
  const copied =
    box && copyThingsFrom(scene, ids, subtract(ORIGIN, centreOf(box))).run(EMPTY_SCENE);
  if (!copied?.ok) return undefined;
  const props = copied.value.props.map(({ hidden: _, stopped: __, ...prop }) => prop);
  const joints = copied.value.joints?.map(({ stopped: _, ...joint }) => joint);
  const alone: Story = {
    name: '',
    scenes: [{ ...copied.value, key: 1, props, joints }],
    recordings: {},
  };
  return withPicturesUsed(alone);
}

export function placeKept(machine: KeptMachine, at: Point): SceneCommand {
  const source = sceneOfKept(machine);
  return copyThingsFrom(
    source,
    source.props.map(({ id }) => id),
    at,
  );
}
