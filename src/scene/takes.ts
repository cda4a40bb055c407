/** What the viewer did while a story played. In a file it is part of the story; in the app it lies beside it. */
import type { Id, Scene, Story } from './types.ts';

export const RIG_COMMANDS = ['ragdoll', 'knock_up', 'recover', 'snap_upright'] as const;

export type GameInput = Readonly<
  /** The buttons that are held from now on. They steer every Hero. */
  | { type: 'pad'; move: -1 | 0 | 1; jump: boolean; bonk: boolean }
  | { type: 'trade'; accept: boolean }
  /** The inspector heals, or hurts with an amount below zero. */
  | { type: 'hearts'; id: Id; amount: number }
>;

/** What the viewer does during Play. With the scene, these decide the whole run. */
export type Input = Readonly<
  | { type: 'tap'; id: Id }
  /** The inspector's buttons. */
  | { type: 'rig'; id: Id; command: (typeof RIG_COMMANDS)[number] }
  | GameInput
>;

/** Inputs in order, each with the tick on which it takes effect. */
export type Take = readonly (Input & { readonly tick: number })[];

/** One stop on the way through a story. */
export interface Visit {
  readonly scene_key: number;
  /** Absent if the viewer left without playing it. */
  readonly take?: Take;
}

export interface Takes {
  /** Each scene's last take, by its key. */
  readonly last: ReadonlyMap<number, Take>;
  readonly visits: readonly Visit[];
}

export const NO_TAKES: Takes = { last: new Map(), visits: [] };

export const keyOf = (scene: Scene): number => scene.key ?? 1;

/** The things that a rule wants tapped. */
export const tappableIn = ({ rules }: Scene): Set<Id> =>
  new Set(
    rules.flatMap(({ enabled = true, trigger }) =>
      enabled && trigger.type === 'tapped' ? (trigger.source_id ?? []) : [],
    ),
  );

/** Without the inputs for things that an edit has removed. */
export function takeFor({ stickmen, props }: Scene, take: Take): Take {
  const figures = new Set(stickmen.map(({ id }) => id));
  const things = new Set([...figures, ...props.map(({ id }) => id)]);
  return take.filter(
    (input) => !('id' in input) || (input.type === 'tap' ? things : figures).has(input.id),
  );
}

/** A story from a file, as the document and what is kept beside it. */
export function splitTakes(whole: Story): { story: Story; takes: Takes } {
  const last = new Map(
    whole.scenes.flatMap((each) => (each.take ? [[keyOf(each), each.take]] : [])),
  );
  if (last.size === 0 && !whole.visits) return { story: whole, takes: NO_TAKES };
  const { visits = [], ...story } = whole;
  const scenes = story.scenes.map(({ take, ...scene }) => scene);
  return { story: { ...story, scenes }, takes: { last, visits } };
}

export function withTake(scene: Scene, { last }: Takes): Scene {
  const take = takeFor(scene, last.get(keyOf(scene)) ?? []);
  return take.length > 0 ? { ...scene, take } : scene;
}

/** The story as it goes into a file. Its visits are left out where the scenes' own takes tell the same. */
export function withTakes(story: Story, takes: Takes): Story {
  const scenes = new Map(story.scenes.map((scene) => [keyOf(scene), scene]));
  const visits = takes.visits.flatMap(({ scene_key, take }): Visit[] => {
    const scene = scenes.get(scene_key);
    return scene ? [{ scene_key, ...(take && { take: takeFor(scene, take) }) }] : [];
  });
  const returns = new Set(visits.map(({ scene_key }) => scene_key)).size < visits.length;
  return {
    ...story,
    scenes: story.scenes.map((scene) => withTake(scene, takes)),
    ...(returns && { visits }),
  };
}
