/** What the viewer did while a story played. In a file it is part of the story; in the app it lies beside it. */
import type { Point } from '../maths/point.ts';
import { hasHero } from './game/parts.ts';
import { LIMITS } from './limits.ts';
import type { Id, Scene, Story } from './types.ts';

export const RIG_COMMANDS = ['ragdoll', 'knock_up', 'recover', 'snap_upright'] as const;

export type GameInput = Readonly<
  /** The buttons that are held from now on. They steer every Hero. */
  | { type: 'pad'; move: -1 | 0 | 1; jump: boolean; bonk: boolean }
  | { type: 'trade'; accept: boolean }
  /** The inspector heals, or hurts with an amount below zero. */
  | { type: 'hearts'; id: Id; amount: number }
>;

/** A finger takes hold of a thing at a point of the world, moves, and lets go. */
export type HandInput = Readonly<
  | { type: 'grab'; id: Id; finger: number; at: Point }
  | { type: 'drag'; finger: number; at: Point }
  | { type: 'release'; finger: number }
>;

/** What the viewer does during Play. With the scene, these decide the whole run. */
export type Input = Readonly<
  | { type: 'tap'; id: Id }
  /** The inspector's buttons. */
  | { type: 'rig'; id: Id; command: (typeof RIG_COMMANDS)[number] }
  | HandInput
  | GameInput
>;

/** Inputs in order, each with the tick on which it takes effect. */
export type Take = readonly (Input & { readonly tick: number })[];

/**
 * By a scene's key, a take for each time that the story came to it, oldest first. Played from the
 * start, they lead through a branching story by the path that the viewer chose.
 */
export type Takes = ReadonlyMap<number, readonly Take[]>;

export const NO_TAKES: Takes = new Map();

export const keyOf = (scene: Scene): number => scene.key ?? 1;

/** The things that a rule wants tapped. */
export const tappableIn = ({ rules }: Scene): Set<Id> =>
  new Set(
    rules.flatMap(({ enabled = true, trigger }) =>
      enabled && trigger.type === 'tapped' ? (trigger.source_id ?? []) : [],
    ),
  );

/** Without the inputs that an edit has left with nothing to act on. */
export function fitted(scene: Scene, take: Take): Take {
  const figures = new Set(scene.stickmen.map(({ id }) => id));
  const things = new Set([...figures, ...scene.props.map(({ id }) => id)]);
  const isSteered = hasHero(scene);
  const holding = new Set<number>();
  return take.filter((input) => {
    if (input.type === 'grab')
      return !scene.hands_off && things.has(input.id) && holding.add(input.finger);
    if (input.type === 'drag') return holding.has(input.finger);
    if (input.type === 'release') return holding.delete(input.finger);
    return 'id' in input ? (input.type === 'tap' ? things : figures).has(input.id) : isSteered;
  });
}

export const takesOf = (scene: Scene, takes: Takes): Take[] =>
  (takes.get(keyOf(scene)) ?? []).map((take) => fitted(scene, take));

export const wasTouched = (scene: Scene, takes: Takes): boolean =>
  takesOf(scene, takes).some((take) => take.length > 0);

export const hasTakes = ({ scenes }: Story, takes: Takes): boolean =>
  scenes.some((scene) => wasTouched(scene, takes));

/** A story from a file, as the document and what is kept beside it. */
export function splitTakes(whole: Story): { story: Story; takes: Takes } {
  const takes = new Map<number, Take[]>();
  const scenes = whole.scenes.map((each) => {
    const { take, earlier_takes: earlier, ...scene } = each;
    if (!take && !earlier) return each;
    takes.set(keyOf(scene), [...(earlier ?? []), take ?? []].slice(-LIMITS.takesOfScene));
    return scene;
  });
  return { story: takes.size > 0 ? { ...whole, scenes } : whole, takes };
}

/** The story as it goes into a file. One that nobody has touched goes as it is. */
export function withTakes(story: Story, takes: Takes): Story {
  if (!hasTakes(story, takes)) return story;
  const scenes = story.scenes.map((scene) => {
    const earlier = takesOf(scene, takes);
    const take = earlier.pop() ?? [];
    if (earlier.length > 0) return { ...scene, take, earlier_takes: earlier };
    return take.length > 0 ? { ...scene, take } : scene;
  });
  return { ...story, scenes };
}

/** A scene as it goes into a file of its own. */
export function withLastTake(scene: Scene, takes: Takes): Scene {
  const take = takesOf(scene, takes).at(-1) ?? [];
  return take.length > 0 ? { ...scene, take } : scene;
}
